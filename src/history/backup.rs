//! The exported file: a heading, one stored entry a line, and a count to show that none is missing.

use super::{Entry, History, Result, StorageError, line};
use crate::limits::MAX_BACKUP_BYTES;
use crate::text::trim;
use std::ops::Range;

const HEADING: &str = "reverse-puzzle-backup";
const VERSION: u32 = 2;

/// Refuses a backup by its size alone, so that it need not be read.
pub fn check_size(bytes: usize) -> Result<()> {
    if bytes <= MAX_BACKUP_BYTES { Ok(()) } else { Err(StorageError::BackupTooLarge) }
}

/// A backup that is read a part at a time, because a replayed game takes many times the memory of
/// its line.
pub struct BackupReader {
    text: String,
    /// Where each entry is, and the number of its line.
    lines: Vec<(Range<usize>, usize)>,
}

impl BackupReader {
    /// Checks the heading and the count, but none of the entries.
    pub fn new(text: String) -> Result<Self> {
        Ok(Self { lines: find_entries(&text)?, text })
    }

    pub fn count(&self) -> usize {
        self.lines.len()
    }

    /// Up to `count` entries from `first` on, each with the number of its line.
    pub fn part(&self, first: usize, count: usize) -> impl Iterator<Item = (&str, usize)> {
        let lines = self.lines.iter().skip(first).take(count);
        lines.map(|(place, number)| (&self.text[place.clone()], *number))
    }

    /// Refuses a part that has an entry which cannot be read.
    pub fn check(&self, first: usize, count: usize) -> Result<()> {
        self.part(first, count)
            .try_for_each(|(line, number)| Entry::parse(line).map(drop).map_err(at_line(number)))
    }
}

impl History {
    /// The text of a backup.
    pub fn backup(&self) -> String {
        let (mut text, mut count) = (format!("{HEADING} {VERSION}\n"), 0);
        for entry in self.entries() {
            text.extend([&entry.to_string(), "\n"]);
            count += 1;
        }
        text + &format!("end {count}\n")
    }
}

fn find_entries(text: &str) -> Result<Vec<(Range<usize>, usize)>> {
    let numbered = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    let mut lines =
        numbered.map(|(line, number)| (trim(line), number)).filter(|line| !line.0.is_empty());
    let heading = lines.next().and_then(|(line, _)| line.strip_prefix(HEADING));
    let version = trim(heading.ok_or(StorageError::NotABackup)?);
    line::check_version(version, VERSION).map_err(at_line(1))?;

    let mut entries = Vec::new();
    while let Some((line, number)) = lines.next() {
        if let Some(count) = line.strip_prefix("end") {
            return match lines.next() {
                Some((_, number)) => Err(StorageError::DamagedBackup(number)),
                None if trim(count).parse() == Ok(entries.len()) => Ok(entries),
                None => Err(StorageError::IncompleteBackup),
            };
        }
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        entries.push((start..start + line.len(), number));
    }
    Err(StorageError::IncompleteBackup)
}

fn at_line(number: usize) -> impl Fn(StorageError) -> StorageError {
    move |error| match error {
        StorageError::NewerVersion => error,
        _ => StorageError::DamagedBackup(number),
    }
}
