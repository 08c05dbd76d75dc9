//! Two ways to steer a beam. Each does well on words where the other does badly.

use super::alignment::Alignment;
use super::jumps::Jumps;
use super::space::{Space, Spelling, unpack};
use crate::limits::MAX_LETTERS;
use crate::words::{Kind, Transformation};

/// How near a spelling is to the goal.
pub struct Rating {
    /// A guess, by which a beam keeps the lowest.
    pub rank: usize,
    /// No solution from here is shorter.
    pub lower_bound: usize,
}

pub trait Guide {
    /// Calls `rated` with the index and result of each move worth trying, and returns the work
    /// done. A move whose rank is `cut` or more may be left out.
    fn rate_moves(
        &self,
        space: &Space,
        from: Spelling,
        cut: usize,
        rated: impl FnMut(usize, Spelling, Rating),
    ) -> u64;

    /// A cheap solution, since a spelling with the best rank need not be the goal.
    fn finish(&self, space: &Space, from: Spelling) -> Vec<Transformation>;
}

/// Tries every move, and prefers few breakpoints.
#[derive(Debug)]
pub struct ByBreakpoints;

impl Guide for ByBreakpoints {
    fn rate_moves(
        &self,
        space: &Space,
        from: Spelling,
        cut: usize,
        mut rated: impl FnMut(usize, Spelling, Rating),
    ) -> u64 {
        let (play, most_mended) = (space.player(from), space.most_mended(from));
        let to_mend = (space.breakpoints(from) + 1).saturating_sub(cut.max(1));
        let mut work = space.moves.len() as u64 / 6;
        for (index, &step) in space.moves.iter().enumerate() {
            if most_mended(step) >= to_mend {
                let spelling = play(step);
                let rank = space.breakpoints(spelling);
                rated(index, spelling, Rating { rank, lower_bound: rank.div_ceil(4) });
                work += 3;
            }
        }
        if space.is_long() { work } else { space.full_rating_work() }
    }

    fn finish(&self, space: &Space, from: Spelling) -> Vec<Transformation> {
        space.greedy_solution(from)
    }
}

/// Tries the reversals and swaps that lower the jump cost, and leaves the inserts until last.
#[derive(Debug)]
pub struct ByJumps {
    jumps: Jumps,
    alignment: Alignment,
}

impl ByJumps {
    pub fn new(space: &Space) -> Self {
        let goal = unpack(space.goal);
        Self {
            jumps: Jumps::new(&goal, space.length),
            alignment: Alignment::new(&goal, space.length),
        }
    }

    fn rate(&self, space: &Space, spelling: Spelling) -> Rating {
        let row = unpack(spelling);
        let (cost, cost_back) = (self.jumps.cost(&row), self.jumps.cost_back(&row));
        let edits = self.alignment.edit_distance(&row, 0) + self.alignment.insert_distance(&row);
        // Each measure alone ties too often to choose by.
        let rank = cost + cost_back + edits + 2 * space.breakpoints(spelling);
        Rating { rank, lower_bound: cost.max(cost_back).div_ceil(2) }
    }
}

impl Guide for ByJumps {
    fn rate_moves(
        &self,
        space: &Space,
        from: Spelling,
        _cut: usize,
        mut rated: impl FnMut(usize, Spelling, Rating),
    ) -> u64 {
        let (row, play) = (unpack(from), space.player(from));
        let (changes, cost) = (self.jumps.changes(&row), self.jumps.cost(&row));
        let mut ends = [0; MAX_LETTERS];
        for (i, ends) in ends[..space.length].iter_mut().enumerate() {
            *ends = changes.hopeful_ends(i, space.length, cost.saturating_sub(1));
        }
        let mut work = space.moves.len() as u64 / 5;
        for (index, &step) in space.moves.iter().enumerate() {
            let Transformation { kind, i, j } = step;
            let is_gain = match kind {
                Kind::Swap => changes.replaced(i, row[j]) + changes.replaced(j, row[i]) < 2 * cost,
                Kind::MultipleSwap => ends[i] >> j & 1 == 1 && changes.reversed(i, j) < cost,
                Kind::Insert => false,
            };
            if is_gain {
                let spelling = play(step);
                rated(index, spelling, self.rate(space, spelling));
                work += 12;
            }
        }
        work
    }

    fn finish(&self, _: &Space, from: Spelling) -> Vec<Transformation> {
        self.alignment.inserts(&unpack(from))
    }
}
