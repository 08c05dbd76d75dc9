//! A row of numbers.

use super::Reversal;
use crate::error::{Error, Result};
use crate::limits::{MAX_TILES, MIN_TILES};
use crate::text::{excerpt, is_one_of, items, split_before, trim_ending, whole_number};
use std::{fmt, str::FromStr};

/// The numbers 1..n in an order that can be solved.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board(Vec<u16>);

impl Board {
    /// Checks that `tiles` holds each of 1..n once, and that the order can be solved.
    pub fn new(tiles: Vec<u16>) -> Result<Self> {
        let size = tiles.len();
        check_size(size)?;
        let mut seen = vec![false; size];
        for tile in tiles.iter().map(|&tile| usize::from(tile)) {
            match seen.get_mut(tile.wrapping_sub(1)) {
                None => return Err(Error::TileOutOfRange { tile: tile.to_string(), size }),
                Some(true) => return Err(Error::RepeatedTile(tile)),
                Some(seen) => *seen = true,
            }
        }
        if !is_solvable(&tiles) {
            return Err(Error::Unsolvable(size));
        }
        Ok(Self(tiles))
    }

    /// The goal: `size` tiles in ascending order.
    pub fn sorted(size: usize) -> Result<Self> {
        check_size(size)?;
        Ok(Self((1..=size as u16).collect()))
    }

    /// The tiles, from left to right.
    pub fn tiles(&self) -> &[u16] {
        &self.0
    }

    /// The number of tiles.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Whether the tiles ascend.
    pub fn is_solved(&self) -> bool {
        self.0.is_sorted()
    }

    /// Plays a move.
    pub fn play(&mut self, reversal: Reversal) {
        reversal.apply(&mut self.0);
    }
}

fn check_size(size: usize) -> Result<()> {
    match size {
        MIN_TILES..=MAX_TILES => Ok(()),
        _ => Err(Error::BOARD_SIZE),
    }
}

/// With 6, 10, 14, ... tiles every move is an even permutation, so odd boards are out of reach.
fn is_solvable(tiles: &[u16]) -> bool {
    let smaller_after = |index| tiles[index..].iter().filter(|&&tile| tile < tiles[index]).count();
    tiles.len() % 4 != 2 || (0..tiles.len()).map(smaller_after).sum::<usize>() % 2 == 0
}

/// Splits a board such as `3-1-2`. A dash or a dot counts as a separator only if it stands between
/// all the tiles, so `1 -2 3` and `1.4 2 3` are still refused.
fn joined_tiles(text: &str) -> Option<Vec<&str>> {
    let is_joiner = |c| is_one_of(c, "-./:_–—−·・。．－");
    let joiner = text.chars().find(|&c| is_joiner(c))?;
    let (mut tiles, mut rest) = (Vec::new(), text.chars());
    while !rest.as_str().is_empty() && tiles.len() <= MAX_TILES {
        let (part, after) = split_before(rest.as_str(), &|c| c == joiner);
        let mut items = items(part);
        tiles.push(items.next().filter(|_| items.next().is_none())?);
        rest = after.chars();
        rest.next();
    }
    (tiles.len() >= MIN_TILES).then_some(tiles)
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = trim_ending(text);
        let written =
            joined_tiles(text).unwrap_or_else(|| items(text).take(MAX_TILES + 1).collect());
        let read = |item: &&str| whole_number(item).ok_or_else(|| Error::NotANumber(excerpt(item)));
        let numbers = written.iter().map(read).collect::<Result<Vec<_>>>()?;
        let size = numbers.len();
        if size == 1 {
            return Err(Error::OneNumber);
        }
        check_size(size)?;
        match numbers.iter().position(|&number| number > size) {
            Some(index) => Err(Error::TileOutOfRange { tile: excerpt(written[index]), size }),
            None => Self::new(numbers.into_iter().map(|number| number as u16).collect()),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, tile) in self.0.iter().enumerate() {
            write!(f, "{}{tile}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}
