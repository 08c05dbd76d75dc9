//! Beams find short solutions, while a proof rules out shorter ones. See docs/par.md.

mod alignment;
mod ball;
mod beam;
mod deepening;
mod guide;
mod jumps;
mod meeting;
mod space;

use super::{Scramble, Transformation};
use crate::search::Solution;
use beam::Beam;
use deepening::Deepening;
use guide::{ByBreakpoints, ByJumps};
use meeting::Meeting;
use space::{Space, unpack};

/// Deepening never fills its memory, and some words would take it years. So that every search
/// ends, it stops after this much work for each byte of the budget: by default, a few minutes.
const WORK_A_BYTE: u64 = 32;

/// A part of the search cannot go on inside its memory budget.
#[derive(Debug)]
struct OutOfRoom;

#[derive(Debug)]
enum Method {
    BreakpointBeam(Beam),
    JumpBeam(Beam, Box<ByJumps>),
    Meeting(Meeting),
    Deepening(Box<Deepening>),
}

/// A method, and its share of the search.
#[derive(Debug)]
struct Part {
    method: Method,
    work: u64,
    /// The turn goes to the part whose work, times this, is least.
    handicap: u64,
}

/// A resumable search for the shortest solution of a scramble.
#[derive(Debug)]
pub struct Solver {
    space: Space,
    best: Solution<Transformation>,
    memory: usize,
    /// Each is dropped when it runs out of room.
    parts: Vec<Part>,
}

impl Solver {
    /// Finds a first solution at once. Later steps stay within `memory` bytes.
    pub fn new(puzzle: &Scramble, memory: usize) -> Self {
        let space = Space::new(puzzle);
        let moves = space.greedy_solution(space.start);
        let mut best = Solution { moves, lower_bound: space.floor(space.start) };
        let part = |method, handicap| Part { method, work: 0, handicap };
        let beam = || Beam::new(&space, 1);
        let parts = if space.is_long() {
            let deepening = Deepening::new(&space);
            best.raise_bound(deepening.lower_bound(&unpack(space.start)));
            vec![
                part(Method::BreakpointBeam(beam()), 6),
                part(Method::JumpBeam(beam(), Box::new(ByJumps::new(&space))), 3),
                part(Method::Deepening(Box::new(deepening)), 1),
            ]
        } else {
            vec![
                part(Method::BreakpointBeam(beam()), 4),
                part(Method::Meeting(Meeting::new(&space)), 1),
            ]
        };
        Self { space, best, memory, parts }
    }

    /// The best solution and bound so far.
    pub fn best(&self) -> &Solution<Transformation> {
        &self.best
    }

    /// Whether par is proved, or the memory budget allows nothing more.
    pub fn is_finished(&self) -> bool {
        self.best.is_optimal() || self.parts.is_empty()
    }

    /// Searches on for about `work` units, and returns how many it took.
    pub fn step(&mut self, work: u64) -> u64 {
        let mut done = 0;
        while !self.is_finished() && done < work {
            let lead = |&index: &usize| self.parts[index].work * self.parts[index].handicap;
            let due = (0..self.parts.len()).min_by_key(lead).expect("a part is left");
            match self.advance(due) {
                Ok(work) => {
                    self.parts[due].work += work;
                    done += work;
                }
                Err(OutOfRoom) => _ = self.parts.remove(due),
            }
        }
        done
    }

    fn advance(&mut self, index: usize) -> Result<u64, OutOfRoom> {
        let Self { space, best, memory, parts } = self;
        let beam_room = match parts.len() {
            1 => *memory,
            _ if space.is_long() => *memory / 2,
            // Meeting in the middle needs most of the memory.
            _ => *memory / 8,
        };
        let part = &mut parts[index];
        match &mut part.method {
            Method::BreakpointBeam(beam) => beam.advance(space, &ByBreakpoints, best, beam_room),
            Method::JumpBeam(beam, guide) => beam.advance(space, &**guide, best, beam_room),
            Method::Meeting(meeting) => meeting.advance(space, best, *memory - *memory / 8),
            Method::Deepening(_) if part.work / WORK_A_BYTE >= *memory as u64 => Err(OutOfRoom),
            Method::Deepening(deepening) => Ok(deepening.advance(space, best)),
        }
    }
}
