//! Either puzzle, and a move of either.

use crate::error::{Error, Result};
use crate::numbers::{Board, Reversal};
use crate::text::{check_line, cut, digit, trim};
use crate::words::{Counting, Scramble, Transformation, WordList};
use std::fmt::{self, Write};

/// A position of either puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// Sort 1..n.
    Numbers(Board),
    /// Restore a word.
    Word(Scramble),
}

/// A move of either puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A move of the numbers puzzle.
    Numbers(Reversal),
    /// A move of the word puzzle.
    Word(Transformation),
}

/// Which of the two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleKind {
    /// Sort 1..n.
    Numbers,
    /// Restore a word.
    Word,
}

impl PuzzleKind {
    /// Both puzzles.
    pub const ALL: [Self; 2] = [Self::Numbers, Self::Word];

    /// The name used in links and stored data.
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Word => "word",
        }
    }

    /// The puzzle with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

impl Puzzle {
    /// Reads `3 1 2 4` or `tenalp:planet`.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        check_line(text)?;
        match cut(trim(text), ":：") {
            Some((scramble, goal)) => Scramble::typed(scramble, goal)
                .map(Self::Word)
                .or_else(|not_a_word| text.parse().map(Self::Numbers).or(Err(not_a_word))),
            None if text.chars().any(|c| digit(c).is_some()) => text.parse().map(Self::Numbers),
            None => Err(Error::NotAPuzzle),
        }
    }

    /// Reads a list of moves for this puzzle.
    pub fn parse_moves(&self, text: &str) -> Result<Vec<Move>> {
        self.parse_counted_moves(text, Counting::FromOne)
    }

    /// Like [`parse_moves`](Self::parse_moves), with a choice of how word positions count.
    pub fn parse_counted_moves(&self, text: &str, counting: Counting) -> Result<Vec<Move>> {
        check_line(text)?;
        Ok(match self {
            Self::Numbers(_) => Reversal::parse_all(text)?.into_iter().map(Move::Numbers).collect(),
            Self::Word(_) => {
                let moves = Transformation::parse_counted(text, self.size(), counting)?;
                moves.into_iter().map(Move::Word).collect()
            }
        })
    }

    /// Like [`parse_moves`](Self::parse_moves), for a prompt where typing nothing is a mistake.
    pub(crate) fn parse_some_moves(&self, text: &str) -> Result<Vec<Move>> {
        let nothing = match self {
            Self::Numbers(_) => Error::NoReversal,
            Self::Word(_) => Error::NoTransformation,
        };
        Some(self.parse_moves(text)?).filter(|moves| !moves.is_empty()).ok_or(nothing)
    }

    /// Which puzzle this is.
    pub fn kind(&self) -> PuzzleKind {
        match self {
            Self::Numbers(_) => PuzzleKind::Numbers,
            Self::Word(_) => PuzzleKind::Word,
        }
    }

    /// The word list that the puzzle's word comes from, or `None` for English and for numbers.
    pub(crate) fn word_list(&self) -> Option<&'static WordList> {
        match self {
            Self::Numbers(_) => None,
            Self::Word(scramble) => scramble.list(),
        }
    }

    pub(crate) fn in_list(self, list: Option<&'static WordList>) -> Self {
        match self {
            Self::Numbers(_) => self,
            Self::Word(scramble) => Self::Word(scramble.in_list(list)),
        }
    }

    /// The number of tiles.
    pub fn size(&self) -> usize {
        match self {
            Self::Numbers(board) => board.size(),
            Self::Word(scramble) => scramble.letters().len(),
        }
    }

    /// The text on each tile, from left to right. A solved word is spelled as its goal is.
    pub fn tiles(&self) -> Vec<String> {
        match self {
            Self::Numbers(board) => board.tiles().iter().map(u16::to_string).collect(),
            Self::Word(scramble) => scramble.tiles(),
        }
    }

    /// Whether this position is the goal.
    pub fn is_solved(&self) -> bool {
        match self {
            Self::Numbers(board) => board.is_solved(),
            Self::Word(scramble) => scramble.is_solved(),
        }
    }

    /// Plays a move. A refused move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<()> {
        match (self, step) {
            (Self::Numbers(board), Move::Numbers(reversal)) => board.play(reversal),
            (Self::Word(scramble), Move::Word(transformation)) => scramble.play(transformation)?,
            _ => return Err(Error::WrongPuzzle),
        }
        Ok(())
    }
}

impl Move {
    /// The move that undoes this one.
    pub fn inverse(self) -> Self {
        match self {
            Self::Numbers(_) => self,
            Self::Word(transformation) => Self::Word(transformation.inverse()),
        }
    }

    pub(crate) fn reversal(self) -> Option<Reversal> {
        match self {
            Self::Numbers(reversal) => Some(reversal),
            Self::Word(_) => None,
        }
    }

    /// Whether this is a word move from a position to itself, which costs nothing.
    pub(crate) fn is_free(self) -> bool {
        matches!(self, Self::Word(transformation) if transformation.i == transformation.j)
    }

    /// For each position after this move, where its tile was before.
    pub(crate) fn sources(self, size: usize) -> Result<Vec<usize>> {
        let mut sources: Vec<usize> = (0..size).collect();
        match self {
            Self::Numbers(reversal) => reversal.apply(&mut sources),
            Self::Word(transformation) => transformation.apply(&mut sources)?,
        }
        Ok(sources)
    }

    /// The move's text, with a choice of how word positions count.
    pub(crate) fn counted(self, counting: Counting) -> String {
        match (self, counting) {
            (Self::Word(Transformation { kind, i, j }), Counting::FromZero) => {
                format!("{} {i} {j}", kind.name())
            }
            _ => self.to_string(),
        }
    }

    /// Like [`write_all`](Self::write_all), with a choice of how word positions count.
    pub fn write_counted(moves: &[Self], counting: Counting) -> String {
        let separator = if matches!(moves, [Self::Word(_), ..]) { ", " } else { "" };
        moves.iter().map(|step| step.counted(counting)).collect::<Vec<_>>().join(separator)
    }

    /// The clean form of a list of moves: `ASAS`, or `swap 1 6, insert 2 4`.
    pub fn write_all(moves: &[Self]) -> String {
        let mut text = String::new();
        for step in moves {
            match step {
                Self::Numbers(reversal) => text.push(reversal.key()),
                Self::Word(transformation) => {
                    let separator = if text.is_empty() { "" } else { ", " };
                    // Writing to a String cannot fail.
                    let _ = write!(text, "{separator}{transformation}");
                }
            }
        }
        text
    }
}

impl std::str::FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbers(board) => board.fmt(f),
            Self::Word(scramble) => scramble.fmt(f),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Numbers(reversal) => reversal.fmt(f),
            Self::Word(transformation) => transformation.fmt(f),
        }
    }
}
