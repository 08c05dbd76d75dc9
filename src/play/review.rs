//! After a game: how far from the goal each move left the player, and which moves lost ground.

use super::game::Game;
use crate::coach::{Reason, first_reason, wording};
use crate::puzzle::{Move, Puzzle};
use crate::solver::Solver;

/// The work allowed on one position in each pass: a glance at all, then a long look at the rest.
const PASSES: [u64; 3] = [Solver::SLICE, 40 * Solver::SLICE, 1000 * Solver::SLICE];

/// One position of a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The length of the best known way to the goal.
    pub distance: usize,
    /// Whether that is proved to be the shortest.
    pub proved: bool,
    /// The move played from here. The last position has none.
    pub played: Option<Move>,
    /// A move that gets nearer the goal, if the played move provably did not.
    pub better: Option<Move>,
}

/// A [`Stage`], with what it takes to learn from it and try it again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The figures and moves.
    pub stage: Stage,
    /// The position.
    pub position: Puzzle,
    /// Why the stage's better move was better, if it has one.
    pub why: Option<String>,
}

#[derive(Clone, Copy, Debug)]
struct Bounds {
    at_least: usize,
    at_most: usize,
    /// The first move of a way that takes `at_most` moves.
    way: Option<Move>,
}

/// A resumable review, which has an answer at any point.
#[derive(Debug)]
pub struct Review {
    game: Game,
    moves: Vec<Move>,
    bounds: Vec<Bounds>,
    /// For each position where a search found a shorter way, the reason for its first step.
    reasons: Vec<Option<Reason>>,
    memory: usize,
    pass: usize,
    /// The search on the game's position, and the work that it has had.
    search: Option<(Solver, u64)>,
}

impl Review {
    /// Starts reviewing a game that is won. Each search may use `memory` bytes.
    pub fn new(game: &Game, memory: usize) -> Option<Self> {
        let moves = game.played().to_vec();
        let as_played = |index| Bounds {
            at_least: 0,
            at_most: moves.len() - index,
            way: moves.get(index).copied(),
        };
        let bounds = (0..=moves.len()).map(as_played).collect();
        game.is_solved().then(|| Self {
            game: game.clone(),
            reasons: vec![None; moves.len() + 1],
            moves,
            bounds,
            memory,
            pass: 0,
            search: None,
        })
    }

    /// Whether more steps could change anything.
    pub fn is_finished(&self) -> bool {
        self.pass == PASSES.len()
    }

    /// The share of positions whose distance is proved.
    pub fn progress(&self) -> f64 {
        let proved = self.bounds.iter().filter(|bounds| bounds.at_least == bounds.at_most).count();
        proved as f64 / self.bounds.len() as f64
    }

    /// Works for about a millisecond, from the end of the game towards its start.
    pub fn step(&mut self) {
        let index = self.game.played().len();
        let (Some(&allowed), known) = (PASSES.get(self.pass), &mut self.bounds[index]) else {
            return;
        };
        if known.at_least < known.at_most {
            let (solver, work) = self
                .search
                .get_or_insert_with(|| (Solver::with_memory(self.game.position(), self.memory), 0));
            *work += solver.step(Solver::SLICE);
            let best = solver.best();
            known.at_least = known.at_least.max(best.lower_bound);
            if best.moves.len() < known.at_most {
                (known.at_most, known.way) = (best.moves.len(), best.moves.first().copied());
                self.reasons[index] =
                    known.way.and_then(|_| first_reason(self.game.position(), &best.moves).ok());
            }
            if !solver.is_finished() && *work < allowed {
                return;
            }
        }
        self.search = None;
        self.pass += usize::from(index == 0);
        let next = index.checked_sub(1).unwrap_or(self.moves.len());
        self.game.go_to(next).expect("the index is within the game");
    }

    /// Every position from the start to the goal, as far as it is known.
    pub fn stages(&self) -> Vec<Stage> {
        let bounds = self.tightened();
        (0..bounds.len()).map(|index| self.stage(&bounds, index)).collect()
    }

    /// The same stages, each with its position and the coach's reason.
    pub fn moments(&self) -> impl Iterator<Item = Moment> {
        let (bounds, mut position) = (self.tightened(), self.game.start().clone());
        (0..bounds.len()).map(move |index| {
            let stage = self.stage(&bounds, index);
            let why = stage.better.map(|_| self.why(&bounds, index, &position));
            let moment = Moment { stage, position: position.clone(), why };
            if let Some(played) = stage.played {
                position.play(played).expect("the move was checked when it was first played");
            }
            moment
        })
    }

    fn stage(&self, bounds: &[Bounds], index: usize) -> Stage {
        let here = bounds[index];
        Stage {
            distance: here.at_most,
            proved: here.at_least == here.at_most,
            played: self.moves.get(index).copied(),
            better: bounds
                .get(index + 1)
                .filter(|next| next.at_least >= here.at_most)
                .and(here.way),
        }
    }

    /// Why the move from a position that has a better one lost ground.
    fn why(&self, bounds: &[Bounds], index: usize, position: &Puzzle) -> String {
        let (here, next) = (bounds[index], bounds[index + 1]);
        let purpose = match &self.reasons[index] {
            Some(reason) if here.at_most == self.bounds[index].at_most => {
                wording::contrast(position, self.moves[index], reason)
            }
            // A way that no search found here comes from the position before.
            _ => "takes back the move before".into(),
        };
        let at_least = if next.at_least == next.at_most { "" } else { " or more" };
        match here.at_most - 1 {
            0 => "It solves the puzzle at once.".into(),
            left => format!(
                "It {purpose}. That leaves {}, not {}{at_least}.",
                wording::count(left, "move"),
                next.at_least
            ),
        }
    }

    fn tightened(&self) -> Vec<Bounds> {
        let mut bounds = self.bounds.clone();
        // One move changes the distance by at most one, so neighbours bound each other.
        let back =
            self.moves.iter().enumerate().map(|(index, step)| (index + 1, index, step.inverse()));
        let onward =
            self.moves.iter().enumerate().rev().map(|(index, &step)| (index, index + 1, step));
        for (from, to, step) in back.chain(onward) {
            bounds[from].at_least =
                bounds[from].at_least.max(bounds[to].at_least.saturating_sub(1));
            if bounds[to].at_most + 1 < bounds[from].at_most {
                (bounds[from].at_most, bounds[from].way) = (bounds[to].at_most + 1, Some(step));
            }
        }
        bounds
    }
}
