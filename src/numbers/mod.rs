//! The numbers puzzle: sort 1..n with three reversals.

mod board;
mod census;
mod deal;
pub(crate) mod gesture;
mod reversal;
mod ring;
mod solver;
mod typed_gesture;

pub use board::Board;
pub(crate) use census::Census;
pub(crate) use deal::deal;
pub use reversal::Reversal;
pub(crate) use ring::Ring;
pub(crate) use solver::Solver;
