//! Dealing a set of puzzles, or finding a par at which it can be dealt.

use crate::deal::{self, PuzzleSource};
use crate::error::Error;
use crate::limits::{MAX_PAGE_TILES, MAX_TABLE_ROWS};
use crate::numbers::Census;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::solver::{Solver, solve};
use crate::words::Lexicon;

/// Words beyond this par are slow to prove.
const HIGHEST_QUICK_WORD_PAR: usize = 4;

/// A set of different puzzles to deal. The same request always deals the same set.
#[derive(Clone, Debug)]
pub struct DealRequest {
    /// What to deal from.
    pub source: PuzzleSource,
    /// The par that every puzzle must have.
    pub par: Option<usize>,
    /// How many puzzles.
    pub count: usize,
    /// The seed.
    pub seed: u64,
}

/// Why a set was not dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}{}", advice(*.other_par, *.larger_board))]
#[non_exhaustive]
pub struct DealError {
    /// What stood in the way.
    pub reason: Error,
    /// A par at which the same request is known to be dealt in full.
    pub other_par: Option<usize>,
    /// If no par will do: the nearest size, and a par, that has enough boards.
    pub(crate) larger_board: Option<(usize, usize)>,
}

fn advice(other_par: Option<usize>, larger_board: Option<(usize, usize)>) -> String {
    match (other_par, larger_board) {
        (Some(par), _) => format!(" Par {par} can be dealt."),
        (None, Some((size, par))) => format!(" {size} tiles at par {par} can be dealt."),
        (None, None) => String::new(),
    }
}

impl DealRequest {
    /// Hands each puzzle to `take` as soon as it is dealt. A refusal may follow some of them.
    pub fn deal(&self, take: impl FnMut(Puzzle)) -> Result<(), DealError> {
        self.deal_from(Lexicon::ENGLISH, take)
    }

    /// The same, with the listed words of any language.
    pub(crate) fn deal_from(
        &self,
        lexicon: Lexicon,
        mut take: impl FnMut(Puzzle),
    ) -> Result<(), DealError> {
        self.deal_at(lexicon, self.par, &mut take).map_err(|reason| {
            let is_about_par = matches!(
                reason,
                Error::ParZero
                    | Error::ParTooHigh { .. }
                    | Error::WordsTooShort
                    | Error::TooFewBoards { .. }
                    | Error::NoneFound(_)
            );
            // Beyond a class's needs, the search for another par would keep the refusal waiting.
            let is_small = self.source.size() <= MAX_PAGE_TILES && self.count <= MAX_TABLE_ROWS;
            let refused = self.par.filter(|_| is_about_par && is_small);
            let other_par = refused.and_then(|par| self.par_nearest_to(lexicon, par));
            let is_stuck = is_about_par && is_small && other_par.is_none();
            DealError {
                reason,
                other_par,
                larger_board: is_stuck.then(|| self.larger_board()).flatten(),
            }
        })
    }

    fn deal_at(
        &self,
        lexicon: Lexicon,
        par: Option<usize>,
        take: &mut dyn FnMut(Puzzle),
    ) -> Result<(), Error> {
        deal::distinct(lexicon, &self.source, par, self.count, &mut Random::new(self.seed), take)
    }

    fn par_nearest_to(&self, lexicon: Lexicon, refused: usize) -> Option<usize> {
        /// How many pars are tried, since each that fails takes a while.
        const MOST_TRIES: usize = 4;
        let works =
            |&par: &usize| par != refused && self.deal_at(lexicon, Some(par), &mut drop).is_ok();
        let is_board = matches!(self.source, PuzzleSource::Sized(PuzzleKind::Numbers, _));
        if is_board && self.source.size() <= Census::MAX_SIZE {
            return self.nearest_in_census(self.source.size(), refused);
        }
        let usual = self.usual_par()?;
        // A board has three moves, and after the first only two lead anywhere new.
        let has_room = |&par: &usize| !is_board || par > 20 || 3 << (par - 1) >= self.count;
        let above = (refused + 1..usual).filter(has_room).take(MOST_TRIES);
        let near_usual = [usual, usual - 1, usual + 1, usual.saturating_sub(2)];
        let mut nearest = above.chain(near_usual).find(works)?;
        // Above the usual par, puzzles only get rarer, so halving finds where they run out.
        let size = self.source.size();
        let highest = if is_board { size * (size - 1) / 2 } else { HIGHEST_QUICK_WORD_PAR + 1 };
        // On a large board, each par that fails takes seconds.
        let most_failures = if size <= 16 { 2 } else { 1 };
        let (mut too_high, mut failures) = (refused.min(highest + 1), 0);
        while nearest + 1 < too_high && failures < most_failures {
            match nearest.midpoint(too_high) {
                par if works(&par) => nearest = par,
                par => (too_high, failures) = (par, failures + 1),
            }
        }
        Some(nearest)
    }

    fn nearest_in_census(&self, size: usize, wanted: usize) -> Option<usize> {
        let (mut census, mut full) = (Census::new(size).ok()?, Vec::new());
        while full.last().is_none_or(|&par| par < wanted) && census.advance() {
            full.extend((census.boards().len() >= self.count).then_some(census.par()));
        }
        full.into_iter().min_by_key(|par| par.abs_diff(wanted))
    }

    fn larger_board(&self) -> Option<(usize, usize)> {
        let PuzzleSource::Sized(PuzzleKind::Numbers, size) = self.source else { return None };
        let par_for = |size| Some((size, self.nearest_in_census(size, self.par.unwrap_or(1))?));
        (size + 1..=Census::MAX_SIZE).find_map(par_for)
    }

    /// The par of a middling puzzle, where there are the most to deal.
    fn usual_par(&self) -> Option<usize> {
        let mut pars = Vec::new();
        let mut judge = |puzzle: Puzzle| {
            let par = solve(&puzzle, 20 * Solver::SLICE).lower_bound.max(1);
            let is_word = puzzle.kind() == PuzzleKind::Word;
            pars.push(if is_word { par.min(HIGHEST_QUICK_WORD_PAR) } else { par });
        };
        let sample = self.count.clamp(1, 5);
        deal::distinct(
            Lexicon::ENGLISH,
            &self.source,
            None,
            sample,
            &mut Random::new(self.seed),
            &mut judge,
        )
        .ok()?;
        pars.sort_unstable();
        pars.get(pars.len() / 2).copied()
    }
}
