//! What a player keeps: attempts, wins, the statistics that follow from them, and backups.
//! docs/storage.md describes the stored text.

mod attempt;
mod backup;
mod line;
mod stats;
mod win;

pub use attempt::Attempt;
pub use backup::Backup;
pub use line::is_newer;
pub use stats::{OVER_PAR_BANDS, Record, Stats};
pub use win::{Subject, Win};

/// Milliseconds since 1970, by the player's clock.
pub type Time = u64;
