//! A lower bound from spelling a row by a walk along the goal, with jumps and edits.
//!
//! The walk stands in a gap of the goal and faces one way. Passing over the row's next letter is
//! free. A jump to any gap and direction costs 1, as does a wrong, extra or missing letter. One
//! move is worth at most 2 of these. A swap or an insert adds two edits to the walk. A reversal
//! adds a jump to where the walk finishes the reversed span, which it retraces backwards, and a jump
//! back. For example, `nalpte` costs 3 against `planet`, so it needs at least 2 moves.
//!
//! A jump puts every place within 1 of the cheapest, so only the least cost and the set of places
//! that have it are kept, in one 64-bit word.

use super::space::{Row, SYMBOLS};
use crate::limits::MAX_LETTERS;
use std::hint::select_unpredictable;

/// The cheapest walks that spell some letters. A jump takes them anywhere else for 1 more.
#[derive(Clone, Copy, Debug, Default)]
struct Walks {
    cost: usize,
    /// Where they stand: bit `g` faces right in gap `g`, and bit `63 - g` faces left in it.
    /// A step ahead is therefore a shift up, and turning round reverses the bits.
    places: u64,
}

impl Walks {
    fn turned(self) -> Self {
        Self { places: self.places.reverse_bits(), ..self }
    }

    /// The cost of joining these walks to those that spell the rest of the row.
    fn join(self, rest: Self) -> usize {
        self.cost + rest.cost + usize::from(self.places & rest.places == 0)
    }
}

/// A goal, ready to be walked along.
#[derive(Debug)]
pub struct Jumps {
    goal: Row,
    length: usize,
    /// For each letter, the places that face it.
    facing: [u64; SYMBOLS],
    everywhere: u64,
}

impl Jumps {
    pub fn new(goal: &Row, length: usize) -> Self {
        let mut facing = [0; SYMBOLS];
        for (index, &letter) in goal[..length].iter().enumerate() {
            facing[usize::from(letter)] |= 1 << index | 1 << (62 - index);
        }
        let gaps: u64 = (2 << length) - 1;
        Self { goal: *goal, length, facing, everywhere: gaps | gaps.reverse_bits() }
    }

    fn spell(&self, Walks { cost, places }: Walks, letter: u8) -> Walks {
        let facing = self.facing[usize::from(letter) % SYMBOLS];
        let free = (places & facing) << 1;
        // Stay for an extra letter, step over a wrong one, or jump to the right one.
        let paid = (places | (places | facing) << 1) & self.everywhere;
        let places = select_unpredictable(free == 0, paid, free);
        Walks { cost: cost + usize::from(free == 0), places }
    }

    fn start(&self) -> Walks {
        Walks { cost: 0, places: 1 }
    }

    fn end(&self) -> Walks {
        Walks { cost: 0, places: 1 << self.length }
    }

    /// The cost of the cheapest walk from the goal's start to its end that spells `row`.
    pub fn cost(&self, row: &Row) -> usize {
        let letters = row[..self.length].iter();
        letters.fold(self.start(), |walks, &letter| self.spell(walks, letter)).join(self.end())
    }

    /// The same with the roles exchanged, which is as good a bound and often a different one.
    pub fn cost_back(&self, row: &Row) -> usize {
        Self::new(row, self.length).cost(&self.goal)
    }

    /// Prepares to cost many changes to one row.
    pub fn changes<'a>(&'a self, row: &'a Row) -> Changes<'a> {
        let (mut before, mut after) = ([self.start(); MAX_LETTERS], [self.end(); MAX_LETTERS]);
        let mut backwards = self.end().turned();
        for (i, j) in (1..self.length).zip((1..self.length).rev()) {
            before[i] = self.spell(before[i - 1], row[i - 1]);
            backwards = self.spell(backwards, row[j]);
            after[j - 1] = backwards.turned();
        }
        Changes { jumps: self, row, before, after }
    }
}

/// The walks that spell a row before each of its letters, and after it.
pub struct Changes<'a> {
    jumps: &'a Jumps,
    row: &'a Row,
    before: [Walks; MAX_LETTERS],
    after: [Walks; MAX_LETTERS],
}

impl Changes<'_> {
    /// The cost of the row with `letter` at position `i`.
    pub fn replaced(&self, i: usize, letter: u8) -> usize {
        self.jumps.spell(self.before[i], letter).join(self.after[i])
    }

    /// The cost of the row with its letters from `i` to `j` reversed.
    pub fn reversed(&self, i: usize, j: usize) -> usize {
        let spell = |walks, &letter| self.jumps.spell(walks, letter);
        self.row[i..=j].iter().rev().fold(self.before[i], spell).join(self.after[j])
    }

    /// A bit for each `j` below `end` for which `reversed(i, j)` may be within `limit`.
    ///
    /// With free ends, a span costs the same either way round. So one pass bounds every `j`.
    pub fn hopeful_ends(&self, i: usize, end: usize, limit: usize) -> u32 {
        let mut span = Walks { cost: 0, places: self.jumps.everywhere };
        let (before, mut ends) = (self.before[i].turned(), 0);
        for (j, (&letter, after)) in (i..).zip(self.row[i..end].iter().zip(&self.after[i..end])) {
            span = self.jumps.spell(span, letter);
            ends |= u32::from(span.join(before) + after.cost <= limit) << j;
        }
        ends
    }
}
