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

    /// The move that takes the gap one slot up or down, given how the row reads.
    pub(super) fn step(up: bool, forwards: bool) -> Reversal {
        if up == forwards { Reversal::Right } else { Reversal::Left }
    }
}
