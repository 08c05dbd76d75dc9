//! Every board of a small size, grouped by par.

use super::{Board, Reversal};
use crate::error::{Error, Result};

/// A breadth-first search from the goal, one par at a time.
#[derive(Debug)]
pub struct Census {
    size: usize,
    seen: Vec<bool>,
    layer: Vec<[u8; Self::MAX_SIZE]>,
    par: usize,
}

impl Census {
    /// The largest size whose boards can all be listed in a moment.
    pub const MAX_SIZE: usize = 10;

    /// Starts at par 0, which holds the goal alone.
    pub fn new(size: usize) -> Result<Self> {
        if size > Self::MAX_SIZE || Board::sorted(size).is_err() {
            return Err(Error::BoardSize { most: Self::MAX_SIZE });
        }
        let mut seen = vec![false; (1..=size).product()];
        seen[0] = true;
        Ok(Self { size, seen, layer: vec![std::array::from_fn(|index| index as u8)], par: 0 })
    }

    /// Moves on to the next par. If no board has it, stays put and returns false.
    pub fn advance(&mut self) -> bool {
        let mut next = Vec::new();
        for row in &self.layer {
            for reversal in Reversal::ALL {
                let mut row = *row;
                reversal.apply(&mut row[..self.size]);
                if !std::mem::replace(&mut self.seen[rank(&row[..self.size])], true) {
                    next.push(row);
                }
            }
        }
        let found = !next.is_empty();
        if found {
            self.layer = next;
            self.par += 1;
        }
        found
    }

    /// The par that the search has reached.
    pub fn par(&self) -> usize {
        self.par
    }

    /// The boards with that par, in ascending order.
    pub fn boards(&self) -> Vec<Board> {
        let tiles = |row: &[u8]| row[..self.size].iter().map(|&tile| u16::from(tile) + 1).collect();
        let mut boards: Vec<_> = self.layer.iter().flat_map(|row| Board::new(tiles(row))).collect();
        boards.sort_unstable();
        boards
    }
}

/// The row's place in dictionary order.
fn rank(row: &[u8]) -> usize {
    let (mut rank, mut used) = (0, 0_u32);
    for (index, &tile) in row.iter().enumerate() {
        let smaller_unused = u32::from(tile) - (used & ((1 << tile) - 1)).count_ones();
        rank = rank * (row.len() - index) + smaller_unused as usize;
        used |= 1 << tile;
    }
    rank
}
