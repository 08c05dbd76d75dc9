//! The exported file: a heading, one stored entry a line, and a count to show that none is missing.

use super::line;
use super::{Attempt, Win};
use crate::error::{Error, Result};
use crate::limits::MAX_BACKUP_BYTES;
use crate::text::trim;
use crate::words::Splitter;
use std::fmt;

pub(super) const HEADING: &str = "reverse-puzzle-backup";
const VERSION: u32 = 1;

/// A player's wins and unfinished games, as version 1 of the backup holds them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// The results.
    pub wins: Vec<Win>,
    /// The games that can be continued.
    pub games: Vec<Attempt>,
}

impl Backup {
    /// Reads a whole backup, or refuses it whole.
    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        if text.len() > MAX_BACKUP_BYTES {
            return Err(Error::BACKUP_TOO_LONG);
        }
        let mut backup = Self::default();
        read_entries(text, VERSION, |line| {
            match line.starts_with("game") {
                true => backup.games.push(Attempt::parse(line, split)?),
                false => backup.wins.push(line.parse()?),
            }
            Ok(())
        })?;
        Ok(backup)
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

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{HEADING} {VERSION}")?;
        self.wins.iter().try_for_each(|win| writeln!(f, "{win}"))?;
        self.games.iter().try_for_each(|game| writeln!(f, "{game}"))?;
        writeln!(f, "end {}", self.wins.len() + self.games.len())
    }
}
