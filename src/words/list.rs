//! The words that the game deals. None has an anagram, so any of them can be hidden.

use crate::{Error, Result};

const WORDS: &str = include_str!("../../data/words.txt");
const UNSUITABLE_FRAGMENTS: &str = include_str!("../../data/unsuitable-fragments.txt");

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
    !UNSUITABLE_FRAGMENTS.lines().any(|fragment| row.contains(fragment))
}
