//! Marking a whole class: every verdict at once, and then each par as it is found.

mod copies;
mod differences;
mod pupils;
mod tables;

pub use pupils::Pupil;
pub use {super::mark::COLUMNS, tables::Cell};

use super::answers::{Answer, submissions};
use super::homework::{HandIn, Homework, Id, MOST_PUZZLES, Try};
use super::layout::Layout;
use super::mark::Verdict;
use super::reading::Reader;
use super::remark::Remark;
use super::sheet::Sheet;
use crate::limits::{MAX_LINK_BYTES, MAX_PAGE_TILES};
use crate::play::link::Link;
use crate::play::stars;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::search::Solution;
use crate::text::{printable, trim};
use crate::words::Counting;
use std::collections::HashMap;

/// Enough of an unreadable puzzle to find it by.
const LONGEST_ECHO: usize = 200;

/// A puzzle that somebody answered. Only the bounds on its par are kept, since solutions are large.
struct Known {
    text: String,
    kind: PuzzleKind,
    size: usize,
    /// Empty for numbers.
    goal: String,
    bounds: Option<Bounds>,
}

#[derive(Clone, Copy)]
struct Bounds {
    least: usize,
    found: usize,
}

/// One answer with its verdict.
pub struct Marked {
    /// The index of its row among those handed in.
    pub row: usize,
    pub verdict: Verdict,
    pub moves: Option<usize>,
    pub helped: bool,
    /// What goes after the # of a link to its puzzle and moves, if the page can show them.
    pub link: Option<String>,
    puzzle: Result<usize, String>,
    remarks: Vec<Remark>,
}

/// A row of the table, as it was handed in.
struct Row {
    in_sheet: usize,
    name: String,
    homework: Option<Id>,
    is_hand_in: bool,
    answers: std::ops::Range<usize>,
}

pub struct Marking {
    sheet: Sheet,
    layout: Layout,
    homework: Option<Homework>,
    rows: Vec<Row>,
    puzzles: Vec<Known>,
    /// How many of the puzzles have been searched. They are taken in input order.
    searched: usize,
    /// In input order.
    pub answers: Vec<Marked>,
    /// In order of their first row.
    pub pupils: Vec<Pupil>,
}

impl Marking {
    /// Gives every answer its verdict, and searches for no par yet.
    pub fn new(
        sheet: Sheet,
        layout: Layout,
        homework: Option<Homework>,
        counting: Counting,
    ) -> Self {
        let (mut reader, mut puzzles) = (Reader::new(counting), Puzzles::default());
        let (mut rows, mut answers) = (Vec::new(), Vec::new());
        for submission in submissions(&sheet, &layout) {
            let first = answers.len();
            let mark = |answer| mark(answer, rows.len(), &mut reader, &mut puzzles);
            answers.extend(submission.answers.iter().map(mark));
            rows.push(Row {
                in_sheet: submission.row,
                is_hand_in: submission.answers.iter().any(|answer| answer.is_from_hand_in),
                name: submission.name,
                homework: submission.homework,
                answers: first..answers.len(),
            });
        }
        let (puzzles, pupils) = (puzzles.known, Vec::new());
        let mut marking =
            Self { sheet, layout, homework, rows, puzzles, searched: 0, answers, pupils };
        marking.gather_pupils();
        marking.note_copies();
        marking
    }

    /// How many puzzles have been searched for par, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.searched, self.puzzles.len())
    }

    /// Searches for the next par, and says whether there was one left.
    pub fn search_next(&mut self, search: impl Fn(&Puzzle) -> Solution<Move>) -> bool {
        let Some(known) = self.puzzles.get_mut(self.searched) else { return false };
        known.bounds = Puzzle::parse(&known.text).ok().map(|puzzle| {
            let best = search(&puzzle);
            Bounds { least: best.lower_bound, found: best.moves.len() }
        });
        self.searched += 1;
        if self.searched == self.puzzles.len() {
            self.note_differences();
        }
        true
    }

    /// Whether all that will be said of an answer is known.
    pub fn is_settled(&self, answer: &Marked) -> bool {
        let is_compared = self.homework.is_some() || self.rows[answer.row].is_hand_in;
        let is_searched = answer.puzzle.as_ref().map_or(true, |&index| index < self.searched);
        self.searched == self.puzzles.len() || (!is_compared && is_searched)
    }

    fn known(&self, answer: &Marked) -> Option<&Known> {
        answer.puzzle.as_ref().ok().map(|&index| &self.puzzles[index])
    }

    /// The answer itself may be the shortest solution that is known.
    fn bounds(&self, answer: &Marked) -> Option<Bounds> {
        let Bounds { least, found } = self.known(answer)?.bounds?;
        Some(Bounds { least, found: answer.solved_in().map_or(found, |moves| moves.min(found)) })
    }

    pub fn name(&self, answer: &Marked) -> &str {
        &self.rows[answer.row].name
    }

    /// In its clean form, or as it was written if it could not be read.
    pub fn puzzle<'a>(&'a self, answer: &'a Marked) -> &'a str {
        answer.puzzle.as_ref().map_or_else(|written| written, |&index| &self.puzzles[index].text)
    }

    pub fn par(&self, answer: &Marked) -> Option<usize> {
        self.bounds(answer).filter(|bounds| bounds.least == bounds.found).map(|par| par.least)
    }

    pub fn over_par(&self, answer: &Marked) -> Option<usize> {
        answer.solved_in()?.checked_sub(self.par(answer)?)
    }

    pub fn stars(&self, answer: &Marked) -> usize {
        answer.solved_in().map_or(0, |moves| stars(moves, self.par(answer), answer.helped))
    }

    pub fn remarks(&self, answer: &Marked) -> Vec<Remark> {
        let unproved = self.bounds(answer).filter(|bounds| bounds.least != bounds.found);
        let unproved = unproved.map(|Bounds { least, found }| Remark::Unproved { found, least });
        answer.remarks.iter().cloned().chain(unproved).collect()
    }

    /// The answers that count for a pupil, as one link with no name in it.
    pub fn feedback(&self, pupil: &Pupil) -> Option<HandIn> {
        let read = |&index: &usize| {
            let answer = &self.answers[index];
            let link = answer.link.as_ref().filter(|_| answer.verdict != Verdict::Unreadable)?;
            Try::from_replay(link).ok()
        };
        let tries: Vec<_> = pupil.answers.iter().take(MOST_PUZZLES).map(read).collect();
        let has_moves = tries.iter().flatten().any(|one| !one.moves.is_empty());
        let id = self.rows[pupil.row].homework.unwrap_or_default();
        HandIn::new(id, tries).ok().filter(|_| has_moves)
    }
}

impl Marked {
    fn solved_in(&self) -> Option<usize> {
        self.moves.filter(|_| self.verdict == Verdict::Solved)
    }
}

#[derive(Default)]
struct Puzzles {
    known: Vec<Known>,
    index: HashMap<String, usize>,
}

impl Puzzles {
    fn add(&mut self, puzzle: &Puzzle) -> usize {
        *self.index.entry(puzzle.to_string()).or_insert_with_key(|text| {
            let goal = match puzzle {
                Puzzle::Numbers(_) => String::new(),
                Puzzle::Word(word) => word.goal().concat(),
            };
            let (kind, size) = (puzzle.kind(), puzzle.size());
            self.known.push(Known { text: text.clone(), kind, size, goal, bounds: None });
            self.known.len() - 1
        })
    }
}

fn mark(answer: &Answer, row: usize, reader: &mut Reader, puzzles: &mut Puzzles) -> Marked {
    let (puzzle, reading) = reader.read(answer);
    let played = reading.game.as_ref().map(|game| game.played());
    let helped = reading.remarks.contains(&Remark::Helped);
    let link =
        puzzle.as_ref().filter(|puzzle| puzzle.size() <= MAX_PAGE_TILES).and_then(|puzzle| {
            let link = Link {
                moves: played.unwrap_or_default().into(),
                helped: helped.then_some(true),
                ..Link::new(puzzle.clone()).ok()?
            };
            Some(link.to_string())
        });
    Marked {
        row,
        verdict: reading.verdict,
        moves: played.map(<[Move]>::len),
        helped,
        link: link.filter(|link| link.len() < MAX_LINK_BYTES),
        puzzle: (puzzle.map(|puzzle| puzzles.add(&puzzle)))
            .ok_or_else(|| printable(trim(&answer.puzzle), LONGEST_ECHO)),
        remarks: [reading.course(), reading.remarks].concat(),
    }
}
