//! Hints that keep their word: following them wins in exactly the number of moves they state.

use crate::error::Result;
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;

/// The next move of a known solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move to play.
    pub step: Move,
    /// The moves to the goal, this one included.
    pub to_go: usize,
    /// Whether no shorter way exists.
    pub proved: bool,
}

/// Remembers a solution, so that hints along it need no new search, which might disagree.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// Each position on the way, with the move from it.
    line: Vec<(Puzzle, Move)>,
    proved: bool,
}

impl Guide {
    /// A guide along `solution`, which starts at `position`.
    pub fn new(mut position: Puzzle, solution: &Solution<Move>) -> Result<Self> {
        let mut line = Vec::new();
        for &step in &solution.moves {
            line.push((position.clone(), step));
            position.play(step)?;
        }
        Ok(Self { line, proved: solution.is_optimal() })
    }

    /// The hint for `position`, if the solution passes through it.
    pub fn hint(&self, position: &Puzzle) -> Option<Hint> {
        let index = self.line.iter().rposition(|(known, _)| known == position)?;
        let to_go = self.line.len() - index;
        Some(Hint { step: self.line[index].1, to_go, proved: self.proved || to_go == 1 })
    }

    /// The rest of the solution from `position`, if it passes through it.
    pub(crate) fn way_from(&self, position: &Puzzle) -> Vec<Move> {
        let to_go = self.hint(position).map_or(0, |hint| hint.to_go);
        self.line[self.line.len() - to_go..].iter().map(|&(_, step)| step).collect()
    }
}
