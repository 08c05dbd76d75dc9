//! What one pupil is given.

use crate::error::Result;
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle};
use crate::solver::solve;
use crate::spreadsheet::to_csv;

/// A pupil's puzzle, its link and its key.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handout {
    /// Whose it is.
    pub name: String,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The whole address of the puzzle, with help off. It carries no name.
    pub link: String,
    /// A shortest solution.
    pub key: Vec<Move>,
}

impl Handout {
    /// For a puzzle that was dealt at a par, and so is quick to prove. `site` is the game's address.
    pub fn new(name: String, puzzle: Puzzle, site: &str) -> Result<Self> {
        let link = format!("{site}#{}", Link { help: false, ..Link::new(puzzle.clone())? });
        Ok(Self { name, link, key: solve(&puzzle, u64::MAX).moves, puzzle })
    }
}

/// A table with no key and an empty answer column, to be filled in and then marked.
pub fn handouts_csv(handouts: &[Handout]) -> String {
    let header = ["name", "puzzle", "par", "link", "answer"].map(String::from).to_vec();
    let row = |Handout { name, puzzle, link, key }: &Handout| {
        vec![name.clone(), puzzle.to_string(), key.len().to_string(), link.clone(), String::new()]
    };
    to_csv([header].into_iter().chain(handouts.iter().map(row)))
}
