//! Bindings for the npm package and what the page loads late: solving, dealing and marking.

pub mod class;
pub mod coach;
mod deal;
mod game;
mod hint;
mod review;
mod solver;

pub use deal::deal;
pub use game::Game;
pub use solver::{Solver, solve};

/// The memory budget of a search, in bytes. Phones end tabs that take much more.
const MEMORY: usize = 128_000_000;
