//! Easy, medium and hard deals for free play.

use crate::error::Result;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::solver::{Solver, solve};
use crate::words::{Lexicon, deal_from};

/// A hard puzzle is the hardest of this many random ones.
const SAMPLE: usize = 12;
const WORK: u64 = 100 * Solver::SLICE;

/// How far from the goal a deal is, measured by par or, where that is slow, by its lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// About a third as far as hard.
    Easy,
    /// About two thirds as far as hard.
    Medium,
    /// The farthest of a dozen random deals.
    Hard,
    /// Any deal, with no regard to par.
    Random,
}

impl Difficulty {
    /// The difficulty with this name in lower case.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "easy" => Some(Self::Easy),
            "medium" => Some(Self::Medium),
            "hard" => Some(Self::Hard),
            "random" => Some(Self::Random),
            _ => None,
        }
    }
}

/// Deals a puzzle of `size` tiles or letters at a difficulty.
pub fn by_difficulty(
    lexicon: Lexicon,
    kind: PuzzleKind,
    size: usize,
    difficulty: Difficulty,
    random: &mut Random,
) -> Result<Puzzle> {
    let mut deal = || match kind {
        PuzzleKind::Numbers => super::random(kind, size, random),
        PuzzleKind::Word => deal_from(lexicon, &lexicon.of_length(size)?, random).map(Puzzle::Word),
    };
    let thirds = match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Medium => 2,
        Difficulty::Hard => 3,
        Difficulty::Random => return deal(),
    };
    loop {
        let sample = (0..SAMPLE).map(|_| deal()).collect::<Result<Vec<_>>>()?;
        let solved = sample.into_iter().map(|puzzle| (solve(&puzzle, WORK), puzzle));
        let (solution, mut puzzle) =
            solved.max_by_key(|(best, _)| best.lower_bound).expect("a sample");
        // Each move along a shortest solution lowers par by exactly one.
        let wanted = ((solution.lower_bound * thirds + 1) / 3).max(1);
        for &step in &solution.moves[..solution.lower_bound - wanted] {
            puzzle.play(step)?;
        }
        if lexicon.is_suitable(&puzzle.tiles().concat()) {
            return Ok(puzzle);
        }
    }
}
