//! A row of letters and the word that it should spell.

use super::Transformation;
use crate::error::{Error, Result};
use crate::limits::{MAX_LETTERS, MIN_LETTERS};
use crate::text::{excerpt, is_control, trim};
use std::fmt;

/// Puts text in lower case and composed form (NFC), and splits it into grapheme clusters.
pub type Splitter = fn(&str) -> Vec<String>;

/// Far more than the longest real letter, an emoji of 35 bytes. It spares splitting a huge text.
const MOST_BYTES_A_LETTER: usize = 128;

/// A word puzzle. Equal letters are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scramble {
    letters: Vec<String>,
    goal: Vec<String>,
}

impl Scramble {
    /// Checks that both texts are words with the same letters.
    pub fn new(scramble: &str, goal: &str, split: Splitter) -> Result<Self> {
        let puzzle = Self { letters: read_word(scramble, split)?, goal: read_word(goal, split)? };
        if puzzle.goal_sources().is_none() {
            let (scramble, goal) = (excerpt(trim(scramble)), excerpt(trim(goal)));
            return Err(Error::DifferentLetters { scramble, goal });
        }
        Ok(puzzle)
    }

    /// The letters, from left to right.
    pub fn letters(&self) -> &[String] {
        &self.letters
    }

    /// The letters of the goal.
    pub fn goal(&self) -> &[String] {
        &self.goal
    }

    /// The goal as it is written, which in Greek means with a final sigma.
    pub fn written_goal(&self) -> String {
        let mut goal = self.goal.concat();
        if goal.ends_with('σ') {
            goal.pop();
            goal.push('ς');
        }
        goal
    }

    /// For each position, whether its letter is the goal's.
    pub fn in_place(&self) -> impl Iterator<Item = bool> {
        self.letters.iter().zip(&self.goal).map(|(letter, wanted)| letter == wanted)
    }

    /// Whether the row spells the goal.
    pub fn is_solved(&self) -> bool {
        self.letters == self.goal
    }

    /// Plays a move.
    pub fn play(&mut self, transformation: Transformation) -> Result<()> {
        transformation.apply(&mut self.letters)
    }

    /// For each letter of the goal, the index of its own copy in the row.
    pub(crate) fn goal_sources(&self) -> Option<Vec<usize>> {
        let mut sources = Vec::new();
        for wanted in &self.goal {
            let is_free_copy =
                |index: &usize| self.letters[*index] == *wanted && !sources.contains(index);
            sources.push((0..self.letters.len()).find(is_free_copy)?);
        }
        (sources.len() == self.letters.len()).then_some(sources)
    }
}

fn read_word(text: &str, split: Splitter) -> Result<Vec<String>> {
    let text = trim(text);
    if text.len() > MAX_LETTERS * MOST_BYTES_A_LETTER {
        return Err(Error::WordLength);
    }
    if text.contains(|c: char| {
        c.is_whitespace() || is_control(c) || matches!(c, ':' | '：' | '\u{feff}')
    }) {
        return Err(Error::WordCharacter);
    }
    let mut letters = split(text);
    if !(MIN_LETTERS..=MAX_LETTERS).contains(&letters.len()) {
        return Err(Error::WordLength);
    }
    // Greek writes sigma differently at the end of a word, but it is one letter.
    let one_sigma = |c| if c == 'ς' { 'σ' } else { c };
    letters.iter_mut().for_each(|letter| *letter = letter.chars().map(one_sigma).collect());
    Ok(letters)
}

impl fmt::Display for Scramble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.letters.concat(), self.goal.concat())
    }
}
