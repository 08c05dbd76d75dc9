//! The three moves.

use crate::error::{Error, Result};
use crate::text::{excerpt, items, whole_number};
use std::fmt;

/// What a [`Transformation`] does with its two positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Exchanges the two letters.
    Swap,
    /// Takes the first letter and leaves it at the second position.
    Insert,
    /// Exchanges pairs from the outside in. Players see it as "reverse".
    MultipleSwap,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Swap, Self::Insert, Self::MultipleSwap];

    /// The name that players see and type.
    pub fn name(self) -> &'static str {
        match self {
            Self::Swap => "swap",
            Self::Insert => "insert",
            Self::MultipleSwap => "reverse",
        }
    }

    /// The kind with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "swap" => Some(Self::Swap),
            "insert" => Some(Self::Insert),
            "reverse" | "multipleswap" | "multiple_swap" => Some(Self::MultipleSwap),
            _ => None,
        }
    }
}

/// A move of the word puzzle. Its indices count from 0; its text counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transformation {
    /// What the move does.
    pub kind: Kind,
    /// The first index.
    pub i: usize,
    /// The second index, which may be below the first or equal to it.
    pub j: usize,
}

impl Transformation {
    /// Exchanges the letters at `i` and `j`.
    pub fn swap(i: usize, j: usize) -> Self {
        Self { kind: Kind::Swap, i, j }
    }

    /// Takes the letter at `i` and leaves it at `j`.
    pub fn insert(i: usize, j: usize) -> Self {
        Self { kind: Kind::Insert, i, j }
    }

    /// Reverses the letters from `i` to `j`, both included.
    pub fn multiple_swap(i: usize, j: usize) -> Self {
        Self { kind: Kind::MultipleSwap, i, j }
    }

    /// The move that undoes this one.
    pub fn inverse(self) -> Self {
        if self.kind == Kind::Insert { Self::insert(self.j, self.i) } else { self }
    }

    /// Plays this move on any row.
    pub fn apply<T>(self, row: &mut [T]) -> Result<()> {
        let (length, low, high) = (row.len(), self.i.min(self.j), self.i.max(self.j));
        if high >= length {
            return Err(Error::PastTheEnd(length));
        }
        let span = &mut row[low..=high];
        match self.kind {
            Kind::Swap => span.swap(0, high - low),
            Kind::Insert if self.i < self.j => span.rotate_left(1),
            Kind::Insert => span.rotate_right(1),
            Kind::MultipleSwap => span.reverse(),
        }
        Ok(())
    }

    /// Reads moves such as `swap 1 6, insert(2, 4)` for a word of `length` letters.
    pub fn parse_all(text: &str, length: usize) -> Result<Vec<Self>> {
        let is_filler =
            |item: &str| ["to", "and", "with"].iter().any(|f| f.eq_ignore_ascii_case(item));
        let mut items = items(text).filter(|item| !is_filler(item));
        let mut moves = Vec::new();
        while let Some(name) = items.next() {
            let number = moves.len() + 1;
            let kind = Kind::named(name)
                .ok_or_else(|| Error::NotATransformation { number, text: excerpt(name) })?;
            let mut index = || match items.next().and_then(whole_number) {
                Some(position) if (1..=length).contains(&position) => Ok(position - 1),
                _ => Err(Error::Positions { number, name: kind.name(), length }),
            };
            moves.push(Self { kind, i: index()?, j: index()? });
        }
        Ok(moves)
    }
}

impl fmt::Display for Transformation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.kind.name(), self.i.saturating_add(1), self.j.saturating_add(1))
    }
}
