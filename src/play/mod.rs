//! Playing a puzzle: the game, the rules of a session, and the puzzles that are set.

mod address;
pub mod calendar;
pub mod daily;
pub(crate) mod game;
pub(crate) mod guide;
pub mod levels;
pub(crate) mod link;
mod refusal;
mod resume;
pub(crate) mod review;
mod save;
mod session;
pub(crate) mod sitting;

pub use address::{Address, Practice};
pub use refusal::Refusal;
pub use resume::Resume;
pub(crate) use save::Notes;
pub use save::{Action, Clock, Marks, Save};
pub use session::{Mode, Session};

/// Milliseconds since 1970, by the player's clock.
pub type Time = u64;
