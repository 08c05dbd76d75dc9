//! A game as the choices that its player made, each with what it cost. It need not be won.

use super::hint::{Hint, MoveOrGesture};
use super::{gestures, tiles};
use crate::error::Result;
use crate::message::{Message, message};
use crate::numbers::Ring;
use crate::numbers::gesture::Gesture;
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::solver::Solver;
use crate::words::Kind;

/// The work allowed on one position in each pass. Later passes skip the positions that are proved.
const PASSES: [u64; 3] = [Solver::SLICE, 40 * Solver::SLICE, 1000 * Solver::SLICE];

/// One drag, walk or move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// How many moves came before it.
    pub after: usize,
    /// How many moves it took.
    pub length: usize,
    pub position: Puzzle,
    pub ring: Option<Ring>,
    pub done: MoveOrGesture,
    /// The extra moves that it is proved to have cost.
    pub cost: usize,
    /// Whether it may have cost more.
    pub is_estimate: bool,
    /// What would have cost less, if it cost anything.
    pub better: Option<Hint>,
}

/// A position, with the best solution found from it.
type Searched = (Puzzle, Option<Solution<Move>>);

/// A resumable search for the cost of each choice. If it is stopped early, it may understate a
/// cost, but it never overstates one.
#[derive(Debug)]
pub struct Review {
    choices: Vec<Choice>,
    /// The position before each choice and after the last.
    positions: Vec<Searched>,
    memory: usize,
    /// How many searches have ended, counting each pass over every position.
    searched: usize,
    search: Option<(Solver, u64)>,
}

impl Review {
    /// Cuts a game into gestures if it is shown `on_ring`, and otherwise into moves. A gesture is
    /// known to have begun or ended after each number of moves in `edges`.
    pub fn new(
        start: &Puzzle,
        moves: &[Move],
        on_ring: bool,
        edges: &[usize],
        memory: usize,
    ) -> Result<Self> {
        let mut ring = match start {
            Puzzle::Numbers(board) if on_ring => Some(Ring::as_drawn(board)),
            _ => None,
        };
        let actions: Vec<(MoveOrGesture, usize)> = match &ring {
            Some(ring) => (gestures::as_played(ring, &tiles::reversals(moves)?, edges).into_iter())
                .map(|(gesture, length)| (MoveOrGesture::Gesture(gesture), length))
                .collect(),
            None => moves.iter().map(|&step| (MoveOrGesture::Move(step), 1)).collect(),
        };
        let (mut position, mut choices, mut after) = (start.clone(), Vec::new(), 0);
        for (done, length) in actions {
            choices.push(Choice {
                after,
                length,
                position: position.clone(),
                ring: ring.clone(),
                done,
                cost: 0,
                is_estimate: true,
                better: None,
            });
            for &step in &moves[after..after + length] {
                position.play(step)?;
                if let (Some(ring), Move::Numbers(reversal)) = (&mut ring, step) {
                    ring.play(reversal);
                }
            }
            after += length;
        }
        let reached = choices.iter().map(|choice| choice.position.clone()).chain([position]);
        let positions = reached.map(|position| (position, None)).collect();
        Ok(Self { choices, positions, memory, searched: 0, search: None })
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

    /// Every choice in the order of play, as far as it is known.
    pub fn choices(&self) -> Vec<Choice> {
        let judge = |(choice, positions): (&Choice, &[Searched])| {
            let [(_, Some(before)), (_, Some(after))] = positions else { return choice.clone() };
            let cost = (choice.length + after.lower_bound).saturating_sub(before.moves.len());
            let better = || Hint::new(&choice.position, choice.ring.as_ref(), &before.moves, false);
            Choice {
                cost,
                is_estimate: !(before.is_optimal() && after.is_optimal()),
                better: (cost > 0).then(better).flatten(),
                ..choice.clone()
            }
        };
        self.choices.iter().zip(self.positions.windows(2)).map(judge).collect()
    }
}

/// The indices of the choices that cost most, up to `count`, in the order of play.
pub fn costliest(choices: &[Choice], count: usize) -> Vec<usize> {
    let mut costly: Vec<usize> = (0..choices.len()).filter(|&at| choices[at].cost > 0).collect();
    costly.sort_by_key(|&at| std::cmp::Reverse(choices[at].cost));
    costly.truncate(count);
    costly.sort_unstable();
    costly
}

impl Choice {
    /// What the player did.
    pub fn what_was_done(&self) -> Message {
        match self.done {
            MoveOrGesture::Gesture(Gesture::Carry { tile, places }) => {
                message!("choice-carried", tile = tile, count = places.unsigned_abs())
            }
            MoveOrGesture::Gesture(Gesture::Walk(_)) => message!("choice-walked"),
            MoveOrGesture::Gesture(Gesture::Home) => message!("choice-walked-home"),
            MoveOrGesture::Move(Move::Numbers(reversal)) => {
                message!("choice-reversed", name = reversal.key().to_string())
            }
            MoveOrGesture::Move(Move::Word(step)) => {
                let (from, to) = (step.i + 1, step.j + 1);
                match step.kind {
                    Kind::Swap => message!("choice-swapped", from = from, to = to),
                    Kind::Insert => message!("choice-inserted", from = from, to = to),
                    Kind::MultipleSwap => message!("choice-reversed-letters", from = from, to = to),
                }
            }
        }
    }

    /// Why the better choice was better, where there is a plain reason.
    pub fn why(&self) -> Option<Message> {
        let better = self.better.as_ref()?;
        let (Some(ring), MoveOrGesture::Gesture(done), MoveOrGesture::Gesture(instead)) =
            (&self.ring, self.done, better.action)
        else {
            return better.aside.clone();
        };
        let price = |gesture| ring.moves_of(gesture).map_or(0, |moves| moves.len());
        Some(match (done, instead) {
            _ if better.aside.is_some() => return better.aside.clone(),
            (Gesture::Home, Gesture::Home) => message!("why-shorter-home"),
            (_, Gesture::Home) => message!("why-in-order"),
            _ if self.length >= price(done) + self.cost => message!("why-detour"),
            (_, Gesture::Walk(_)) => message!("why-gap-first"),
            (Gesture::Carry { tile: moved, .. }, Gesture::Carry { tile, .. }) if moved == tile => {
                message!("why-other-place", tile = tile)
            }
            (_, Gesture::Carry { tile, places }) if price(instead) < 2 * places.unsigned_abs() => {
                message!("why-at-gap", tile = tile)
            }
            (_, Gesture::Carry { tile, .. }) => message!("why-other-tile", tile = tile),
        })
    }
}
