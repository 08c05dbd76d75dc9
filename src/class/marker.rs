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
pub(super) const LONGEST_ECHO: usize = 200;
/// A solution of 1,000 tiles takes megabytes, so only the latest are kept.
const MOST_MOVES_HELD: usize = 1_000_000;

/// The search that marking makes for a par, unless it is given another.
pub(crate) fn usual_search(puzzle: &Puzzle, memory: usize) -> Solution<Move> {
    let mut solver = Solver::with_memory(puzzle, memory);
    solver.step(WORK);
    solver.best()
}

type Search = Box<dyn Fn(&Puzzle) -> Solution<Move>>;

/// Marks answers, and remembers the puzzles that it has solved.
pub struct Marker {
    reader: Reader,
    search: Search,
    solved: HashMap<String, Solution<Move>>,
    moves_held: usize,
}

impl Marker {
    /// A marker for answers whose word positions count this way. A link's always count from 1.
    pub fn new(counting: Counting, split: Splitter) -> Self {
        Self::with_memory(counting, split, DEFAULT_MEMORY)
    }

    /// The same, with a budget of `memory` bytes for each search.
    pub fn with_memory(counting: Counting, split: Splitter, memory: usize) -> Self {
        Self::with_search(counting, split, move |puzzle| usual_search(puzzle, memory))
    }

    /// The same, with another way to search for par.
    pub fn with_search(
        counting: Counting,
        split: Splitter,
        search: impl Fn(&Puzzle) -> Solution<Move> + 'static,
    ) -> Self {
        Self {
            reader: Reader::new(counting, split),
            search: Box::new(search),
            solved: HashMap::new(),
            moves_held: 0,
        }
    }

    /// Marks one answer. Whatever is wrong with it ends up in its mark.
    pub fn mark(&mut self, answer: &Answer) -> Mark {
        let (puzzle, reading) = self.reader.read(answer);
        let (course, Reading { verdict, game, remarks, .. }) = (reading.course(), reading);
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
            remarks: remarks.iter().map(ToString::to_string).collect(),
            course,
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
        let key = puzzle.to_string();
        if let Some(known) = self.solved.get(&key) {
            return known.clone();
        }
        let best = (self.search)(puzzle);
        self.moves_held += best.moves.len();
        if self.moves_held > MOST_MOVES_HELD {
            (self.solved, self.moves_held) = (HashMap::new(), best.moves.len());
        }
        self.solved.insert(key, best.clone());
        best
    }
}
