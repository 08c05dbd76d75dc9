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
pub use census::Census;
pub use deal::deal;
pub use reversal::Reversal;
pub use ring::{Impasse, Ring};
pub use solver::Solver;
