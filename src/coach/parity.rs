//! The count that tells whether a row can be solved, and which way its ring must run.

use super::reason::Direction;
use crate::error::{Error, Result};
use crate::numbers::Board;

/// What parity says of an order of 1..n, which need not be solvable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parity {
    /// For each tile, how many smaller ones lie to its right.
    pub smaller_after: Vec<usize>,
    /// The board, unless it cannot be solved.
    pub board: Option<Board>,
}

impl Parity {
    /// Counts a row that holds each of 1..n once.
    pub fn new(tiles: &[u16]) -> Result<Self> {
        let board = match Board::new(tiles.to_vec()) {
            Err(Error::Unsolvable(_)) => None,
            checked => Some(checked?),
        };
        let count = |at: usize| tiles[at..].iter().filter(|&&tile| tile < tiles[at]).count();
        Ok(Self { smaller_after: (0..tiles.len()).map(count).collect(), board })
    }

    /// How many pairs have the larger tile first.
    pub fn pairs_out_of_order(&self) -> usize {
        self.smaller_after.iter().sum()
    }

    /// Whether that number is even. Any swap of two tiles changes this.
    pub fn is_even(&self) -> bool {
        self.pairs_out_of_order().is_multiple_of(2)
    }

    /// The way that the ring must run, if only one can win.
    pub fn direction(&self) -> Option<Direction> {
        let forced = self.smaller_after.len().is_multiple_of(4);
        forced.then(|| Direction { as_read: self.is_even(), forced })
    }
}
