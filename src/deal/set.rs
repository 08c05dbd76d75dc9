//! A class set: distinct puzzles, all at one par if asked.

use super::at_par::{board_at_par, own_word_at_par, scramble_at_par};
use crate::error::{Error, Result};
use crate::limits::{LISTED_LENGTHS, MAX_SET_TILES};
use crate::numbers::{Board, Census};
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::words::{self, Lexicon, Scramble};
use std::collections::HashSet;

/// The highest par of a word of 4 to 10 letters. tests/rust/native/exhaustive.rs checks it.
const HIGHEST_WORD_PAR: [usize; 7] = [2, 2, 3, 4, 4, 5, 6];

/// How many repeats in a row end a deal from a source of unknown size.
const TRIES: usize = 2000;

/// What a set is dealt from.
#[derive(Clone, Debug)]
pub enum PuzzleSource {
    /// Boards of this size, or listed words of this length.
    Sized(PuzzleKind, usize),
    /// Somebody's own words, each as a solved puzzle. They take turns.
    Words(Vec<Scramble>),
}

impl PuzzleSource {
    /// The most tiles that a puzzle from it has.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Sized(_, size) => *size,
            Self::Words(words) => words.iter().map(|word| word.goal().len()).max().unwrap_or(0),
        }
    }
}

/// Deals `count` different puzzles, and hands each to `take` as soon as it is dealt. A larger count
/// from the same seed starts with the same puzzles.
pub fn distinct(
    lexicon: Lexicon,
    source: &PuzzleSource,
    par: Option<usize>,
    count: usize,
    random: &mut Random,
    take: &mut dyn FnMut(Puzzle),
) -> Result<()> {
    if par == Some(0) {
        return Err(Error::ParZero);
    }
    let size = source.size();
    let set = Set { size, count, take };
    match (source, par) {
        (PuzzleSource::Sized(PuzzleKind::Numbers, _), Some(par)) if size <= Census::MAX_SIZE => {
            set.draw_from_census(par, random)
        }
        (PuzzleSource::Sized(PuzzleKind::Numbers, _), Some(par)) => {
            let goal = Board::sorted(size)?;
            // No board is known to need more, so a search would only waste time.
            if par > size * (size - 1) / 2 {
                return Err(Error::NoneFound(0));
            }
            set.fill(|is_new| board_at_par(&goal, par, is_new, random))
        }
        (PuzzleSource::Sized(PuzzleKind::Word, _), Some(par)) => {
            let (words, highest) =
                (lexicon.of_length(size)?, HIGHEST_WORD_PAR[size - LISTED_LENGTHS.start()]);
            if par > highest {
                return Err(Error::ParTooHigh { size, highest });
            }
            set.fill(|is_new| scramble_at_par(lexicon, &words, par, is_new, random))
        }
        (PuzzleSource::Sized(kind, _), None) => set.draw_at_random(lexicon, *kind, random),
        (PuzzleSource::Words(words), _) => set.scramble_in_turn(words, par, random),
    }
}

struct Set<'a> {
    size: usize,
    count: usize,
    take: &'a mut dyn FnMut(Puzzle),
}

impl Set<'_> {
    fn draw_from_census(self, par: usize, random: &mut Random) -> Result<()> {
        let Self { size, count, take } = self;
        Board::sorted(size)?;
        let mut census = Census::new(size)?;
        while census.par() < par {
            if !census.advance() {
                return Err(Error::ParTooHigh { size, highest: census.par() });
            }
        }
        let mut boards = census.boards();
        if count > boards.len() {
            return Err(Error::TooFewBoards { wanted: count, exist: boards.len() });
        }
        random.shuffle(&mut boards);
        boards.into_iter().take(count).map(Puzzle::Numbers).for_each(take);
        Ok(())
    }

    fn draw_at_random(self, lexicon: Lexicon, kind: PuzzleKind, random: &mut Random) -> Result<()> {
        let Self { size, count, .. } = self;
        // Deal one puzzle only to validate the size. Cloning the generator keeps the seed's deals.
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
            _ => TRIES,
        };
        let listed = lexicon.of_length(size).unwrap_or_default();
        let mut deal = || match kind {
            PuzzleKind::Numbers => super::random(kind, size, random),
            PuzzleKind::Word => words::deal_from(lexicon, &listed, random).map(Puzzle::Word),
        };
        self.fill(|is_new| (0..tries).flat_map(|_| deal()).find(is_new))
    }

    fn scramble_in_turn(
        self,
        words: &[Scramble],
        par: Option<usize>,
        random: &mut Random,
    ) -> Result<()> {
        // Each swap can put a letter in its place, and the last swap places two.
        let is_long_enough = |word: &&Scramble| word.goal().len() > par.unwrap_or(0);
        let mut words: Vec<_> = words.iter().filter(is_long_enough).collect();
        if words.is_empty() {
            return Err(Error::WordsTooShort);
        }
        random.shuffle(&mut words);
        let mut turns = words.into_iter().cycle();
        self.fill(|is_new| match par {
            Some(par) => own_word_at_par(&mut turns, par, is_new, random),
            None => (turns.by_ref().take(TRIES))
                .flat_map(|word| words::scramble(&word.texts()[1], random))
                .map(Puzzle::Word)
                .find(is_new),
        })
    }

    fn fill(self, mut next: impl FnMut(&dyn Fn(&Puzzle) -> bool) -> Option<Puzzle>) -> Result<()> {
        if self.count > MAX_SET_TILES / self.size {
            return Err(Error::SetTooLarge);
        }
        // As text, a word takes a tenth of the memory that its tiles do.
        let mut dealt: HashSet<Box<str>> = HashSet::new();
        while dealt.len() < self.count {
            let puzzle = next(&|new| !dealt.contains(new.to_string().as_str()))
                .ok_or(Error::NoneFound(dealt.len()))?;
            dealt.insert(puzzle.to_string().into());
            (self.take)(puzzle);
        }
        Ok(())
    }
}
