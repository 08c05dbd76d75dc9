//! The English words that the game deals. None has an anagram, so any of them can be hidden.

use super::Lexicon;
use crate::error::Result;
use std::ops::RangeInclusive;

/// The lengths of the listed words.
pub const LENGTHS: RangeInclusive<usize> = 4..=10;

/// Every word, shortest first.
pub fn all() -> impl Iterator<Item = &'static str> {
    Lexicon::ENGLISH.words()
}

/// The words with `length` letters.
pub fn of_length(length: usize) -> Result<Vec<&'static str>> {
    Lexicon::ENGLISH.of_length(length)
}

/// Whether `word` is on the list.
pub fn contains(word: &str) -> bool {
    Lexicon::ENGLISH.contains(word)
}

/// Whether a row of letters spells nothing that is unfit for a classroom.
pub fn is_suitable(row: &str) -> bool {
    Lexicon::ENGLISH.is_suitable(row)
}
