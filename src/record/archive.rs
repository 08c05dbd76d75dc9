//! The exported file: a heading, one stored entry a line, and a count to show that none is missing.

use super::entry::Entry;
use super::history::History;
use super::line;
use super::stored::Stored;
use crate::error::{Error, Result};
use crate::text::trim;
use crate::words::Splitter;
use std::ops::Range;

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

/// Reads the attempts and results of a whole backup of either version, or refuses it whole.
pub fn read_archive(text: &str, split: Splitter) -> Result<Vec<Entry>> {
    check_archive_size(text.len() as u64)?;
    let mut entries = Vec::new();
    read_entries(text, VERSION, |line, _| {
        if let Stored::Entry(entry) = Stored::parse(line, split)? {
            entries.push(entry);
        }
        Ok(())
    })?;
    Ok(entries)
}

/// A backup that is read a part at a time. A replayed game takes many times the room of its line,
/// so none is kept here.
pub(crate) struct ArchiveReader {
    text: String,
    /// Where each entry is, and the number of its line.
    lines: Vec<(Range<usize>, usize)>,
}

impl ArchiveReader {
    /// Checks the heading and the count, and none of the entries.
    pub fn new(text: String) -> Result<Self> {
        let mut lines = Vec::new();
        read_entries(&text, VERSION, |line, number| {
            let start = line.as_ptr().addr() - text.as_ptr().addr();
            lines.push((start..start + line.len(), number));
            Ok(())
        })?;
        Ok(Self { text, lines })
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
    pub fn check(&self, first: usize, count: usize, split: Splitter) -> Result<()> {
        self.part(first, count).try_for_each(|(line, number)| {
            Stored::parse(line, split).map(drop).map_err(at_line(number))
        })
    }
}

impl History {
    /// The text of a backup.
    pub fn archive(&self) -> String {
        let entries = self.entries().map(|entry| entry.to_string());
        let (mut text, mut count) = (format!("{HEADING} {VERSION}\n"), 0);
        for line in entries.chain(self.workbooks().map(ToString::to_string)) {
            text.extend([&line, "\n"]);
            count += 1;
        }
        text + &format!("end {count}\n")
    }
}

/// Checks the frame of a backup of at most version `latest`, and hands each entry and the number of
/// its line to `read`.
pub(super) fn read_entries<'a>(
    text: &'a str,
    latest: u32,
    mut read: impl FnMut(&'a str, usize) -> Result<()>,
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
        read(line, number).map_err(at_line(number))?;
        entries += 1;
    }
    Err(Error::IncompleteBackup)
}

fn at_line(number: usize) -> impl Fn(Error) -> Error {
    move |error| if error == Error::NewerVersion { error } else { Error::DamagedBackup(number) }
}
