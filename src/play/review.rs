//! After a game: how far from the goal each move left the player, and which moves lost ground.

use super::game::Game;
use crate::puzzle::Move;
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
        let stage = |(index, here): (usize, &Bounds)| Stage {
            distance: here.at_most,
            proved: here.at_least == here.at_most,
            played: self.moves.get(index).copied(),
            better: bounds
                .get(index + 1)
                .filter(|next| next.at_least >= here.at_most)
                .and(here.way),
        };
        bounds.iter().enumerate().map(stage).collect()
    }
}
