//! The mark that one answer gets.

use super::answers::Answer;
use super::reading::{Reader, Reading};
use super::remark::Remark;
use crate::play::game::Game;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::search::Solution;
use crate::solver::Solver;
use crate::words::Counting;

/// About a second. It is counted in work, so that a table gets the same marks on every machine.
const WORK: u64 = 1000 * Solver::SLICE;

/// What became of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its moves end at the goal.
    Solved,
    /// It was read, and does not solve its puzzle.
    NotSolved,
    /// It, or its puzzle, could not be read. It may yet be right.
    Unreadable,
    /// Nothing was handed in.
    Missing,
}

impl Verdict {
    /// The name used in CSV and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::NotSolved => "not_solved",
            Self::Unreadable => "unreadable",
            Self::Missing => "missing",
        }
    }
}

/// One marked answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The verdict.
    pub verdict: Verdict,
    /// How many moves were played.
    pub moves: Option<usize>,
    /// Par, if it is proved.
    pub par: Option<usize>,
    /// The answer, played out.
    pub(crate) game: Option<Game>,
    /// The best that is known of the puzzle.
    pub(crate) best: Solution<Move>,
    /// Where the answer ends, if that is not at the goal.
    pub(crate) course: Vec<Remark>,
    pub(crate) remarks: Vec<Remark>,
}

/// Marks one answer: moves, rows, a replay link or a hand-in. `search` looks for the puzzle's par.
pub fn check(
    puzzle: &Puzzle,
    answer: &str,
    counting: Counting,
    search: impl FnOnce(&Puzzle) -> Solution<Move>,
) -> Mark {
    let (_, reading) = Reader::new(counting).read(&Answer::new(&puzzle.to_string(), answer));
    let (course, Reading { verdict, game, remarks, .. }) = (reading.course(), reading);
    let mut best = search(puzzle);
    if let Some(won) = game.as_ref().filter(|game| game.is_solved()) {
        best.offer(won.played().to_vec());
    }
    let moves = game.as_ref().map(|game| game.played().len());
    Mark { verdict, moves, par: best.par(), game, best, course, remarks }
}

impl Mark {
    /// All that a teacher should know besides the figures.
    pub fn note(&self) -> String {
        super::remark::in_english(&self.all_remarks())
    }

    pub(crate) fn all_remarks(&self) -> Vec<Remark> {
        self.course.iter().chain(&self.remarks).cloned().chain(self.unproved()).collect()
    }

    /// The bounds on par, if it is not proved.
    pub(crate) fn unproved(&self) -> Option<Remark> {
        let (found, least) = (self.best.moves.len(), self.best.lower_bound);
        (found != least).then_some(Remark::Unproved { found, least })
    }
}

/// The search that marking makes for a par, unless it is given another.
pub fn usual_search(puzzle: &Puzzle, memory: usize) -> Solution<Move> {
    let mut solver = Solver::with_memory(puzzle, memory);
    solver.step(WORK);
    solver.best()
}

/// A position as a person writes it, without its goal.
pub(super) fn row_of(position: &Puzzle) -> String {
    position.tiles().join(if position.kind() == PuzzleKind::Numbers { " " } else { "" })
}

/// The headings of a table with a row for each answer.
pub const COLUMNS: [&str; 6] = ["name", "puzzle", "verdict", "moves", "par", "note"];
