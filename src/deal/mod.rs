//! Dealing puzzles at random, by difficulty, or at an exact par.

mod at_par;
mod difficulty;
mod set;

pub(crate) use at_par::{board_at_par, own_word_at_par, scramble_at_par};
pub(crate) use difficulty::{Difficulty, by_difficulty};
pub use set::PuzzleSource;
pub(crate) use set::distinct;

use crate::error::Result;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::{numbers, words};

/// Deals a fully random puzzle of `size` tiles or letters.
pub fn random(kind: PuzzleKind, size: usize, random: &mut Random) -> Result<Puzzle> {
    match kind {
        PuzzleKind::Numbers => numbers::deal(size, random).map(Puzzle::Numbers),
        PuzzleKind::Word => words::deal(size, random).map(Puzzle::Word),
    }
}
