//! Times against the clock.

use super::Time;
use super::history::History;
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

impl History {
    /// The times at each size that has any.
    pub fn times(&self) -> BTreeMap<usize, Times> {
        let mut timed: Vec<_> = self.saves().filter(|save| save.time().is_some()).collect();
        // An attempt that was won on two devices counts once, by its first win.
        timed.sort_unstable_by_key(|save| (save.id, save.updated));
        timed.dedup_by_key(|save| save.id);
        timed.sort_unstable_by_key(|save| (save.updated, save.id));
        let mut by_size = BTreeMap::<usize, Times>::new();
        for save in timed {
            by_size.entry(save.link.puzzle.size()).or_default().0.extend(save.time());
        }
        by_size
    }
}
