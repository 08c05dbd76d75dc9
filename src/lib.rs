//! Two sorting puzzles with proved par.
//!
//! Sort 1..n with three reversals:
//!
//! ```
//! use reverse_puzzle::{Game, Move, Puzzle, numbers::Reversal};
//!
//! let mut game = Game::new(Puzzle::Numbers("3 1 2 4".parse()?));
//! game.play(Move::Numbers(Reversal::Center))?;
//! assert_eq!(game.position().to_string(), "3 2 1 4");
//! game.play(Move::Numbers(Reversal::Left))?;
//! assert!(game.is_solved());
//! # Ok::<(), reverse_puzzle::Error>(())
//! ```
//!
//! Or restore a word with swap, insert and multipleSwap. Functions count indices from 0, and text
//! counts positions from 1:
//!
//! ```
//! use reverse_puzzle::{Move, Puzzle, words::Transformation};
//!
//! let mut puzzle: Puzzle = "tenalp:planet".parse()?;
//! let moves = puzzle.parse_moves("reverse 1 6")?;
//! assert_eq!(moves, [Move::Word(Transformation::multiple_swap(0, 5))]);
//! puzzle.play(moves[0])?;
//! assert!(puzzle.is_solved());
//! # Ok::<(), reverse_puzzle::Error>(())
//! ```
//!
//! A [`Solver`] always has a solution and a lower bound. Par is proved when they meet:
//!
//! ```
//! use reverse_puzzle::{Puzzle, PuzzleKind, Random, Solver, deal};
//!
//! let puzzle: Puzzle = deal::random(PuzzleKind::Numbers, 100, &mut Random::new(7))?;
//! let mut solver = Solver::new(&puzzle);
//! while !solver.is_finished() {
//!     solver.step(Solver::SLICE); // A caller may stop between steps.
//! }
//! assert!(solver.best().is_optimal());
//! # Ok::<(), reverse_puzzle::Error>(())
//! ```
//!
//! The core reads no clock and no entropy: callers pass in the date and the seed.

pub mod class;
pub mod coach;
pub mod deal;
mod error;
mod history;
mod limits;
mod message;
pub mod numbers;
mod play;
mod puzzle;
mod random;
mod search;
mod solver;
mod spreadsheet;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
mod text;
// The bindings compile on every target, so that one native build can find all unused code.
mod wasm;
pub mod words;

#[cfg(feature = "fuzzing")]
#[path = "../.fuzz/private_targets.rs"]
pub mod fuzzing;
// The tests are compiled into the library, because most of what they test is private.
#[cfg(test)]
#[path = "../tests/rust/mod.rs"]
mod tests;

pub use error::{Error, Result};
pub use play::game::Game;
pub use puzzle::{Move, Puzzle, PuzzleKind};
pub use random::Random;
pub use search::Solution;
pub use solver::{Solver, solve};
