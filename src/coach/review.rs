//! Finds what each choice of a game wasted. The game need not be won.

use super::choice::Choice;
use super::hint::{Hint, MoveOrGesture};
use super::waste;
use crate::message::Message;
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::solver::Solver;

/// The work allowed on one position in each pass. Later passes skip the positions that are proved.
const PASSES: [u64; 3] = [Solver::SLICE, 40 * Solver::SLICE, 1000 * Solver::SLICE];

/// A choice that was kept, and how it compares with the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedChoice<'a> {
    pub choice: &'a Choice,
    /// Whether to show it on the ring.
    pub on_ring: bool,
    /// The extra moves that it is proved to have cost.
    pub cost: usize,
    /// Whether it may have cost more.
    pub is_estimate: bool,
    /// The best solution found from before it.
    pub best: Option<&'a Solution<Move>>,
    /// What would have cost less, if it cost anything.
    pub better: Option<Hint>,
    pub why: Option<Message>,
}

/// A position, with the best solution found from it.
type Searched = (Puzzle, Option<Solution<Move>>);

/// A resumable search for the cost of each choice. If it is stopped early, it may understate a
/// cost, but it never overstates one.
#[derive(Debug)]
pub struct Review {
    choices: Vec<Choice>,
    /// The position before each choice that was kept, and after the last.
    positions: Vec<Searched>,
    memory: usize,
    /// How many searches have ended, counting each pass over every position.
    searched: usize,
    search: Option<(Solver, u64)>,
}

impl Review {
    pub fn new(start: &Puzzle, choices: Vec<Choice>, memory: usize) -> Self {
        let reached = choices.iter().filter(|choice| !choice.is_taken_back).map(Choice::result);
        let positions = [start.clone()].into_iter().chain(reached).map(|position| (position, None));
        Self { positions: positions.collect(), choices, memory, searched: 0, search: None }
    }

    pub fn is_finished(&self) -> bool {
        self.searched == PASSES.len() * self.positions.len()
    }

    /// The share of positions whose distance from the goal is proved.
    pub fn progress(&self) -> f64 {
        let solutions = self.positions.iter().flat_map(|(_, best)| best);
        solutions.filter(|best| best.is_optimal()).count() as f64 / self.positions.len() as f64
    }

    /// Works for about a millisecond.
    pub fn step(&mut self) {
        let count = self.positions.len();
        let Some(&allowed) = PASSES.get(self.searched / count) else { return };
        let (position, known) = &mut self.positions[self.searched % count];
        if !known.as_ref().is_some_and(Solution::is_optimal) {
            let (solver, work) =
                self.search.get_or_insert_with(|| (Solver::with_memory(position, self.memory), 0));
            *work += solver.step(Solver::SLICE);
            let best = solver.best();
            let known = known.get_or_insert_with(|| best.clone());
            known.offer(best.moves);
            known.raise_bound(best.lower_bound);
            if !solver.is_finished() && *work < allowed {
                return;
            }
        }
        (self.search, self.searched) = (None, self.searched + 1);
    }

    /// The choices that were kept, in the order of play, as far as they are known. A gesture is
    /// shown on the ring, and so is every move of a board if `all_on_ring` is set.
    pub fn choices(&self, all_on_ring: bool) -> Vec<ReviewedChoice<'_>> {
        let kept: Vec<&Choice> =
            self.choices.iter().filter(|choice| !choice.is_taken_back).collect();
        let review = |index: usize| {
            let choice = kept[index];
            let is_gesture = matches!(choice.done, MoveOrGesture::Gesture(_));
            let ring = choice.ring.as_ref().filter(|_| all_on_ring || is_gesture);
            let (best, rest) =
                (self.positions[index].1.as_ref(), self.positions[index + 1].1.as_ref());
            let mut reviewed = ReviewedChoice {
                choice,
                on_ring: ring.is_some(),
                cost: 0,
                is_estimate: true,
                best,
                better: None,
                why: None,
            };
            let (Some(best), Some(rest)) = (best, rest) else { return reviewed };
            reviewed.cost =
                (choice.moves.len() + rest.lower_bound).saturating_sub(best.moves.len());
            reviewed.is_estimate = !(best.is_optimal() && rest.is_optimal());
            if reviewed.cost > 0 {
                reviewed.better = Hint::new(&choice.position, ring, &best.moves, false);
            }
            // A reason counts moves, so it needs both solutions to be the shortest.
            if reviewed.cost > 0 && !reviewed.is_estimate {
                let before = kept[..index].last().and_then(|earlier| earlier.moves.last());
                let after = kept.get(index + 1).and_then(|later| later.moves.first());
                let neighbours: Vec<Move> = before.into_iter().chain(after).copied().collect();
                reviewed.why = match ring {
                    Some(_) => waste::on_ring(choice, &best.moves, &rest.moves),
                    None => Some(waste::on_row(choice, &best.moves, &rest.moves, &neighbours)),
                };
            }
            reviewed
        };
        (0..kept.len()).map(review).collect()
    }

    /// Every choice with the moves that it wasted, which is none if it was taken back. There is
    /// no answer unless the game is won and every cost is proved.
    pub fn squares(&self) -> Option<Vec<(&Choice, usize)>> {
        let distances = self.positions.iter().map(|(_, best)| best.as_ref()?.par());
        let distances: Vec<usize> = distances.collect::<Option<_>>()?;
        let mut steps = distances.windows(2);
        let mut waste = |choice: &Choice| match choice.is_taken_back {
            true => Some(0),
            false => steps.next().map(|pair| choice.moves.len() + pair[1] - pair[0]),
        };
        let squares = self.choices.iter().map(|choice| Some((choice, waste(choice)?)));
        squares.collect::<Option<_>>().filter(|_| distances.last() == Some(&0))
    }
}

/// The indices of the choices that cost most, up to `count`, in the order of play.
pub fn costliest(choices: &[ReviewedChoice], count: usize) -> Vec<usize> {
    let mut costly: Vec<usize> = (0..choices.len()).filter(|&at| choices[at].cost > 0).collect();
    costly.sort_by_key(|&at| std::cmp::Reverse(choices[at].cost));
    costly.truncate(count);
    costly.sort_unstable();
    costly
}
