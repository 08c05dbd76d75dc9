//! A solution as a few steps.

use super::reason::{Direction, Reason};
use super::wording::{self, Positions};
use super::{letters, tiles};
use crate::error::Result;
use crate::puzzle::{Move, Puzzle};

/// A run of moves with one purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The moves, of which there is at least one.
    pub moves: Vec<Move>,
    /// What they do.
    pub reason: Reason,
    /// Which way the ring is to run. Only the first step of a board's solution has it.
    pub direction: Option<Direction>,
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
        self.text_with(Positions::SHOWN)
    }

    /// The same, with a word's positions counted from 0.
    pub fn text_from_zero(&self) -> String {
        self.text_with(Positions::WhereRepeated { first: 0 })
    }

    fn text_with(&self, positions: Positions) -> String {
        let step = wording::step(&self.reason, positions);
        match self.direction {
            Some(direction) => format!("{} {step}", wording::direction_and_why(direction)),
            None => step,
        }
    }
}

/// Cuts moves into steps. Moves that stop short of the goal get steps too, which claim no goal.
pub fn steps(puzzle: &Puzzle, moves: &[Move]) -> Result<Vec<Step>> {
    match puzzle {
        Puzzle::Numbers(board) => {
            let reversals = tiles::reversals(moves)?;
            let route = tiles::Route::new(board, &reversals);
            let step = |(piece, reason): (tiles::Piece, Reason)| Step {
                direction: route.direction(0).filter(|_| piece.span.start == 0),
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

/// The reason for the first of some moves, of which there must be one.
pub(crate) fn first_reason(position: &Puzzle, moves: &[Move]) -> Result<Reason> {
    Ok(steps(position, moves)?.swap_remove(0).reason)
}
