//! Names the usual mistakes, by making each one and seeing whether it gives the pupil's row.

use super::Comparison;
use crate::message::{Message, message};
use std::ops::Range;

/// The mistake in reversing a range, if it is a usual one.
pub fn of_reversal(
    Comparison { before, actual, .. }: &Comparison,
    range: Range<usize>,
) -> Option<Message> {
    let (first, last) = (range.start, range.end - 1);
    let swapping = |first: usize, last: usize, pairs: usize| {
        let mut row = before.clone();
        (0..pairs).for_each(|step| row.swap(first + step, last - step));
        row
    };
    let is_reversal = |(first, last): (usize, usize)| {
        first < last
            && last < before.len()
            && *actual == swapping(first, last, (last - first).div_ceil(2))
    };
    let pairs = range.len() / 2;
    if actual == before {
        Some(message!("cause-swaps-back"))
    } else if !has_same_tiles(before, actual) {
        Some(message!("cause-lost-tile"))
    } else if nearby(first, last).any(is_reversal) {
        Some(message!("cause-off-by-one"))
    } else if *actual == swapping(first, last, 1) && range.len() > 4 {
        Some(message!("cause-outer-pair"))
    } else {
        (*actual == swapping(first, last, pairs - 1)).then(|| message!("cause-middle-pair"))
    }
}

/// Each pair of indices that is one away from these, at one end or at both.
pub fn nearby(i: usize, j: usize) -> impl Iterator<Item = (usize, usize)> {
    let round = |index: usize| index.saturating_sub(1)..=index + 1;
    round(i)
        .flat_map(move |one| round(j).map(move |other| (one, other)))
        .filter(move |&pair| pair != (i, j))
}

pub fn has_same_tiles(one: &[String], other: &[String]) -> bool {
    let (mut one, mut other) = (one.to_vec(), other.to_vec());
    one.sort_unstable();
    other.sort_unstable();
    one == other
}
