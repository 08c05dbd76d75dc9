//! What a player keeps: every attempt and homework, the statistics that follow from them, and
//! backups. docs/storage.md describes the stored text.

mod attempt_entry;
pub mod backup;
pub mod dailies;
mod entry;
mod error;
pub mod games;
pub mod homework_progress;
pub mod homework_transfer;
pub mod line;
pub mod pupil_homework;
pub mod stats;
mod version_1;
pub mod win;

pub use entry::Entry;
pub use error::StorageError;

use crate::play::attempt::Attempt;
use crate::play::climb::Climb;
use pupil_homework::PupilHomework;
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use win::{Subject, Win, Wins};

type Result<T> = std::result::Result<T, StorageError>;

/// Adding the same entries in any order, any number of times, gives the same history.
#[derive(Clone, Debug, Default)]
pub struct History {
    /// By attempt. An attempt has several saves only where it has diverged.
    saves: BTreeMap<u64, Vec<Attempt>>,
    /// The first release stored results apart from their games.
    version_1_wins: Wins,
    homework: BTreeMap<String, PupilHomework>,
    /// Every win of either kind, worked out when it is first wanted.
    wins: OnceCell<Wins>,
}

/// What adding an entry changes in storage.
pub struct Change {
    /// The entry after merging.
    pub entry: Entry,
    /// The stored saves that it replaces.
    pub replaced: Vec<Attempt>,
}

impl History {
    /// Merges an entry in. Returns `None` if the history held all of it already.
    pub fn add(&mut self, entry: Entry) -> Option<Change> {
        let entry = match entry {
            Entry::Attempt(save) => return self.add_save(*save),
            Entry::Win(win) => {
                let merged = self.version_1_wins.add(win)?.clone();
                self.wins.take();
                Entry::Win(merged)
            }
            Entry::Homework(homework) => {
                let known = self.homework.get(&homework.key()).cloned();
                let merged = known.into_iter().fold(*homework, PupilHomework::merge);
                let before = self.homework.insert(merged.key(), merged.clone());
                Entry::Homework(Box::new(Some(merged).filter(|now| before.as_ref() != Some(now))?))
            }
        };
        Some(Change { entry, replaced: Vec::new() })
    }

    fn add_save(&mut self, save: Attempt) -> Option<Change> {
        let saves = self.saves.entry(save.id).or_default();
        // A tie is broken by the text, so that every device keeps the same save.
        let outranks = |known: &Attempt| {
            known.supersedes(&save)
                && (!save.supersedes(known) || known.to_string() >= save.to_string())
        };
        if saves.iter().any(outranks) {
            return None;
        }
        if save.is_won() || matches!(save.subject(), Subject::Daily(..)) {
            self.wins.take();
        }
        let replaced = saves.extract_if(.., |known| save.supersedes(known)).collect();
        // Nearly every attempt has one save, and a growing list would take room for four.
        saves.reserve_exact(1);
        saves.push(save.clone());
        if saves.len() > 1 {
            saves.sort_by_cached_key(Attempt::to_string);
        }
        Some(Change { entry: save.into(), replaced })
    }

    /// Every save, discarded ones included, by attempt.
    pub fn saves(&self) -> impl Iterator<Item = &Attempt> {
        self.saves.values().flatten()
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let wins = self.version_1_wins.iter().cloned().map(Entry::Win);
        let homework = self.homework.values().cloned().map(Entry::from);
        wins.chain(self.saves().cloned().map(Entry::from)).chain(homework)
    }

    /// The most boards passed in one climb.
    pub fn best_climb(&self) -> usize {
        self.saves().filter_map(Attempt::climb).map(|climb| climb.board - 1).max().unwrap_or(0)
    }

    /// The climb that was played last, unless it is over.
    pub fn unfinished_climb(&self) -> Option<Climb> {
        let latest =
            self.saves().filter(|save| save.climb().is_some()).max_by_key(|save| save.updated);
        latest?.climb().filter(|climb| climb.lives > 0)
    }

    fn first_daily_words(&self) -> BTreeMap<Subject, &Attempt> {
        let mut first = BTreeMap::new();
        for save in self.saves().filter(|save| save.is_won() && save.link.hidden) {
            if let subject @ Subject::Daily(..) = save.subject() {
                let known: &mut &Attempt = first.entry(subject).or_insert(save);
                *known = std::cmp::min_by_key(*known, save, |won| won.updated);
            }
        }
        first
    }

    /// Every win, from which stars and streaks follow.
    pub fn wins(&self) -> &Wins {
        self.wins.get_or_init(|| {
            let on_its_day = |save: &Attempt| match save.subject() {
                Subject::Daily(kind, day) if day == save.started => Some((kind, day)),
                _ => None,
            };
            let opened: BTreeSet<_> = self.saves().filter_map(on_its_day).collect();
            let mut wins = Wins::default();
            let first_words = self.first_daily_words();
            let of_attempts = self.saves().filter_map(|save| {
                let (win, puzzle) = (save.win()?, &save.link.puzzle);
                // Each language has its own word, and only tries at the first that was won count.
                Some(match first_words.get(&win.subject) {
                    Some(first) if first.link.puzzle != *puzzle => {
                        Win { subject: Subject::Free(puzzle.kind(), puzzle.size()), ..win }
                    }
                    _ => win,
                })
            });
            for win in self.version_1_wins.iter().cloned().chain(of_attempts) {
                // A daily that was opened on its day keeps that day, whichever attempt wins it.
                wins.add(match win.subject {
                    Subject::Daily(kind, day) if opened.contains(&(kind, day)) => {
                        Win { started: day, ..win }
                    }
                    _ => win,
                });
            }
            wins
        })
    }
}
