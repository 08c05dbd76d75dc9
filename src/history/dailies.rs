//! A daily's tries and its result.

use super::win::{Subject, Win, Wins};
use crate::play::calendar::Day;
use crate::play::tries::{CountedTries, Score, has_try_left};
use crate::puzzle::PuzzleKind;
use std::collections::BTreeMap;

/// A daily that has been won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WonDaily<'a> {
    /// The tries that count, in the order of their wins.
    pub tries: Vec<&'a Win>,
    pub result: &'a Win,
    /// The try, from 1, on which the result made par without help.
    pub par_on_try: Option<usize>,
    pub has_try_left: bool,
    /// Whether no try was started on its day, so that it is no part of a streak.
    pub is_late: bool,
}

impl Wins {
    pub fn dailies(&self) -> BTreeMap<(PuzzleKind, Day), WonDaily<'_>> {
        let mut by_daily: BTreeMap<_, Vec<&Win>> = BTreeMap::new();
        for win in self.first_of_each_attempt() {
            if let Subject::Daily(kind, day) = win.subject {
                by_daily.entry((kind, day)).or_default().push(win);
            }
        }
        by_daily
            .into_iter()
            .filter_map(|(key, wins)| Some((key, WonDaily::new(key.1, wins)?)))
            .collect()
    }
}

impl<'a> WonDaily<'a> {
    fn new(day: Day, mut wins: Vec<&'a Win>) -> Option<Self> {
        wins.sort_unstable();
        let scores: Vec<_> =
            wins.iter().map(|win| Score { moves: win.moves, helped: win.helped }).collect();
        let par = wins.iter().find_map(|win| win.par);
        let CountedTries { counted, result } = CountedTries::new(&scores, 0, par)?;
        let is_par = Some(scores[result].moves) == par && !scores[result].helped;
        Some(Self {
            tries: wins[counted].to_vec(),
            result: wins[result],
            par_on_try: is_par.then_some(result + 1),
            has_try_left: has_try_left(&scores, par.unwrap_or(0)),
            is_late: wins.iter().all(|win| win.started != day),
        })
    }
}
