//! Marking answers.

use super::answers::Answer;
use super::mark::Mark;
use super::reading::{Reader, Reading};
use crate::puzzle::{Move, Puzzle};
use crate::search::{DEFAULT_MEMORY, Solution};
use crate::solver::Solver;
use crate::text::{printable, trim};
use crate::words::{Counting, Splitter};
use std::collections::HashMap;

/// About a second. Counted in work, so that a table gets the same marks on every machine.
const WORK: u64 = 1000 * Solver::SLICE;
/// Enough of an unreadable puzzle to find it by.
const LONGEST_ECHO: usize = 200;

type Search = Box<dyn Fn(&Puzzle) -> Solution<Move>>;

/// Marks answers, and solves each puzzle only once.
pub struct Marker {
    reader: Reader,
    search: Search,
    solved: HashMap<String, Solution<Move>>,
}

impl Marker {
    /// A marker for answers whose word positions count this way. A link's always count from 1.
    pub fn new(counting: Counting, split: Splitter) -> Self {
        Self::with_memory(counting, split, DEFAULT_MEMORY)
    }

    /// The same, with a budget of `memory` bytes for each search.
    pub fn with_memory(counting: Counting, split: Splitter, memory: usize) -> Self {
        Self::with_search(counting, split, move |puzzle| {
            let mut solver = Solver::with_memory(puzzle, memory);
            solver.step(WORK);
            solver.best()
        })
    }

    /// The same, with another way to search for par.
    pub fn with_search(
        counting: Counting,
        split: Splitter,
        search: impl Fn(&Puzzle) -> Solution<Move> + 'static,
    ) -> Self {
        Self {
            reader: Reader { counting, split },
            search: Box::new(search),
            solved: HashMap::new(),
        }
    }

    /// Marks one answer. Whatever is wrong with it ends up in its mark.
    pub fn mark(&mut self, answer: &Answer) -> Mark {
        let (puzzle, Reading { verdict, game, remarks }) = self.reader.read(answer);
        let mut best = puzzle.as_ref().map(|puzzle| self.best(puzzle));
        if let (Some(best), Some(won)) = (&mut best, game.as_ref().filter(|game| game.is_solved()))
        {
            best.offer(won.played().to_vec());
        }
        let as_written = || printable(trim(&answer.puzzle), LONGEST_ECHO);
        Mark {
            name: answer.name.clone(),
            puzzle: puzzle.map_or_else(as_written, |puzzle| puzzle.to_string()),
            verdict,
            moves: game.as_ref().map(|game| game.played().len()),
            par: best.as_ref().and_then(Solution::par),
            game,
            best,
            remarks,
        }
    }

    /// The index of the first move that got no nearer the goal, if that can be proved.
    pub fn first_lost_move(&self, mark: &Mark) -> Option<usize> {
        let (mut game, par) = (mark.game.clone()?, mark.par?);
        let played = game.played().len();
        if mark.over_par() == Some(0) {
            return None;
        }
        // A move gains at most one, so ground once lost stays lost, and halving finds where.
        let (mut on_course, mut astray) = (0, played.min(par) + 1);
        while on_course + 1 < astray {
            let middle = on_course.midpoint(astray);
            game.go_to(middle).ok()?;
            match (self.search)(game.position()) {
                best if best.moves.len() <= par - middle => on_course = middle,
                best if best.lower_bound > par - middle => astray = middle,
                _ => return None,
            }
        }
        (on_course < played).then_some(on_course)
    }

    fn best(&mut self, puzzle: &Puzzle) -> Solution<Move> {
        self.solved.entry(puzzle.to_string()).or_insert_with(|| (self.search)(puzzle)).clone()
    }
}
