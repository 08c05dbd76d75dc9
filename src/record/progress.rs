//! How near par a player comes, for each puzzle and size, and over time.

use super::history::History;
use super::stats::{OVER_PAR_BANDS, band};
use super::win::{Subject, Win};
use crate::play::calendar::Day;
use crate::puzzle::PuzzleKind;
use std::collections::BTreeMap;

/// A longer history is averaged down to this many points.
const TREND_POINTS: usize = 24;

/// Wins that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    /// Every win. Its trend leaves out the levels, whose sentences give much away.
    All,
    /// One puzzle's dailies.
    Daily(PuzzleKind),
    /// Other puzzles of one kind and size.
    Size(PuzzleKind, usize),
    /// The levels.
    Levels,
}

/// A run of unaided wins with a proved par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrendPoint {
    /// The day of the last of them.
    pub day: Day,
    /// How many they are.
    pub wins: usize,
    /// By how much their moves exceed their pars, in percent.
    pub percent_over: u64,
}

/// A group's figures. `over_par`, `helped` and `unproved` add up to `wins`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Puzzles won. An attempt counts once, and so does a daily.
    pub wins: usize,
    /// Unaided wins with a proved par, by [`OVER_PAR_BANDS`].
    pub over_par: [usize; OVER_PAR_BANDS.len()],
    /// Wins with help.
    pub helped: usize,
    /// Unaided wins whose par was not proved.
    pub unproved: usize,
    /// The unaided wins with a proved par, earliest first.
    pub trend: Vec<TrendPoint>,
}

impl History {
    /// The figures of all wins, and of each group that has one.
    pub fn progress(&self) -> Vec<(Group, Progress)> {
        let mut wins = self.wins().counted();
        wins.sort_unstable_by_key(|win| (win.finished, win.attempt));
        let mut groups = BTreeMap::from([(Group::All, wins.clone())]);
        for win in wins {
            let group = match win.subject {
                Subject::Level(_) => Group::Levels,
                Subject::Daily(kind, _) => Group::Daily(kind),
                Subject::Free(kind, size) => Group::Size(kind, size),
            };
            groups.entry(group).or_default().push(win);
        }
        groups.into_iter().map(|(group, wins)| (group, sum_up(group, &wins))).collect()
    }
}

fn sum_up(group: Group, wins: &[&Win]) -> Progress {
    let mut progress = Progress { wins: wins.len(), ..Progress::default() };
    let mut rated = Vec::new();
    for &win in wins {
        match band(win) {
            Some(band) => progress.over_par[band] += 1,
            None if win.helped => progress.helped += 1,
            None => progress.unproved += 1,
        }
        let is_apart = group == Group::All && matches!(win.subject, Subject::Level(_));
        rated.extend((band(win).is_some() && !is_apart).then_some(win));
    }
    // Runs are cut from the latest win back, so that the last point is never a short one.
    let runs = rated.rchunks(rated.len().div_ceil(TREND_POINTS).max(1)).rev();
    progress.trend = runs.map(trend_point).collect();
    progress
}

fn trend_point(run: &[&Win]) -> TrendPoint {
    let total = |count: fn(&Win) -> usize| run.iter().map(|win| count(win) as f64).sum::<f64>();
    let (moves, par) = (total(|win| win.moves), total(|win| win.par.unwrap_or_default()));
    let percent_over = (100.0 * (moves - par) / par.max(1.0)).round() as u64;
    TrendPoint { day: run[run.len() - 1].started, wins: run.len(), percent_over }
}
