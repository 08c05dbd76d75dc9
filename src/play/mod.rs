//! Playing a puzzle: the game, the rules of a session, and the puzzles that are set.

pub mod calendar;
pub mod daily;
pub(crate) mod game;
pub(crate) mod guide;
pub mod levels;
pub(crate) mod link;
pub(crate) mod review;
