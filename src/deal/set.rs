//! A class set: distinct puzzles, all at one par if asked.

use super::{board_at_par, scramble_at_par};
use crate::error::{Error, Result};
use crate::numbers::{Board, Census};
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::words::list;
use std::collections::HashSet;

/// A set is held in memory, to keep its puzzles distinct.
const MOST_TILES_IN_ALL: usize = 5_000_000;

/// The highest par of a word of 4 to 10 letters. tests/native/exhaustive.rs checks it.
const HIGHEST_WORD_PAR: [usize; 7] = [2, 2, 3, 4, 4, 5, 6];

/// Deals `count` different puzzles. A larger count from the same seed starts with the same ones.
pub fn distinct(
    kind: PuzzleKind,
    size: usize,
    par: Option<usize>,
    count: usize,
    random: &mut Random,
) -> Result<Vec<Puzzle>> {
    if par == Some(0) {
        return Err(Error::NoSuchPar("par 0 is a puzzle that is solved already".into()));
    }
    match (kind, par) {
        (PuzzleKind::Numbers, Some(par)) if size <= Census::MAX_SIZE => {
            from_census(size, par, count, random)
        }
        (PuzzleKind::Numbers, Some(par)) => {
            let goal = Board::sorted(size)?;
            // No board is known to need more, so a search would only waste time.
            if par > size * (size - 1) / 2 {
                return Err(Error::NoneFound(0));
            }
            collect(size, count, |dealt| {
                board_at_par(&goal, par, |new| !dealt.contains(new), random)
            })
        }
        (PuzzleKind::Word, Some(par)) => {
            let (words, highest) =
                (list::of_length(size)?, HIGHEST_WORD_PAR[size - list::LENGTHS.start()]);
            if par > highest {
                return Err(Error::NoSuchPar(format!(
                    "the highest par for {size} letters is {highest}"
                )));
            }
            collect(size, count, |dealt| {
                scramble_at_par(&words, par, |new| !dealt.contains(new), random)
            })
        }
        (_, None) => at_random(kind, size, count, random),
    }
}

fn from_census(size: usize, par: usize, count: usize, random: &mut Random) -> Result<Vec<Puzzle>> {
    Board::sorted(size)?;
    let mut census = Census::new(size)?;
    while census.par() < par {
        if !census.advance() {
            return Err(Error::NoSuchPar(format!(
                "the highest par for {size} tiles is {}",
                census.par()
            )));
        }
    }
    let mut boards = census.boards();
    if count > boards.len() {
        return Err(Error::TooFewBoards { wanted: count, exist: boards.len() });
    }
    random.shuffle(&mut boards);
    Ok(boards.into_iter().take(count).map(Puzzle::Numbers).collect())
}

fn at_random(
    kind: PuzzleKind,
    size: usize,
    count: usize,
    random: &mut Random,
) -> Result<Vec<Puzzle>> {
    // Dealing one from a spare generator checks the size.
    super::random(kind, size, &mut random.clone())?;
    let tries = match kind {
        PuzzleKind::Numbers if size <= Census::MAX_SIZE => {
            let orders: usize = (1..=size).product();
            let exist = if size % 4 == 2 { orders / 2 } else { orders } - 1;
            if count > exist {
                return Err(Error::TooFewBoards { wanted: count, exist });
            }
            usize::MAX
        }
        _ => 2000,
    };
    collect(size, count, |dealt| {
        (0..tries).flat_map(|_| super::random(kind, size, random)).find(|new| !dealt.contains(new))
    })
}

fn collect(
    size: usize,
    count: usize,
    mut next: impl FnMut(&HashSet<Puzzle>) -> Option<Puzzle>,
) -> Result<Vec<Puzzle>> {
    if count > MOST_TILES_IN_ALL / size {
        return Err(Error::TooLong { what: "set", limit: "5,000,000 tiles in all" });
    }
    let (mut in_order, mut dealt) = (Vec::new(), HashSet::new());
    while in_order.len() < count {
        let puzzle = next(&dealt).ok_or(Error::NoneFound(in_order.len()))?;
        dealt.insert(puzzle.clone());
        in_order.push(puzzle);
    }
    Ok(in_order)
}
