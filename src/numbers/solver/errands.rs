//! A plan seen as errands. The two tiles at the gap share a cell, so n tiles fill n - 1 cells
//! round a ring, and each step of the gap carries one tile to the next cell.

use super::plan::Plan;

/// Tile `t` starts in cell `t`. The last tile shares cell 0, where the gap starts.
#[derive(Debug)]
pub struct Errands {
    /// How many cells up each tile must be carried.
    pub journeys: Vec<i32>,
    pub cells: usize,
}

impl Errands {
    pub fn new(plan: &Plan) -> Self {
        Self { journeys: plan.journeys().collect(), cells: plan.travel.len() - 1 }
    }

    /// The tile that the gap holds at first.
    pub fn first_tile(&self) -> usize {
        self.cells
    }

    /// The cell at a place on the unrolled ring.
    pub fn cell(&self, place: i32) -> usize {
        place.rem_euclid(self.cells as i32) as usize
    }

    /// The cell where `tile` ends, which also names the tile that starts there.
    pub fn destination(&self, tile: usize) -> usize {
        self.cell(tile as i32 + self.journeys[tile])
    }
}
