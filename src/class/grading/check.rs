//! Marking one answer alone.

use super::{Cell, Gradebook};
use crate::class::import::{Answer, Submission, Submissions, Verdict};
use crate::message::{Message, in_english};
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::words::Counting;

/// One marked answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The verdict.
    pub verdict: Verdict,
    /// How many moves were played.
    pub moves: Option<usize>,
    /// Par, if it is proved.
    pub par: Option<usize>,
    pub(crate) answer: Answer,
    /// The bounds on par, if it is not proved.
    pub(crate) note_on_par: Option<Message>,
    /// Its row of a table of marks.
    pub(crate) cells: Vec<Cell>,
    notes: Vec<Message>,
}

/// Marks one answer: moves, rows, a replay link or a hand-in. `search` looks for the puzzle's par.
pub fn check(
    puzzle: &Puzzle,
    answer: &str,
    counting: Counting,
    search: impl FnOnce(&Puzzle) -> Solution<Move>,
) -> Mark {
    let answers = vec![Answer::read(Some(puzzle), answer, counting)];
    let all = vec![Submission { answers, ..Submission::default() }];
    let mut gradebook = Gradebook::new(Submissions { all, ..Submissions::default() }, None);
    gradebook.search_next(search);
    let graded = &gradebook.answers[0];
    Mark {
        verdict: graded.answer.verdict,
        moves: graded.answer.move_count(),
        par: gradebook.par(graded),
        answer: graded.answer.clone(),
        note_on_par: gradebook.note_on_par(graded),
        cells: gradebook.answer_cells(graded, false),
        notes: gradebook.notes(graded),
    }
}

impl Mark {
    /// All that a teacher should know besides the figures.
    pub fn note(&self) -> String {
        in_english(&self.notes)
    }
}
