//! Version 1 of the backup.

use super::OldGame;
use crate::error::{Error, Result};
use crate::limits::MAX_BACKUP_BYTES;
use crate::record::Win;
use crate::record::archive::{HEADING, read_entries};
use crate::words::Splitter;
use std::fmt;

const VERSION: u32 = 1;

/// A player's wins and unfinished games, as version 1 of the backup holds them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// The results.
    pub wins: Vec<Win>,
    /// The games that can be continued.
    pub games: Vec<OldGame>,
}

impl Backup {
    /// Reads a whole backup, or refuses it whole.
    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        if text.len() > MAX_BACKUP_BYTES {
            return Err(Error::BACKUP_TOO_LONG);
        }
        let mut backup = Self::default();
        read_entries(text, VERSION, |line, _| {
            match line.starts_with("game") {
                true => backup.games.push(OldGame::parse(line, split)?),
                false => backup.wins.push(line.parse()?),
            }
            Ok(())
        })?;
        Ok(backup)
    }
}

impl fmt::Display for Backup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{HEADING} {VERSION}")?;
        self.wins.iter().try_for_each(|win| writeln!(f, "{win}"))?;
        self.games.iter().try_for_each(|game| writeln!(f, "{game}"))?;
        writeln!(f, "end {}", self.wins.len() + self.games.len())
    }
}
