//! The formats of the first release: its `game` and `win` entries, and its backup.

mod backup;
mod game;
mod win;

pub use backup::Backup;
pub use game::OldGame;

pub(super) const HELP_WORDS: [&str; 2] = ["unaided", "helped"];
