//! What a player keeps: every attempt, the statistics that follow from them, and backups.
//! docs/storage.md describes the stored text.

// Some of what is here serves only the history's worker.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "history-bindings")), allow(dead_code))]

pub(crate) mod archive;
mod entry;
mod first_release;
mod games;
mod history;
pub(crate) mod homework;
mod line;
mod progress;
mod save;
mod stats;
pub(crate) mod stored;
mod times;
pub(crate) mod win;
pub(crate) mod workbook;

pub use crate::play::Time;
pub use archive::{MAX_ARCHIVE_BYTES, check_archive_size, read_archive};
pub use entry::Entry;
pub use first_release::{Backup, OldGame};
pub use games::{PastGame, Standing};
pub use history::History;
pub use line::is_newer;
pub use progress::{Group, Progress, TrendPoint};
pub use stats::{OVER_PAR_BANDS, Record, Stats};
pub use times::Times;
pub(crate) use times::{Race, average_of};
pub use win::{Subject, Win};

/// The released name of [`OldGame`].
#[deprecated(note = "an attempt is now a `play::Save`; this is `OldGame`")]
pub type Attempt = OldGame;
