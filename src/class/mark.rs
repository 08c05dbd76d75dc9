//! The mark that an answer gets, and the marks of a class together.

use super::remark::Remark;
use crate::limits::MAX_LINK_BYTES;
use crate::play::game::Game;
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::search::Solution;
use crate::spreadsheet::to_csv;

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
#[non_exhaustive]
pub struct Mark {
    /// Whose it is.
    pub name: String,
    /// The puzzle in its clean form, or as it was written if it could not be read.
    pub puzzle: String,
    /// The verdict.
    pub verdict: Verdict,
    /// How many moves were played.
    pub moves: Option<usize>,
    /// Par, if it is proved.
    pub par: Option<usize>,
    /// The answer, played out.
    pub game: Option<Game>,
    /// The best that is known of the puzzle.
    pub best: Option<Solution<Move>>,
    /// Sentences on what the figures do not show.
    pub remarks: Vec<String>,
    pub(super) course: Vec<Remark>,
}

impl Mark {
    /// All that a teacher should know besides the figures.
    pub fn note(&self) -> String {
        let course = self.course.iter().map(Remark::to_string);
        let bounds = self.unproved_par().map(|bounds| bounds + ".");
        course.chain(self.remarks.clone()).chain(bounds).collect::<Vec<_>>().join(" ")
    }

    /// The bounds on par, if it is not proved, as a sentence without its full stop.
    pub(crate) fn unproved_par(&self) -> Option<String> {
        let best = self.best.as_ref().filter(|best| !best.is_optimal())?;
        let (found, least) = (best.moves.len(), best.lower_bound);
        Some(format!("Par is not proved: best found {found}, at least {least}"))
    }

    /// A link that replays the answer, if the page can show it.
    pub fn replay(&self) -> Option<Link> {
        let game = self.game.as_ref().filter(|game| !game.played().is_empty())?;
        let link = Link { moves: game.played().to_vec(), ..Link::new(game.start().clone()).ok()? };
        (link.to_string().len() < MAX_LINK_BYTES).then_some(link)
    }

    /// How many moves a solution takes beyond a proved par.
    pub fn over_par(&self) -> Option<usize> {
        self.moves.filter(|_| self.verdict == Verdict::Solved)?.checked_sub(self.par?)
    }
}

/// A position as a person writes it, without its goal.
pub(super) fn row_of(position: &Puzzle) -> String {
    position.tiles().join(if position.kind() == PuzzleKind::Numbers { " " } else { "" })
}

/// The headings of a table with a row for each answer.
pub const COLUMNS: [&str; 6] = ["name", "puzzle", "verdict", "moves", "par", "note"];

/// The marks as a table with the columns name, puzzle, verdict, moves, par and note.
pub fn marks_csv(marks: &[Mark]) -> String {
    let header = COLUMNS.map(String::from).to_vec();
    let figure = |number: Option<usize>| number.map(|n| n.to_string()).unwrap_or_default();
    let row = |mark: &Mark| {
        let (name, puzzle) = (mark.name.clone(), mark.puzzle.clone());
        vec![
            name,
            puzzle,
            mark.verdict.name().into(),
            figure(mark.moves),
            figure(mark.par),
            mark.note(),
        ]
    };
    to_csv([header].into_iter().chain(marks.iter().map(row)))
}

/// How many answers got each verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each count is named after its verdict")]
pub struct Summary {
    pub solved: usize,
    /// Those of the solved that took exactly par.
    pub on_par: usize,
    pub not_solved: usize,
    pub unreadable: usize,
    pub missing: usize,
}

impl Summary {
    /// Counts the marks of a class.
    pub fn of(marks: &[Mark]) -> Self {
        let with = |verdict| marks.iter().filter(|mark| mark.verdict == verdict).count();
        Self {
            solved: with(Verdict::Solved),
            on_par: marks.iter().filter(|mark| mark.over_par() == Some(0)).count(),
            not_solved: with(Verdict::NotSolved),
            unreadable: with(Verdict::Unreadable),
            missing: with(Verdict::Missing),
        }
    }
}
