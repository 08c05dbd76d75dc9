//! Strings errands and detours into one walk of the gap.
//!
//! Each tile ends where another starts, so errands form chains. On meeting a chain that it has not
//! begun, the gap puts its tile down, runs that chain, which brings it back, and carries on.

use super::{detours::Detour, errands::Errands};

/// The gap's steps, `true` for up: one per cell of each journey, and two per detour.
pub fn walk(errands: &Errands, detours: &[Detour]) -> Vec<bool> {
    let mut tour = Tour {
        errands,
        begun: vec![false; errands.journeys.len()],
        detours: vec![[false; 2]; errands.cells],
        cell: 0,
        steps: Vec::new(),
    };
    for detour in detours {
        tour.detours[detour.cell][usize::from(detour.up)] = true;
    }
    let first_chain = tour.begin_chain(errands.first_tile());
    tour.look_round();
    tour.carry(&first_chain);
    tour.steps
}

struct Tour<'a> {
    errands: &'a Errands,
    begun: Vec<bool>,
    /// For each cell, whether a detour down and a detour up are still to be made.
    detours: Vec<[bool; 2]>,
    cell: usize,
    steps: Vec<bool>,
}

impl Tour<'_> {
    /// The journeys of `tile`, of the tile that it displaces, and so on.
    fn begin_chain(&mut self, mut tile: usize) -> Vec<i32> {
        let mut journeys = Vec::new();
        while !std::mem::replace(&mut self.begun[tile], true) {
            journeys.push(self.errands.journeys[tile]);
            tile = self.errands.destination(tile);
        }
        journeys
    }

    fn carry(&mut self, journeys: &[i32]) {
        for &journey in journeys {
            for _ in 0..journey.abs() {
                self.steps.push(journey > 0);
                self.cell = self.errands.cell(self.cell as i32 + journey.signum());
                self.look_round();
            }
        }
    }

    /// Does whatever starts from this cell, and ends back in it.
    fn look_round(&mut self) {
        let chain = self.begin_chain(self.cell);
        self.carry(&chain);
        for (side, way) in [(0, -1), (1, 1)] {
            if std::mem::take(&mut self.detours[self.cell][side]) {
                self.carry(&[way, -way]);
            }
        }
    }
}
