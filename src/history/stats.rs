//! The statistics. They are always worked out from the wins, and never stored.

use super::win::{Subject, Win, Wins};
use crate::play::calendar::Day;
use crate::play::stars;
use crate::puzzle::PuzzleKind;
use std::collections::BTreeMap;

/// The bars of the statistics chart. Each is given as the fewest moves over par that it counts.
pub const OVER_PAR_BANDS: [usize; 5] = [0, 1, 3, 6, 11];

/// Wins that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    All,
    Daily(PuzzleKind),
    /// Free play of one kind and size.
    Size(PuzzleKind, usize),
    Levels,
    Climbs,
}

/// A group's figures. `over_par`, `helped` and `unproved` add up to `wins`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Puzzles won. An attempt counts once, and so does a daily.
    pub wins: usize,
    /// Unaided wins with a proved par, by [`OVER_PAR_BANDS`].
    pub over_par: [usize; OVER_PAR_BANDS.len()],
    pub helped: usize,
    /// Unaided wins whose par was not proved.
    pub unproved: usize,
}

/// Days in a row with a won daily that was started on its day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// The run that reaches today or yesterday.
    pub current: usize,
    pub best: usize,
}

impl Totals {
    fn add(&mut self, win: &Win) {
        self.wins += 1;
        match win.par {
            _ if win.helped => self.helped += 1,
            None => self.unproved += 1,
            Some(par) => {
                let over = win.moves.saturating_sub(par);
                self.over_par[OVER_PAR_BANDS.partition_point(|&least| least <= over) - 1] += 1;
            }
        }
    }
}

impl Wins {
    /// The most stars won on a level, or 0.
    pub fn stars(&self, level: &str) -> usize {
        let is_level = |win: &&Win| matches!(&win.subject, Subject::Level(id) if id == level);
        let won = self.iter().filter(is_level).map(|win| stars(win.moves, win.par, win.helped));
        won.max().unwrap_or(0)
    }

    pub fn streaks(&self, today: Day) -> Streaks {
        let on_its_day =
            |win: &&Win| matches!(win.subject, Subject::Daily(_, day) if day == win.started);
        let mut days: Vec<i64> =
            self.iter().filter(on_its_day).map(|win| win.started.into()).collect();
        days.sort_unstable();
        days.dedup();
        let mut streaks = Streaks::default();
        for run in days.chunk_by(|day, next| day + 1 == *next) {
            streaks.best = streaks.best.max(run.len());
            if run[0] <= i64::from(today) && run[run.len() - 1] + 1 >= i64::from(today) {
                streaks.current = run.len();
            }
        }
        streaks
    }

    /// The figures of all wins, and of each group that has one.
    pub fn totals(&self) -> BTreeMap<Group, Totals> {
        let mut groups = BTreeMap::from([(Group::All, Totals::default())]);
        for win in self.counted() {
            let own = match win.subject {
                Subject::Level(_) => Group::Levels,
                Subject::Daily(kind, _) => Group::Daily(kind),
                Subject::Climb(_) => Group::Climbs,
                Subject::Free(kind, size) => Group::Size(kind, size),
            };
            for group in [Group::All, own] {
                groups.entry(group).or_default().add(win);
            }
        }
        groups
    }

    /// The result of each daily, and the win of each attempt at anything else.
    fn counted(&self) -> Vec<&Win> {
        let mut wins = self.first_of_each_attempt();
        wins.retain(|win| !matches!(win.subject, Subject::Daily(..)));
        wins.extend(self.dailies().values().map(|daily| daily.result));
        wins
    }

    /// An attempt may have been won on two devices, or again after an undo in the first release.
    pub(super) fn first_of_each_attempt(&self) -> Vec<&Win> {
        let mut wins: Vec<&Win> = self.iter().collect();
        wins.sort_unstable_by_key(|win| (win.attempt, *win));
        wins.dedup_by_key(|win| win.attempt);
        wins
    }
}
