//! A row of letters and the word that it should spell.

use super::spelling::{cleaned, loosely, undotted};
use super::{Transformation, WordList};
use crate::error::{Error, Result};
use crate::limits::{MAX_LETTERS, MIN_LETTERS};
use crate::text::{excerpt, is_control, map_chars, trim};
use std::fmt;
use std::hash::{Hash, Hasher};

/// Far more than the longest real letter, an emoji of 35 bytes. It lets a huge text be refused
/// without splitting it into letters.
const MOST_BYTES_A_LETTER: usize = 128;

/// A word puzzle. Equal letters are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scramble {
    letters: Vec<String>,
    goal: Vec<String>,
    /// The same puzzle as it was written, if that has two forms of one letter.
    written: Option<Box<Self>>,
    origin: Origin,
}

/// The word list that a scramble comes from. Equality and hashing ignore it, so the same scramble
/// from two lists is the same puzzle.
#[derive(Clone, Copy, Debug, Eq)]
struct Origin(Option<&'static WordList>);

impl PartialEq for Origin {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Origin {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Scramble {
    /// Checks that both texts are words with the same letters.
    pub fn new(scramble: &str, goal: &str) -> Result<Self> {
        let letters = read_word(scramble)?;
        let written = Self { letters, goal: read_word(goal)?, written: None, origin: Origin(None) };
        // Match the letters strictly first, and treat variant forms as equal only if that fails.
        for fold in [undotted, loosely] {
            let fold_all = |word: &[String]| word.iter().map(|letter| fold(letter)).collect();
            let (letters, goal) = (fold_all(&written.letters), fold_all(&written.goal));
            let folded = Self { letters, goal, written: None, origin: Origin(None) };
            if folded.goal_sources().is_some() {
                return Ok(Self { written: (folded != written).then(|| written.into()), ..folded });
            }
        }
        let (scramble, goal) = (excerpt(trim(scramble)), excerpt(trim(goal)));
        Err(Error::DifferentLetters { scramble, goal })
    }

    /// A word in its own order, ready to be scrambled. It must have another order.
    pub fn solved(word: &str) -> Result<Self> {
        let solved = Self::new(word, word)?;
        match solved.goal.iter().all(|letter| *letter == solved.goal[0]) {
            true => Err(Error::CannotScramble(excerpt(word))),
            false => Ok(solved),
        }
    }

    /// Like [`new`](Self::new), and drops stray marks if the texts make no puzzle with them.
    pub(crate) fn typed(scramble: &str, goal: &str) -> Result<Self> {
        Self::new(scramble, goal).or_else(|_| Self::new(&cleaned(scramble), &cleaned(goal)))
    }

    /// The texts of the row and the goal, which [`new`](Self::new) reads back as this puzzle.
    pub(crate) fn texts(&self) -> [String; 2] {
        let written = self.written.as_deref().unwrap_or(self);
        [written.letters.concat(), written.goal.concat()]
    }

    pub(crate) fn list(&self) -> Option<&'static WordList> {
        self.origin.0
    }

    pub(crate) fn in_list(self, list: Option<&'static WordList>) -> Self {
        Self { origin: Origin(list), ..self }
    }

    /// The text on each tile. A solved row is spelled as the goal is.
    pub fn tiles(&self) -> Vec<String> {
        match self.is_solved() {
            true => self.goal_tiles(),
            false => self.written.as_deref().unwrap_or(self).letters.clone(),
        }
    }

    /// The goal's letters as they are written, which in Greek means with a final sigma.
    pub fn goal_tiles(&self) -> Vec<String> {
        let mut tiles = self.written.as_deref().unwrap_or(self).goal.clone();
        if let Some(last) = tiles.last_mut().filter(|last| *last == "σ") {
            *last = "ς".into();
        }
        tiles
    }

    /// The letters, from left to right, in the form in which they are compared.
    pub fn letters(&self) -> &[String] {
        &self.letters
    }

    /// The letters of the goal.
    pub fn goal(&self) -> &[String] {
        &self.goal
    }

    /// The goal as it is written.
    pub fn written_goal(&self) -> String {
        self.goal_tiles().concat()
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
        transformation.apply(&mut self.letters)?;
        self.written.as_mut().map_or(Ok(()), |written| written.play(transformation))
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

fn read_word(text: &str) -> Result<Vec<String>> {
    let text = trim(text);
    if text.len() > MAX_LETTERS * MOST_BYTES_A_LETTER {
        return Err(Error::WordLength);
    }
    if text.contains(|c: char| {
        c.is_whitespace() || is_control(c) || matches!(c, ':' | '：' | '\u{feff}')
    }) {
        return Err(Error::WordCharacter);
    }
    let mut letters = super::split_letters(text);
    if !(MIN_LETTERS..=MAX_LETTERS).contains(&letters.len()) {
        return Err(Error::WordLength);
    }
    // Greek writes sigma differently at the end of a word, but it is one letter.
    let one_sigma = |c| Some(if c == 'ς' { 'σ' } else { c });
    letters.iter_mut().for_each(|letter| *letter = map_chars(letter, one_sigma));
    Ok(letters)
}

impl fmt::Display for Scramble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ([row, goal], as_written) = (self.texts(), self.written_goal());
        write!(f, "{}:{as_written}", if row == goal { &as_written } else { &row })
    }
}
