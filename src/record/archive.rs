//! The exported file: a heading, one stored entry a line, and a count to show that none is missing.

use super::entry::Entry;
use super::history::History;
use super::line;
use crate::error::{Error, Result};
use crate::text::trim;
use crate::words::Splitter;

pub(super) const HEADING: &str = "reverse-puzzle-backup";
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

/// Checks the frame of a backup of at most version `latest`, and hands each entry to `read`.
pub(super) fn read_entries<'a>(
    text: &'a str,
    latest: u32,
    mut read: impl FnMut(&'a str) -> Result<()>,
) -> Result<()> {
    let numbered = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    let mut lines =
        numbered.map(|(line, number)| (trim(line), number)).filter(|line| !line.0.is_empty());
    let heading = lines.next().and_then(|(line, _)| line.strip_prefix(HEADING));
    line::check_version(trim(heading.ok_or(Error::NotABackup)?), latest).map_err(at_line(1))?;

    let mut entries = 0_usize;
    while let Some((line, number)) = lines.next() {
        if let Some(count) = line.strip_prefix("end") {
            return match lines.next() {
                Some((_, number)) => Err(Error::DamagedBackup(number)),
                None if trim(count).parse() == Ok(entries) => Ok(()),
                None => Err(Error::IncompleteBackup),
            };
        }
        read(line).map_err(at_line(number))?;
        entries += 1;
    }
    Err(Error::IncompleteBackup)
}

fn at_line(number: usize) -> impl Fn(Error) -> Error {
    move |error| if error == Error::NewerVersion { error } else { Error::DamagedBackup(number) }
}
