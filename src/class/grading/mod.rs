//! The second step of marking: one gradebook marks submissions for every command and for the page.
//! The verdicts are known at once, and each par follows as it is found.

mod check;
mod copies;
mod differences;
pub mod fill;
mod grouping;
mod points;
mod pupil;
mod summary;
mod tables;

pub use check::{Mark, check};
pub use points::{Points, Scale};
pub use pupil::Pupil;
pub use tables::{COLUMNS, Cell};

use super::homework::{Homework, HomeworkError, Id};
use super::import::{Answer, Identity, Origin, Submissions};
use crate::message::{Message, message};
use crate::play::stars;
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::solver::Solver;
use crate::text::trim;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

/// About a second. It is counted in work, so that a table gets the same marks on every machine.
const WORK: u64 = 1000 * Solver::SLICE;

/// The search that marking makes for a par, unless it is given another.
pub fn usual_search(puzzle: &Puzzle, memory: usize) -> Solution<Move> {
    let mut solver = Solver::with_memory(puzzle, memory);
    solver.step(WORK);
    solver.best()
}

/// The homework that the teacher is marking.
#[derive(Clone, Debug)]
pub struct ChosenHomework {
    id: Id,
    link: Option<Homework>,
}

impl ChosenHomework {
    /// Reads a homework's link, or just its id.
    pub fn parse(text: &str) -> Result<Self, HomeworkError> {
        match Id::parse(trim(text)) {
            Some(id) => Ok(Self { id, link: None }),
            None => Homework::parse(text).map(|link| Self { id: link.id(), link: Some(link) }),
        }
    }
}

/// A puzzle that somebody answered. Only the bounds on its par are kept, since solutions are large.
struct KnownPuzzle {
    text: String,
    /// The first answer to it.
    answer: usize,
    bounds: Option<Bounds>,
}

#[derive(Clone, Copy)]
struct Bounds {
    least: usize,
    found: usize,
}

/// A submission, whose answers have moved to the gradebook's one list.
struct Row {
    in_sheet: usize,
    identity: Identity,
    origin: Origin,
    cells: Vec<String>,
    answers: Range<usize>,
}

pub struct GradedAnswer {
    pub answer: Answer,
    row: usize,
    puzzle: Option<usize>,
    /// What comparing it with other answers has shown.
    class_notes: Vec<Message>,
}

pub struct Gradebook {
    rows: Vec<Row>,
    columns: Vec<(usize, String)>,
    name_parts: usize,
    chosen: Option<ChosenHomework>,
    /// The chosen homework's id, or else the commonest.
    homework_id: Option<Id>,
    /// Each pupil's rows.
    groups: Vec<Vec<usize>>,
    puzzles: Vec<KnownPuzzle>,
    /// How many of the puzzles have been searched. They are taken in input order.
    searched: usize,
    /// In input order.
    pub answers: Vec<GradedAnswer>,
    /// In order of their first row.
    pub pupils: Vec<Pupil>,
}

impl Gradebook {
    /// Finds the pupils and the answers that count, and searches for no par yet.
    pub fn new(submissions: Submissions, chosen: Option<ChosenHomework>) -> Self {
        let (mut rows, mut answers, mut puzzles) = (Vec::new(), Vec::new(), Vec::new());
        let mut indices = HashMap::new();
        for submission in submissions.all {
            let first = answers.len();
            for answer in submission.answers {
                let puzzle = answer.puzzle.as_ref().map(|puzzle| {
                    *indices.entry(puzzle.to_string()).or_insert_with_key(|text: &String| {
                        puzzles.push(KnownPuzzle {
                            text: text.clone(),
                            answer: answers.len(),
                            bounds: None,
                        });
                        puzzles.len() - 1
                    })
                });
                answers.push(GradedAnswer {
                    answer,
                    row: rows.len(),
                    puzzle,
                    class_notes: Vec::new(),
                });
            }
            rows.push(Row {
                in_sheet: submission.row,
                identity: submission.identity,
                origin: submission.origin,
                cells: submission.cells,
                answers: first..answers.len(),
            });
        }
        let ids = rows.iter().filter_map(Row::homework);
        let mut gradebook = Self {
            homework_id: chosen
                .as_ref()
                .map(|chosen| chosen.id)
                .or(commonest(ids).map(|(id, _)| id)),
            columns: submissions.columns,
            name_parts: submissions.name_parts,
            chosen,
            rows,
            puzzles,
            answers,
            searched: 0,
            groups: Vec::new(),
            pupils: Vec::new(),
        };
        gradebook.groups = gradebook.group_rows();
        gradebook.grade();
        gradebook
    }

    /// Which of a pupil's hand-ins counts may depend on stars, so this runs again when par is known.
    fn grade(&mut self) {
        self.answers.iter_mut().for_each(|graded| graded.class_notes.clear());
        self.pupils = (0..self.groups.len()).map(|group| self.grade_pupil(group)).collect();
        self.note_namesakes();
        self.note_copies();
        self.note_differences();
    }

    /// How many puzzles have been searched for par, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.searched, self.puzzles.len())
    }

    /// Searches for the next par, and says whether there was one left.
    pub fn search_next(&mut self, search: impl FnOnce(&Puzzle) -> Solution<Move>) -> bool {
        if self.searched == self.puzzles.len() {
            return false;
        }
        let best = search(self.puzzle(self.searched));
        self.puzzles[self.searched].bounds =
            Some(Bounds { least: best.lower_bound, found: best.moves.len() });
        self.searched += 1;
        if self.searched == self.puzzles.len() {
            self.grade();
        }
        true
    }

    /// Whether all that will be said of an answer is known. Hand-ins wait to be compared.
    pub fn is_settled(&self, graded: &GradedAnswer) -> bool {
        let is_compared =
            self.homework_id.is_some() || self.rows[graded.row].origin != Origin::Separate;
        self.searched == self.puzzles.len() || (!is_compared && self.is_searched(graded))
    }

    pub fn is_searched(&self, graded: &GradedAnswer) -> bool {
        graded.puzzle.is_none_or(|puzzle| puzzle < self.searched)
    }

    fn homework(&self) -> Option<&Homework> {
        self.chosen.as_ref()?.link.as_ref()
    }

    fn puzzle(&self, index: usize) -> &Puzzle {
        self.answers[self.puzzles[index].answer]
            .answer
            .puzzle
            .as_ref()
            .expect("it came from this answer")
    }

    /// In its clean form, or as it was written if it could not be read.
    pub fn puzzle_text<'a>(&'a self, graded: &'a GradedAnswer) -> &'a str {
        graded.puzzle.map_or(&graded.answer.unread_puzzle, |index| &self.puzzles[index].text)
    }

    /// The answer itself may be the shortest solution that is known.
    fn bounds(&self, graded: &GradedAnswer) -> Option<Bounds> {
        let Bounds { least, found } = self.puzzles[graded.puzzle?].bounds?;
        Some(Bounds {
            least,
            found: graded.answer.solved_in().map_or(found, |moves| moves.min(found)),
        })
    }

    pub fn par(&self, graded: &GradedAnswer) -> Option<usize> {
        self.bounds(graded).filter(|bounds| bounds.least == bounds.found).map(|par| par.least)
    }

    pub fn over_par(&self, graded: &GradedAnswer) -> Option<usize> {
        graded.answer.solved_in()?.checked_sub(self.par(graded)?)
    }

    pub fn stars(&self, graded: &GradedAnswer) -> usize {
        graded
            .answer
            .solved_in()
            .map_or(0, |moves| stars(moves, self.par(graded), graded.answer.helped))
    }

    fn note_on_par(&self, graded: &GradedAnswer) -> Option<Message> {
        let Bounds { least, found } = self.bounds(graded)?;
        (least != found).then(|| message!("note-unproved", found = found, least = least))
    }

    pub fn notes(&self, graded: &GradedAnswer) -> Vec<Message> {
        let own = [&graded.answer.notes_on_ending()[..], &graded.answer.notes, &graded.class_notes];
        own.concat().into_iter().chain(self.note_on_par(graded)).collect()
    }
}

impl Row {
    fn homework(&self) -> Option<Id> {
        if let Origin::HandIn(id) = self.origin { Some(id) } else { None }
    }
}

/// How often each value comes.
fn tally<T: Ord>(values: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

/// The value that comes most often, and how often. Of a tie, it is the lowest, in any order of rows.
fn commonest<T: Ord>(values: impl Iterator<Item = T>) -> Option<(T, usize)> {
    tally(values).into_iter().min_by_key(|(_, count)| Reverse(*count))
}
