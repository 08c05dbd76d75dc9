//! The record of wins, and the statistics derived from it. No figure is ever stored.

use super::{OldGame, Subject, Win};
use crate::play::calendar::Day;
use std::collections::BTreeMap;

/// The chart's bands, each by the fewest moves over par that fall in it.
pub const OVER_PAR_BANDS: [usize; 5] = [0, 1, 3, 6, 11];

/// The band of an unaided win with a proved par.
pub(super) fn band(win: &Win) -> Option<usize> {
    let over = win.moves.saturating_sub(win.par.filter(|_| !win.helped)?);
    Some(OVER_PAR_BANDS.partition_point(|&least| least <= over) - 1)
}

/// Every win. Adding the same wins in any order, any number of times, gives the same record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    wins: BTreeMap<String, Win>,
}

/// The figures on the statistics screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Puzzles won. An attempt counts once, and so does a daily.
    pub wins: usize,
    /// How many of those had help.
    pub helped: usize,
    /// Unaided wins with a proved par, by [`OVER_PAR_BANDS`].
    pub over_par: [usize; OVER_PAR_BANDS.len()],
    /// Days in a row, up to today or yesterday, with a daily won that was started on its day.
    pub streak: usize,
    /// The longest such run.
    pub best_streak: usize,
}

impl Record {
    /// Adds a win, or merges it with its twin. Returns what now stands, if that is a change.
    pub fn add(&mut self, win: Win) -> Option<&Win> {
        let key = win.key();
        let merged = match self.wins.get(&key) {
            Some(twin) => win.merge(twin.clone()),
            None => win,
        };
        let changed = self.wins.insert(key.clone(), merged.clone()) != Some(merged);
        self.wins.get(&key).filter(|_| changed)
    }

    /// Every win, in no special order.
    pub fn wins(&self) -> impl Iterator<Item = &Win> {
        self.wins.values()
    }

    /// The win with the same key, as it stands after merging.
    pub(super) fn twin(&self, win: &Win) -> Option<&Win> {
        self.wins.get(&win.key())
    }

    /// The most stars won on a level, or 0.
    pub fn stars(&self, level: &str) -> usize {
        let is_level = |win: &&Win| matches!(&win.subject, Subject::Level(id) if id == level);
        self.wins().filter(is_level).map(Win::stars).max().unwrap_or(0)
    }

    /// The earliest win of a subject, which for a daily is the one that counts.
    pub fn earliest(&self, subject: &Subject) -> Option<&Win> {
        self.wins().filter(|win| win.subject == *subject).min()
    }

    /// Whether a saved game is out of date, because its attempt went on to win.
    pub fn has_won_since(&self, save: &OldGame) -> bool {
        let prefix = format!("{}-", save.id);
        let same_attempt =
            self.wins.range(prefix..).map(|(_, win)| win).take_while(|win| win.attempt == save.id);
        same_attempt.map(|win| win.finished).max() >= Some(save.updated)
    }

    /// The statistics as they stand on `today`.
    pub fn stats(&self, today: Day) -> Stats {
        let mut stats = Stats::default();
        for win in self.counted() {
            stats.wins += 1;
            stats.helped += usize::from(win.helped);
            if let Some(band) = band(win) {
                stats.over_par[band] += 1;
            }
        }
        let on_its_day =
            |win: &&Win| matches!(win.subject, Subject::Daily(_, day) if day == win.started);
        let mut days: Vec<i64> =
            self.wins().filter(on_its_day).map(|win| win.started.into()).collect();
        days.sort_unstable();
        days.dedup();
        for run in days.chunk_by(|day, next| day + 1 == *next) {
            stats.best_streak = stats.best_streak.max(run.len());
            if run[0] <= today.into() && run[run.len() - 1] + 1 >= today.into() {
                stats.streak = run.len();
            }
        }
        stats
    }

    /// The earliest win of each daily, and of each attempt at anything else.
    pub(super) fn counted(&self) -> Vec<&Win> {
        let group = |win: &Win| match win.subject {
            Subject::Daily(kind, day) => (Some((kind, day)), 0),
            _ => (None, win.attempt),
        };
        let mut wins: Vec<&Win> = self.wins().collect();
        wins.sort_unstable_by_key(|win| (group(win), *win));
        wins.dedup_by_key(|win| group(win));
        wins
    }
}
