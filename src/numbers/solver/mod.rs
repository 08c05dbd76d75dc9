//! Proves par. docs/par.md explains the method.
//!
//! A `plan` fixes the swaps and turns the rest into `errands`, whose shortest walk is known
//! exactly: the journeys plus the fewest `detours`. Plans are tried in order of their floor,
//! starting from the cheapest for each of the `endings`, until no floor is under the best length.

mod detours;
mod endings;
mod errands;
mod plan;
mod tour;

use super::{Board, Reversal};
use crate::search::Solution;
use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use {errands::Errands, plan::Plan};

/// A resumable search for the shortest solution of a board.
#[derive(Debug)]
pub struct Solver {
    best: Solution<Reversal>,
    waiting: BinaryHeap<Reverse<Plan>>,
    seen: BTreeSet<Plan>,
    /// How many plans fit in the memory budget.
    room: usize,
    /// The lowest floor of a plan that did not fit. Nothing above it can be proved.
    lowest_dropped: usize,
}

impl Solver {
    /// Solves the most promising plan, which is usually proof enough. Later steps stay within
    /// `memory` bytes.
    pub fn new(board: &Board, memory: usize) -> Self {
        let first = endings::cheapest_plans(board).min().expect("a Board can be solved");
        let moves = shortest_moves(&first, usize::MAX).expect("any length is under the maximum");
        // A plan is held twice, in collections that may be half empty.
        let plan_bytes = 4 * board.size() + 6 * size_of::<Plan>();
        let held = detours::working_bytes(board.size()) + 6 * moves.len();
        let mut solver = Self {
            best: Solution { moves, lower_bound: first.floor },
            waiting: BinaryHeap::new(),
            seen: BTreeSet::new(),
            room: memory.saturating_sub(held) / plan_bytes,
            lowest_dropped: usize::MAX,
        };
        if !solver.best.is_optimal() {
            endings::cheapest_plans(board).for_each(|plan| solver.consider(plan));
        }
        solver
    }

    /// The best solution and bound so far.
    pub fn best(&self) -> &Solution<Reversal> {
        &self.best
    }

    /// Whether par is proved, or the memory budget allows nothing more.
    pub fn is_finished(&self) -> bool {
        self.best.is_optimal() || self.waiting.is_empty()
    }

    /// Searches on for about `work` units, and returns how many it took.
    pub fn step(&mut self, work: u64) -> u64 {
        let mut done = 0;
        while done < work && !self.best.is_optimal() {
            let Some(Reverse(plan)) = self.waiting.pop() else { break };
            if let Some(moves) = shortest_moves(&plan, self.best.moves.len()) {
                self.best.offer(moves);
            }
            plan.neighbours(self.best.moves.len()).for_each(|next| self.consider(next));
            let next_floor = self.waiting.peek().map_or(usize::MAX, |next| next.0.floor);
            self.best.raise_bound(next_floor.min(self.lowest_dropped));
            done += plan.travel.len().pow(2) as u64;
        }
        done
    }

    fn consider(&mut self, plan: Plan) {
        if plan.floor >= self.best.moves.len() || self.seen.contains(&plan) {
            return;
        }
        if self.seen.len() < self.room {
            self.seen.insert(plan.clone());
            self.waiting.push(Reverse(plan));
        } else {
            self.lowest_dropped = self.lowest_dropped.min(plan.floor);
        }
    }
}

/// The shortest solution that follows `plan`, if it is shorter than `to_beat`.
fn shortest_moves(plan: &Plan, to_beat: usize) -> Option<Vec<Reversal>> {
    let errands = Errands::new(plan);
    let detours = detours::fewest_detours(&errands);
    (plan.floor + 2 * detours.len() < to_beat).then(|| plan.moves(&tour::walk(&errands, &detours)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::deal;
    use crate::random::Random;

    /// Gives each tile -3 to 3 extra laps and the gap -16 to 16, in every combination.
    fn brute_force(cheapest: &Plan, to_beat: usize) -> impl Iterator<Item = Plan> {
        let size = cheapest.travel.len() as u32;
        let travels = (0..7_i32.pow(size)).map(move |digits| -> Vec<i16> {
            let laps = (0..size).map(|slot| (digits / 7_i32.pow(slot) % 7 - 3) as i16);
            laps.zip(&cheapest.travel).map(|(laps, slots)| slots + laps * size as i16).collect()
        });
        (travels.filter(|travel| travel.iter().sum::<i16>() == 0))
            .map(|travel| Plan::new(travel.clone(), plan::count_swaps(&travel), cheapest.finish))
            .flat_map(|plan| (-16..=16).map(move |laps| plan.with_laps(laps * plan.lap_stride())))
            .filter(move |plan| plan.floor < to_beat)
    }

    #[test]
    fn neighbours_that_never_lower_the_floor_reach_every_plan() {
        let mut random = Random::new(1);
        for size in (3..=6).flat_map(|size| [size; 8]) {
            let board = deal(size, &mut random).unwrap();
            for cheapest in endings::cheapest_plans(&board) {
                let to_beat = cheapest.floor + 3 * size;
                let (mut reached, mut waiting) = (BTreeSet::new(), vec![cheapest.clone()]);
                while let Some(plan) = waiting.pop() {
                    if reached.insert(plan.clone()) {
                        waiting.extend(
                            plan.neighbours(to_beat).filter(|next| next.floor >= plan.floor),
                        );
                    }
                }
                assert_eq!(reached, brute_force(&cheapest, to_beat).collect(), "{board}");
            }
        }
    }
}
