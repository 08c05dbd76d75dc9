//! One resumable solver for either puzzle.

use crate::puzzle::{Move, Puzzle};
use crate::search::{DEFAULT_MEMORY, Solution};
use crate::{numbers, words};

/// A search that runs in steps, so that its caller can stop it or show progress between them.
///
/// Work is counted in units of a few tens of nanoseconds, never by the clock, so the same steps
/// give the same answer on every machine.
#[derive(Debug)]
pub struct Solver(Either);

#[derive(Debug)]
enum Either {
    Numbers(numbers::Solver),
    Word(Box<words::Solver>),
}

impl Solver {
    /// Work that takes about a millisecond: a good amount to do between looks at a clock.
    pub const SLICE: u64 = 50_000;

    /// Finds a first solution at once. Later steps stay within 256 MB.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::with_memory(puzzle, DEFAULT_MEMORY)
    }

    /// The same, with a budget of `memory` bytes.
    pub fn with_memory(puzzle: &Puzzle, memory: usize) -> Self {
        Self(match puzzle {
            Puzzle::Numbers(board) => Either::Numbers(numbers::Solver::new(board, memory)),
            Puzzle::Word(scramble) => Either::Word(Box::new(words::Solver::new(scramble, memory))),
        })
    }

    /// Searches on for about `work` units, and returns how many it took.
    pub fn step(&mut self, work: u64) -> u64 {
        match &mut self.0 {
            Either::Numbers(solver) => solver.step(work),
            Either::Word(solver) => solver.step(work),
        }
    }

    /// Searches until it has finished or `go_on` says no, and returns the best so far.
    pub fn run_while(&mut self, mut go_on: impl FnMut() -> bool) -> Solution<Move> {
        while !self.is_finished() && go_on() {
            self.step(Self::SLICE);
        }
        self.best()
    }

    /// Whether par is proved, or the memory budget allows nothing more.
    pub fn is_finished(&self) -> bool {
        match &self.0 {
            Either::Numbers(solver) => solver.is_finished(),
            Either::Word(solver) => solver.is_finished(),
        }
    }

    /// The best solution and bound so far.
    pub fn best(&self) -> Solution<Move> {
        match &self.0 {
            Either::Numbers(solver) => solver.best().clone().map(Move::Numbers),
            Either::Word(solver) => solver.best().clone().map(Move::Word),
        }
    }
}

/// The best solution within `work` units. See [`Solver`] for more control.
pub fn solve(puzzle: &Puzzle, work: u64) -> Solution<Move> {
    let mut solver = Solver::new(puzzle);
    solver.step(work);
    solver.best()
}
