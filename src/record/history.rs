//! Every attempt that a player has made, on any device.

use super::entry::Entry;
use super::stats::Record;
use super::win::{Subject, Win};
use super::workbook::Workbook;
use crate::play::Save;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// Adding the same entries in any order, any number of times, gives the same history.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// By attempt. An attempt has several saves only where it has diverged.
    saves: BTreeMap<u64, Vec<Save>>,
    old_wins: Record,
    workbooks: BTreeMap<String, Workbook>,
    /// Every win of either kind, worked out when it is first wanted.
    wins: OnceLock<Record>,
}

impl History {
    /// Merges an entry in. If that is a change, returns the entry as it now stands and the saves
    /// that it replaces.
    pub fn add(&mut self, entry: Entry) -> Option<(Entry, Vec<Save>)> {
        let save = match entry {
            Entry::Save(save) => *save,
            Entry::Win(win) => {
                let merged = self.old_wins.add(win)?.clone();
                self.wins.take();
                return Some((Entry::Win(merged), Vec::new()));
            }
        };
        let lines = self.saves.entry(save.id).or_default();
        // Saves that tie in all that matters are told apart by their text, the same everywhere.
        let outranks = |line: &Save| {
            line.supersedes(&save)
                && (!save.supersedes(line) || line.to_string() >= save.to_string())
        };
        if lines.iter().any(outranks) {
            return None;
        }
        if save.is_won() || matches!(save.subject(), Subject::Daily(..)) {
            self.wins.take();
        }
        let replaced = lines.extract_if(.., |line| save.supersedes(line)).collect();
        // Nearly every attempt has one save, and a list would take room for four.
        lines.reserve_exact(1);
        lines.push(save.clone());
        if lines.len() > 1 {
            lines.sort_by_cached_key(Save::to_string);
        }
        Some((save.into(), replaced))
    }

    /// Merges a workbook in, and returns it as it now stands if that is a change.
    pub(crate) fn add_workbook(&mut self, workbook: Workbook) -> Option<Workbook> {
        let twin = self.workbooks.get(&workbook.key()).cloned();
        let merged = twin.into_iter().fold(workbook, Workbook::merge);
        let before = self.workbooks.insert(merged.key(), merged.clone());
        (before.as_ref() != Some(&merged)).then_some(merged)
    }

    pub(crate) fn workbooks(&self) -> impl Iterator<Item = &Workbook> {
        self.workbooks.values()
    }

    pub(super) fn saves_within(&self, ids: RangeInclusive<u64>) -> impl Iterator<Item = &Save> {
        self.saves.range(ids).flat_map(|(_, lines)| lines)
    }

    /// Every save, discarded ones included, by attempt.
    pub fn saves(&self) -> impl Iterator<Item = &Save> {
        self.saves.values().flatten()
    }

    /// The saves of one attempt.
    pub(crate) fn saves_of(&self, attempt: u64) -> &[Save] {
        self.saves.get(&attempt).map_or(&[], Vec::as_slice)
    }

    /// Every attempt and result. Only [`History::archive`] has the homework too.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let wins = self.old_wins.wins().cloned().map(Entry::Win);
        wins.chain(self.saves().cloned().map(Entry::from))
    }

    /// Every win, from which stars and streaks follow.
    pub fn wins(&self) -> &Record {
        self.wins.get_or_init(|| {
            let on_its_day = |save: &Save| match save.subject() {
                Subject::Daily(kind, day) if day == save.started => Some((kind, day)),
                _ => None,
            };
            let opened: BTreeSet<_> = self.saves().filter_map(on_its_day).collect();
            let mut record = Record::default();
            for win in self.old_wins.wins().cloned().chain(self.saves().filter_map(Save::win)) {
                // A daily that was opened on its day keeps that day, whichever attempt wins it.
                record.add(match win.subject {
                    Subject::Daily(kind, day) if opened.contains(&(kind, day)) => {
                        Win { started: day, ..win }
                    }
                    _ => win,
                });
            }
            record
        })
    }
}

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        self.saves == other.saves
            && self.old_wins == other.old_wins
            && self.workbooks == other.workbooks
    }
}
