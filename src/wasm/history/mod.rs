//! Bindings for the history: merging entries, backups, and what the menu shows.

mod homework;
mod screens;

use super::PageResult;
use super::write::typed;
use crate::error::Error;
use crate::history::{self, Entry, backup};
use crate::play::attempt::Attempt;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An entry as the database holds it. Only an attempt has a `puzzle`, which is its plain link.
#[derive(Serialize, Tsify)]
pub struct StoredEntry {
    key: String,
    text: String,
    #[tsify(optional)]
    puzzle: Option<String>,
}

impl From<Entry> for StoredEntry {
    fn from(entry: Entry) -> Self {
        let text = entry.to_string();
        let (key, puzzle) = match entry {
            Entry::Attempt(save) => {
                (Attempt::key(&text), Some(save.link.without_options().to_string()))
            }
            Entry::Homework(homework) => (homework.key(), None),
            Entry::Win(win) => (win.key(), None),
        };
        Self { key, text, puzzle }
    }
}

/// An entry to write, and the keys of those that it replaces.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Change {
    entry: StoredEntry,
    replaces: Vec<String>,
    is_unfinished: bool,
}

/// A player's attempts, results and homework.
#[wasm_bindgen]
#[derive(Default)]
pub struct History(history::History);

#[wasm_bindgen]
impl History {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in an entry that is stored already, or throws the reason that it cannot be read.
    pub fn load(&mut self, text: &str) -> PageResult<()> {
        self.0.add(Entry::parse(text)?);
        Ok(())
    }

    /// Merges an entry in, and returns what that changes in storage.
    pub fn add(&mut self, text: &str) -> PageResult<Option<Ts<Change>>> {
        let describe = |history::Change { entry, replaced }| Change {
            is_unfinished: matches!(&entry, Entry::Attempt(save)
                if save.is_begun() && !save.is_won() && !save.flags.discarded),
            entry: entry.into(),
            replaces: replaced.iter().map(|save| Attempt::key(&save.to_string())).collect(),
        };
        Ok(self.0.add(Entry::parse(text)?).map(describe).map(typed))
    }

    pub fn entries(&self) -> Vec<Ts<StoredEntry>> {
        self.0.entries().map(StoredEntry::from).map(typed).collect()
    }

    #[wasm_bindgen(js_name = countHomework)]
    pub fn count_homework(&self) -> usize {
        self.0.all_homework().len()
    }

    #[wasm_bindgen(js_name = countWins)]
    pub fn count_wins(&self) -> usize {
        self.0.wins().iter().count()
    }

    /// The text of a backup.
    pub fn backup(&self) -> String {
        self.0.backup()
    }

    /// The games as CSV.
    pub fn csv(&self) -> String {
        self.0.csv()
    }
}

/// A backup of any version, to be read a part at a time.
#[wasm_bindgen]
pub struct BackupReader(backup::BackupReader);

#[wasm_bindgen]
impl BackupReader {
    /// Throws the reason if the text is no backup, or is cut short.
    #[wasm_bindgen(constructor)]
    pub fn new(text: String) -> PageResult<BackupReader> {
        Ok(Self(backup::BackupReader::new(text)?))
    }

    /// How many entries it has.
    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// Throws the reason if one of `count` entries from `first` on cannot be read.
    pub fn check(&self, first: usize, count: usize) -> PageResult<()> {
        Ok(self.0.check(first, count)?)
    }

    /// Up to `count` entries from `first` on.
    pub fn part(&self, first: usize, count: usize) -> Vec<String> {
        self.0.part(first, count).map(|(line, _)| line.into()).collect()
    }
}

/// Throws if a file of so many bytes is too large to import, so that it need not be read.
#[wasm_bindgen(js_name = checkBackupSize)]
pub fn check_backup_size(bytes: f64) -> PageResult<()> {
    Ok(backup::check_size(bytes as usize)?)
}

/// The entry that throws an unfinished game away.
#[wasm_bindgen]
pub fn discarded(save: &str) -> PageResult<String> {
    let mut save = Attempt::parse(save)?;
    if save.is_won() {
        return Err(Error::AlreadySolved.into());
    }
    save.flags.discarded = true;
    Ok(save.to_string())
}

/// Whether stored text comes from a later release, and so must be left as it is.
#[wasm_bindgen(js_name = isNewer)]
pub fn is_newer(text: &str) -> bool {
    history::line::is_newer(text)
}
