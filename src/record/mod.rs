//! What a player keeps: every attempt, the statistics that follow from them, and backups.
//! docs/storage.md describes the stored text.

mod archive;
mod attempt;
mod backup;
mod entry;
mod games;
mod history;
mod line;
mod progress;
mod save;
mod stats;
mod times;
mod win;

pub use crate::play::Time;
pub use archive::{MAX_ARCHIVE_BYTES, check_archive_size, read_archive};
pub use attempt::Attempt;
pub use backup::Backup;
pub use entry::Entry;
pub use games::{PastGame, Standing};
pub use history::History;
pub use line::is_newer;
pub use progress::{Group, Progress, TrendPoint};
pub use stats::{OVER_PAR_BANDS, Record, Stats};
pub use times::Times;
pub use win::{Subject, Win};
