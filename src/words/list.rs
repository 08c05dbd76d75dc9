//! The words that the game deals. None has an anagram, so any of them can be hidden.

use crate::error::{Error, Result};
use std::ops::RangeInclusive;

const WORDS: &str = include_str!("../../data/words.txt");
const UNSUITABLE_FRAGMENTS: &str = include_str!("../../data/unsuitable-fragments.txt");

/// The lengths of the listed words.
pub const LENGTHS: RangeInclusive<usize> = 4..=10;

/// Every word, shortest first.
pub fn all() -> impl Iterator<Item = &'static str> {
    WORDS.lines()
}

/// The words with `length` letters.
pub fn of_length(length: usize) -> Result<Vec<&'static str>> {
    let words: Vec<_> = all().filter(|word| word.len() == length).collect();
    if words.is_empty() { Err(Error::ListedLength) } else { Ok(words) }
}

/// Whether `word` is on the list.
pub fn contains(word: &str) -> bool {
    all().any(|listed| listed == word)
}

/// Whether a row of letters spells nothing that is unfit for a classroom.
pub fn is_suitable(row: &str) -> bool {
    // `str::contains` would add a general substring search to the page's download.
    let holds = |part: &str| row.as_bytes().windows(part.len()).any(|run| run == part.as_bytes());
    !UNSUITABLE_FRAGMENTS.split_ascii_whitespace().any(holds)
}
