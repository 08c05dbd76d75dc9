//! Times against the clock.

use super::Time;
use super::history::History;
use crate::play::{Clock, Save};
use std::collections::BTreeMap;

/// The times of the wins at one size, in milliseconds, earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Times(pub Vec<Time>);

impl Times {
    /// The shortest time.
    pub fn best(&self) -> Option<Time> {
        self.0.iter().copied().min()
    }

    /// The mean of the last `count` times without their best and their worst, if there are so many.
    pub fn average_of(&self, count: usize) -> Option<Time> {
        let last = &self.0[self.0.len().checked_sub(count)?..];
        let total: u128 = last.iter().copied().map(u128::from).sum();
        let dropped = u128::from(*last.iter().min()?) + u128::from(*last.iter().max()?);
        let kept = count.checked_sub(2).filter(|&kept| kept > 0)?;
        Some(((total - dropped) / kept as u128) as Time)
    }
}

/// A race that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race<'a> {
    pub save: &'a Save,
    /// Its time, unless it was left.
    pub time: Option<Time>,
}

/// The average of the last `count` races, if there are so many. One that was left is the worst, so
/// with two of them there is no time to give.
pub fn average_of(races: &[Race], count: usize) -> Option<Option<Time>> {
    let last = &races[races.len().checked_sub(count)?..];
    let is_spoilt = last.iter().filter(|race| race.time.is_none()).count() > 1;
    let times = Times(last.iter().map(|race| race.time.unwrap_or(Time::MAX)).collect());
    Some(times.average_of(count).filter(|_| !is_spoilt))
}

impl History {
    /// The times at each size that has any.
    pub fn times(&self) -> BTreeMap<usize, Times> {
        let times = |races: Vec<Race>| Times(races.iter().filter_map(|race| race.time).collect());
        let by_size = self.races().into_iter().map(|(size, races)| (size, times(races)));
        by_size.filter(|(_, times)| !times.0.is_empty()).collect()
    }

    /// The races at each size, earliest first. A time that is struck out or void counts for nothing,
    /// and nor does a race that was left before leaving one had a price.
    pub(crate) fn races(&self) -> BTreeMap<usize, Vec<Race<'_>>> {
        let mut timed: Vec<_> = self.saves().filter(|save| save.clock != Clock::Off).collect();
        // An attempt that went two ways counts once, by its first win.
        timed.sort_unstable_by_key(|save| (save.id, !save.is_won(), save.updated));
        timed.dedup_by_key(|save| save.id);
        timed.sort_unstable_by_key(|save| (save.updated, save.id));
        let mut by_size = BTreeMap::<usize, Vec<Race>>::new();
        for save in timed {
            let is_struck = self.saves_of(save.id).iter().any(|line| line.notes.struck);
            let is_left = !save.is_won() && save.notes.timed_from_sight;
            if !is_struck && (is_left || save.time().is_some()) {
                let race = Race { save, time: save.time() };
                by_size.entry(save.link.puzzle.size()).or_default().push(race);
            }
        }
        by_size
    }
}
