//! A solution as a few steps.

use super::reason::{Direction, Reason};
use super::wording;
use super::{letters, tiles};
use crate::error::Result;
use crate::puzzle::{Move, Puzzle};
use crate::words::Counting;

/// A run of moves with one purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The moves, of which there is at least one.
    pub moves: Vec<Move>,
    /// What they do.
    pub(crate) reason: Reason,
    /// Which way the ring is to run. Only the first step of a board's solution has it.
    pub(crate) direction: Option<Direction>,
}

impl Step {
    /// The number that this step carries. Each center move of the step swaps it.
    pub fn tile(&self) -> Option<u16> {
        match &self.reason {
            Reason::Carry(carry) => Some(carry.tile),
            _ => None,
        }
    }

    /// The step in a sentence or two.
    pub fn text(&self) -> String {
        self.counted_text(Counting::FromOne)
    }

    pub(crate) fn counted_text(&self, counting: Counting) -> String {
        let step = wording::step(&self.reason, counting);
        match self.direction {
            Some(direction) => format!("{} {step}", wording::direction(direction)),
            None => step,
        }
    }
}

/// Splits moves into steps. Moves that stop short of the goal get steps too, but their sentences do
/// not mention the goal.
pub fn steps(puzzle: &Puzzle, moves: &[Move]) -> Result<Vec<Step>> {
    match puzzle {
        Puzzle::Numbers(board) => {
            let reversals = tiles::reversals(moves)?;
            let route = tiles::Route::new(board, &reversals);
            let step = |(piece, reason): (tiles::Piece, Reason)| Step {
                direction: route.direction().filter(|_| piece.span.start == 0),
                moves: moves[piece.span].to_vec(),
                reason,
            };
            Ok(route.steps().map(step).collect())
        }
        Puzzle::Word(word) => {
            let step = |(change, &only)| Step {
                moves: vec![only],
                reason: Reason::Change(change),
                direction: None,
            };
            Ok(letters::changes(word, moves)?.into_iter().zip(moves).map(step).collect())
        }
    }
}
