//! The three moves.

use crate::error::{Error, Result};
use crate::text::move_list::MoveList;
use crate::text::{excerpt, whole_number};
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

/// How the text of a move numbers a word's positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// As the game does.
    #[default]
    FromOne,
    /// As programming courses do.
    FromZero,
}

impl Counting {
    /// The counting that a "from zero" switch asks for.
    pub fn from_zero_if(is_set: bool) -> Self {
        if is_set { Self::FromZero } else { Self::FromOne }
    }

    /// The number of the first position.
    pub fn first(self) -> usize {
        usize::from(self == Self::FromOne)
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
        Self::parse_counted(text, length, Counting::FromOne)
    }

    pub(crate) fn parse_counted(
        text: &str,
        length: usize,
        counting: Counting,
    ) -> Result<Vec<Self>> {
        let (mut list, mut moves) = (MoveList::new(text), Vec::new());
        while let Some(mut name) = list.next_move(moves.len()) {
            let number = moves.len() + 1;
            if name.eq_ignore_ascii_case("multiple") {
                name.push_str(&list.next().unwrap_or_default());
            }
            let kind = Kind::named(&name)
                .ok_or_else(|| Error::NotATransformation { number, text: excerpt(&name) })?;
            let mut index = || {
                let position = list.next().and_then(|item| whole_number(&item));
                let index = position.and_then(|position| position.checked_sub(counting.first()));
                let (first, last) = (counting.first(), length + counting.first() - 1);
                index.filter(|&index| index < length).ok_or(Error::Positions {
                    number,
                    first,
                    last,
                })
            };
            let (first, second) = (index()?, index()?);
            // "Insert to 1 from 6" gives the source last.
            let (i, j) = if list.follows_from { (second, first) } else { (first, second) };
            moves.push(Self { kind, i, j });
        }
        Ok(moves)
    }
}

impl fmt::Display for Transformation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.kind.name(), self.i.saturating_add(1), self.j.saturating_add(1))
    }
}
