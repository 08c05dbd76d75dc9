//! Dealing a teacher's order, or finding a par at which it can be dealt.

use crate::deal::{self, Stock};
use crate::error::Error;
use crate::limits::{MAX_PAGE_TILES, MAX_TABLE_ROWS};
use crate::numbers::Census;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::solver::{Solver, solve};
use crate::words::Scramble;
use std::collections::HashSet;

/// A set of different puzzles to deal. The same order always deals the same set.
#[derive(Clone, Debug)]
pub struct Order {
    /// What to deal from.
    pub stock: Stock,
    /// The par that every puzzle must have.
    pub par: Option<usize>,
    /// How many puzzles.
    pub count: usize,
    /// The seed.
    pub seed: u64,
}

/// Why an order was not dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}{}", .other_par.map(|par| format!(" Par {par} can be dealt.")).unwrap_or_default())]
#[non_exhaustive]
pub struct Refusal {
    /// What stood in the way.
    pub reason: Error,
    /// A par at which the same order is known to be dealt in full.
    pub other_par: Option<usize>,
}

impl Order {
    /// Hands each puzzle to `take` as soon as it is dealt. A refusal may follow some of them.
    pub fn deal(&self, mut take: impl FnMut(Puzzle)) -> Result<(), Refusal> {
        self.deal_at(self.par, &mut take).map_err(|reason| {
            let is_about_par = matches!(
                reason,
                Error::NoSuchPar(_) | Error::TooFewBoards { .. } | Error::NoneFound(_)
            );
            // Beyond a class's needs, the search for another par would keep the refusal waiting.
            let is_small = self.stock.size() <= MAX_PAGE_TILES && self.count <= MAX_TABLE_ROWS;
            let refused = self.par.filter(|_| is_about_par && is_small);
            Refusal { reason, other_par: refused.and_then(|par| self.par_other_than(par)) }
        })
    }

    /// The teacher's own words that none of the dealt puzzles spells.
    pub fn unused_words<'a>(&self, dealt: impl Iterator<Item = &'a Puzzle>) -> Vec<String> {
        let Stock::Words(words, _) = &self.stock else { return Vec::new() };
        let goal_of = |puzzle: &'a Puzzle| match puzzle {
            Puzzle::Word(word) => Some(word.goal()),
            Puzzle::Numbers(_) => None,
        };
        let used: HashSet<_> = dealt.filter_map(goal_of).collect();
        words
            .iter()
            .filter(|word| !used.contains(word.goal()))
            .map(Scramble::written_goal)
            .collect()
    }

    fn deal_at(&self, par: Option<usize>, take: &mut dyn FnMut(Puzzle)) -> Result<(), Error> {
        deal::one_by_one(&self.stock, par, self.count, &mut Random::new(self.seed), take)
    }

    fn par_other_than(&self, refused: usize) -> Option<usize> {
        match self.stock {
            Stock::Sized(PuzzleKind::Numbers, size) if size <= Census::MAX_SIZE => {
                let (mut census, mut full) = (Census::new(size).ok()?, Vec::new());
                while census.advance() {
                    full.extend((census.boards().len() >= self.count).then_some(census.par()));
                }
                full.into_iter().min_by_key(|par| par.abs_diff(refused))
            }
            _ => {
                let usual = self.usual_par()?;
                let mut near = [usual, usual - 1, usual + 1, usual.saturating_sub(2)].into_iter();
                near.find(|&par| par != refused && self.deal_at(Some(par), &mut drop).is_ok())
            }
        }
    }

    /// The par of a middling puzzle, where there are the most to deal.
    fn usual_par(&self) -> Option<usize> {
        /// Words beyond this par are slow to prove.
        const HIGHEST_QUICK_WORD_PAR: usize = 4;
        let mut pars = Vec::new();
        let mut judge = |puzzle: Puzzle| {
            let par = solve(&puzzle, 20 * Solver::SLICE).lower_bound.max(1);
            let is_word = puzzle.kind() == PuzzleKind::Word;
            pars.push(if is_word { par.min(HIGHEST_QUICK_WORD_PAR) } else { par });
        };
        let sample = self.count.clamp(1, 5);
        deal::one_by_one(&self.stock, None, sample, &mut Random::new(self.seed), &mut judge)
            .ok()?;
        pars.sort_unstable();
        pars.get(pars.len() / 2).copied()
    }
}
