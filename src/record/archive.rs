//! Version 2 of the backup, which holds a whole history.

use super::backup::{HEADING, read_entries};
use super::entry::Entry;
use super::history::History;
use crate::error::{Error, Result};
use crate::words::Splitter;

const VERSION: u32 = 2;

/// The largest backup of a history, in bytes: ten years of about fifty games a day.
pub const MAX_ARCHIVE_BYTES: usize = 50 << 20;

/// Refuses a backup by its size alone, so that it need not be read.
pub fn check_archive_size(bytes: u64) -> Result<()> {
    match bytes <= MAX_ARCHIVE_BYTES as u64 {
        true => Ok(()),
        false => Err(Error::TooLong { what: "backup", limit: "50 MB" }),
    }
}

/// Reads a whole backup of either version, or refuses it whole.
pub fn read_archive(text: &str, split: Splitter) -> Result<Vec<Entry>> {
    check_archive_size(text.len() as u64)?;
    let mut entries = Vec::new();
    read_entries(text, VERSION, |line| Entry::parse(line, split).map(|read| entries.push(read)))?;
    Ok(entries)
}

impl History {
    /// The text of a backup.
    pub fn archive(&self) -> String {
        let lines: Vec<String> = self.entries().map(|entry| format!("{entry}\n")).collect();
        format!("{HEADING} {VERSION}\n{}end {}\n", lines.concat(), lines.len())
    }
}
