//! The row seen as a ring with a gap, which is why the puzzle can be solved.

use super::{Board, Reversal};

/// Tiles in fixed slots round a ring. The row is the ring, read from the gap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ring {
    /// The tile in each slot.
    pub slots: Vec<u16>,
    /// The gap lies just before this slot.
    pub gap: usize,
    /// Whether the row reads towards higher slots. Every move flips this.
    pub forwards: bool,
}

impl Ring {
    /// Bends a board into a ring, with the gap between its two ends.
    pub fn new(board: &Board) -> Self {
        Self { slots: board.tiles().to_vec(), gap: 0, forwards: true }
    }

    /// Plays a move: the center swaps the tiles at the gap, and the other two only move the gap.
    pub fn play(&mut self, reversal: Reversal) {
        let size = self.slots.len();
        let before = (self.gap + size - 1) % size;
        match reversal {
            Reversal::Center => self.slots.swap(before, self.gap),
            _ if reversal == Self::step(true, self.forwards) => self.gap = (self.gap + 1) % size,
            _ => self.gap = before,
        }
        self.forwards = !self.forwards;
    }

    /// The row that this ring stands for.
    pub fn row(&self) -> Vec<u16> {
        let mut row = [&self.slots[self.gap..], &self.slots[..self.gap]].concat();
        if !self.forwards {
            row.reverse();
        }
        row
    }

    /// The moves that take the gap so many slots up or, if `steps` is negative, down.
    pub fn walk(&self, steps: isize) -> Vec<Reversal> {
        let step = |taken: usize| Self::step(steps > 0, self.forwards == taken.is_multiple_of(2));
        (0..steps.unsigned_abs()).map(step).collect()
    }

    /// For each slot, how its tile is joined to the one before: 1 if it is the next number up, -1
    /// if it is the next down, and otherwise 0. The highest tile and the 1 are consecutive too.
    pub fn joins(&self) -> Vec<i8> {
        let size = self.slots.len();
        let follows = |low: u16, high: u16| usize::from(low) % size + 1 == usize::from(high);
        let join = |slot: usize| {
            let (before, tile) = (self.slots[(slot + size - 1) % size], self.slots[slot]);
            i8::from(follows(before, tile)) - i8::from(follows(tile, before))
        };
        (0..size).map(join).collect()
    }

    /// The move that takes the gap one slot up or down, given how the row reads.
    pub(super) fn step(up: bool, forwards: bool) -> Reversal {
        if up == forwards { Reversal::Right } else { Reversal::Left }
    }
}
