//! The three moves.

use crate::error::{Error, Result};
use crate::text::excerpt;
use crate::text::move_list::MoveList;
use std::fmt;
use std::ops::Range;

/// A move of the numbers puzzle. Each one undoes itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reversal {
    /// A: all but the last tile.
    Left,
    /// S: all but the two end tiles.
    Center,
    /// D: all but the first tile.
    Right,
}

impl Reversal {
    /// The moves, in the order of their keys.
    pub const ALL: [Self; 3] = [Self::Left, Self::Center, Self::Right];

    /// The indices that this move reverses in a row of `size` tiles.
    pub fn range(self, size: usize) -> Range<usize> {
        let last = size.saturating_sub(1);
        match self {
            Self::Left => 0..last,
            Self::Center => last.min(1)..last,
            Self::Right => size.min(1)..size,
        }
    }

    /// Plays this move on any row.
    pub fn apply<T>(self, row: &mut [T]) {
        let range = self.range(row.len());
        row[range].reverse();
    }

    /// The move that a click on the tile at `index` plays.
    pub fn for_tile(index: usize, size: usize) -> Self {
        match index {
            0 => Self::Left,
            _ if index + 1 == size => Self::Right,
            _ => Self::Center,
        }
    }

    /// The move's key: A, S or D.
    pub fn key(self) -> char {
        match self {
            Self::Left => 'A',
            Self::Center => 'S',
            Self::Right => 'D',
        }
    }

    /// The name that players see.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "Reverse left end",
            Self::Center => "Reverse center",
            Self::Right => "Reverse right end",
        }
    }

    /// The key of the move that a word such as "left" names.
    pub(crate) fn key_for_name(word: &str) -> Option<&'static str> {
        match word.to_ascii_lowercase().as_str() {
            "left" => Some("A"),
            "center" | "centre" => Some("S"),
            "right" => Some("D"),
            _ => None,
        }
    }

    /// Reads moves such as `ASAS`, `a, s, d`, `1. S 2. A` or `reverse left end, then center`.
    pub fn parse_all(text: &str) -> Result<Vec<Self>> {
        let (mut list, mut moves) = (MoveList::new(text), Vec::new());
        while let Some(item) = list.next_move(moves.len()) {
            let keys = match item.to_ascii_lowercase().as_str() {
                "reverse" | "end" => "",
                "swap" | "insert" | "multipleswap" => {
                    return Err(Error::WordMoveOnBoard(excerpt(&item)));
                }
                _ => Self::key_for_name(&item).unwrap_or(&item),
            };
            let mut keys = keys.chars();
            while let Some(key) = keys.next() {
                // The Q that left the console game may be copied with the moves before it.
                let is_quit = matches!(key, 'q' | 'Q') && !moves.is_empty();
                if is_quit && keys.as_str().is_empty() && list.is_at_end() {
                    break;
                }
                let named = |reversal: &Self| reversal.key().eq_ignore_ascii_case(&key);
                moves.push(Self::ALL.into_iter().find(named).ok_or_else(|| {
                    Error::NotAReversal { number: moves.len() + 1, text: excerpt(&key.to_string()) }
                })?);
            }
        }
        Ok(moves)
    }
}

impl fmt::Display for Reversal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Write::write_char(f, self.key())
    }
}
