//! The exported file: a heading, one stored entry a line, and a count to show that none is missing.

use super::line::{self, VERSION};
use super::{Attempt, Win};
use crate::error::{Error, Result};
use crate::limits::MAX_BACKUP_BYTES;
use crate::text::trim;
use crate::words::Splitter;
use std::fmt;

const HEADING: &str = "reverse-puzzle-backup";

/// A player's wins and unfinished games.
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
        let numbered = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let mut lines =
            numbered.map(|(line, number)| (trim(line), number)).filter(|line| !line.0.is_empty());
        let heading = lines.next().and_then(|(line, _)| line.strip_prefix(HEADING));
        line::check_version(trim(heading.ok_or(Error::NotABackup)?)).map_err(at_line(1))?;

        let mut backup = Self::default();
        while let Some((line, number)) = lines.next() {
            if let Some(count) = line.strip_prefix("end") {
                let is_whole = trim(count).parse() == Ok(backup.wins.len() + backup.games.len());
                return match lines.next() {
                    Some((_, number)) => Err(Error::DamagedBackup(number)),
                    None => is_whole.then_some(backup).ok_or(Error::IncompleteBackup),
                };
            } else if line.starts_with("game") {
                backup.games.push(Attempt::parse(line, split).map_err(at_line(number))?);
            } else {
                backup.wins.push(line.parse().map_err(at_line(number))?);
            }
        }
        Err(Error::IncompleteBackup)
    }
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
