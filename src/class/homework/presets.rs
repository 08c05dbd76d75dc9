//! Homework that is ready at a press.

use super::{Material, Task};
use crate::puzzle::PuzzleKind;

/// How hard a ready-made homework is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// For a class that has just met the moves.
    Easy,
    /// For a class that knows the ring.
    Medium,
    /// For a class that hunts for par.
    Hard,
}

/// Five tasks of rising par, of one kind of puzzle or, with no kind, of both.
pub fn preset(level: Level, kind: Option<PuzzleKind>) -> Vec<Task> {
    // Sizes and pars.
    let (numbers, words) = match level {
        Level::Easy => {
            ([(5, 3), (5, 4), (6, 5), (6, 6), (7, 7)], [(4, 1), (5, 1), (5, 2), (6, 2), (6, 3)])
        }
        Level::Medium => {
            ([(6, 5), (7, 7), (7, 9), (8, 10), (8, 12)], [(6, 2), (7, 2), (7, 3), (8, 3), (8, 4)])
        }
        Level::Hard => (
            [(8, 12), (8, 15), (9, 18), (11, 22), (12, 28)],
            [(7, 3), (9, 3), (8, 4), (9, 4), (10, 4)],
        ),
    };
    let numbers = numbers.map(|(size, par)| Task { material: Material::Tiles(size), par });
    let words = words.map(|(length, par)| Task { material: Material::Letters(length), par });
    match kind {
        Some(PuzzleKind::Numbers) => numbers.into(),
        Some(PuzzleKind::Word) => words.into(),
        None => vec![words[0], words[3], numbers[0], numbers[2], numbers[4]],
    }
}
