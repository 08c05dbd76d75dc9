//! A plain method, which solves any board, though seldom in par.

use super::parity::Parity;
use super::reason::Carry;
use super::{tiles, wording};
use crate::numbers::{Board, Reversal, Ring};

/// One part of the method: a tile carried to its place, or the walk home.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MethodStep {
    /// The moves, of which there is at least one.
    pub moves: Vec<Reversal>,
    /// What they do.
    pub text: String,
}

/// What the method does next, unless the board is solved.
pub fn next_by_method(board: &Board) -> Option<MethodStep> {
    if board.is_solved() {
        return None;
    }
    let walker = Walker { ring: Ring::new(board), moves: Vec::new() };
    let forced = Parity::new(board.tiles()).ok()?.direction();
    let nearer_side = 2 * walker.slots_up(1, 2) <= board.size();
    let run_up = forced.map_or(nearer_side, |direction| direction.as_read);
    let is_astray = |&tile: &u16| walker.neighbour(tile - 1, run_up) != tile;
    Some(match (2..=board.size() as u16).find(is_astray) {
        Some(tile) => walker.carry_into_place(tile, run_up),
        None => walker.go_home(board),
    })
}

/// A ring, and the moves played on it.
#[derive(Clone)]
struct Walker {
    ring: Ring,
    moves: Vec<Reversal>,
}

impl Walker {
    fn carry_into_place(mut self, tile: u16, run_up: bool) -> MethodStep {
        let (size, ahead) = (self.size(), self.slots_up(tile, tile - 1));
        // Going up, the tile passes the one before it only if the ring runs up.
        let swaps_up = ahead - usize::from(!run_up);
        let (up, mut past) = (2 * swaps_up < size, Vec::new());
        while self.neighbour(tile - 1, run_up) != tile {
            let other = self.neighbour(tile, up);
            let places = self.places_up_to(tile, other);
            self.walk(places.min(size - places), 2 * places <= size);
            self.play(Reversal::Center);
            past.push(other);
        }
        let carrying = wording::carrying(&Carry { walk: None, tile, past });
        let text = wording::sentence(&format!("{carrying}, so that it follows the {}", tile - 1));
        MethodStep { moves: self.moves, text }
    }

    /// Tries each way round, the shorter first. On an odd ring only one leaves the row forwards.
    fn go_home(self, board: &Board) -> MethodStep {
        let (size, places) = (self.size(), self.places_up_to(1, self.size() as u16));
        let ways = [(places, true), (size - places, false)].map(|(places, up)| {
            let mut walker = self.clone();
            walker.walk(places, up);
            walker
        });
        let winning = ways.into_iter().filter(|way| way.ring.row().is_sorted());
        let moves =
            winning.min_by_key(|way| way.moves.len()).expect("the ring runs a live way").moves;
        let (_, reason) = tiles::Route::new(board, &moves).steps().next().expect("the gap moves");
        MethodStep { text: wording::step(&reason, wording::Positions::SHOWN), moves }
    }

    fn size(&self) -> usize {
        self.ring.slots.len()
    }

    fn slot(&self, tile: u16) -> usize {
        self.ring.slots.iter().position(|&other| other == tile).expect("the tile is on the ring")
    }

    fn slots_up(&self, from: u16, to: u16) -> usize {
        (self.slot(to) + self.size() - self.slot(from)) % self.size()
    }

    fn neighbour(&self, tile: u16, up: bool) -> u16 {
        self.ring.slots[(self.slot(tile) + if up { 1 } else { self.size() - 1 }) % self.size()]
    }

    /// How far up the gap must go to lie between two neighbours.
    fn places_up_to(&self, one: u16, other: u16) -> usize {
        let gap = self.slot(if self.neighbour(one, true) == other { other } else { one });
        (gap + self.size() - self.ring.gap) % self.size()
    }

    fn walk(&mut self, places: usize, up: bool) {
        for reversal in self.ring.walk(if up { places as isize } else { -(places as isize) }) {
            self.play(reversal);
        }
    }

    fn play(&mut self, reversal: Reversal) {
        self.ring.play(reversal);
        self.moves.push(reversal);
    }
}
