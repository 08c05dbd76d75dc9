//! Bindings for solving and dealing, which the game loads late. The npm package and the teacher's
//! page have these and `class`.

#[cfg(feature = "package-bindings")]
mod class;
mod coach;
pub mod deal;
pub mod game;
mod hint;
mod review;
pub mod solver;

/// The memory budget of a search, in bytes. Phones close tabs that take much more.
const MEMORY: usize = 128_000_000;
