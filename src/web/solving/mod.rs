//! Bindings for the npm package and the page's worker: playing, solving and dealing.

mod deal;
mod game;
mod review;
mod solver;

pub use deal::deal;
pub use game::Game;
pub use solver::{Solver, solve};

/// The memory budget of a search, in bytes. Phones end tabs that take much more.
const MEMORY: usize = 128_000_000;
