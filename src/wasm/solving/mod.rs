//! Bindings for the npm package and what the page loads late: solving, dealing and marking.

mod class;
mod coach;
pub mod deal;
pub mod game;
mod hint;
mod review;
pub mod solver;

/// The memory budget of a search, in bytes. Phones close tabs that take much more.
const MEMORY: usize = 128_000_000;
