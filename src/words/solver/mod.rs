//! Finds short solutions with a `beam`, while a `prover` rules out shorter ones. See docs/par.md.

mod ball;
mod beam;
mod prover;
mod space;

use super::{Scramble, Transformation};
use crate::search::Solution;
use {beam::Beam, prover::Prover, space::Space};

/// Up to this length the proof always ends soon, so it gets most of the effort.
const PROVABLE_LETTERS: usize = 12;

/// A part of the search cannot go on inside its memory budget.
#[derive(Debug)]
struct OutOfRoom;

/// A resumable search for the shortest solution of a scramble.
#[derive(Debug)]
pub struct Solver {
    space: Space,
    best: Solution<Transformation>,
    memory: usize,
    /// Each of these is dropped when it runs out of memory.
    beam: Option<Beam>,
    prover: Option<Prover>,
    beam_work: u64,
    prover_work: u64,
}

impl Solver {
    /// Finds a first solution at once. Later steps stay within `memory` bytes.
    pub fn new(puzzle: &Scramble, memory: usize) -> Self {
        let space = Space::new(puzzle);
        let moves = space.greedy_solution(space.start);
        Self {
            best: Solution { moves, lower_bound: space.floor(space.start) },
            memory,
            beam: Some(Beam::new(&space, 1)),
            prover: Some(Prover::new(&space)),
            beam_work: 0,
            prover_work: 0,
            space,
        }
    }

    /// The best solution and bound so far.
    pub fn best(&self) -> &Solution<Transformation> {
        &self.best
    }

    /// Whether par is proved, or the memory budget allows nothing more.
    pub fn is_finished(&self) -> bool {
        self.best.is_optimal() || (self.beam.is_none() && self.prover.is_none())
    }

    /// Searches on for about `work` units, and returns how many it took.
    pub fn step(&mut self, work: u64) -> u64 {
        let before = self.beam_work + self.prover_work;
        let prover_share = if self.space.length <= PROVABLE_LETTERS { 4 } else { 1 };
        while !self.is_finished() && self.beam_work + self.prover_work - before < work {
            let beam_is_due =
                self.beam.is_some() && self.beam_work * prover_share <= self.prover_work;
            if beam_is_due || self.prover.is_none() { self.widen() } else { self.prove() }
        }
        self.beam_work + self.prover_work - before
    }

    fn widen(&mut self) {
        // While there is hope of a proof, most of the memory is kept for it.
        let room = if self.prover.is_some() { self.memory / 8 } else { self.memory };
        match self.beam.as_mut().map(|beam| beam.advance(&self.space, &mut self.best, room)) {
            Some(Ok(work)) => self.beam_work += work,
            _ => self.beam = None,
        }
    }

    fn prove(&mut self) {
        let room = self.memory - self.memory / 8;
        match self.prover.as_mut().map(|prover| prover.advance(&self.space, &mut self.best, room)) {
            Some(Ok(work)) => self.prover_work += work,
            _ => self.prover = None,
        }
    }
}
