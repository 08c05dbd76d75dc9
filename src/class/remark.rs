//! What a teacher is told besides the figures: in English for programs, and by key for the page.

use super::homework::HomeworkError;
use crate::error::Error;
use crate::message::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error(transparent)]
    Homework(#[from] HomeworkError),
    #[error("The puzzle cannot be read.")]
    BadPuzzle,
    #[error("The answer seems to go on in the next cells. Put it all in one.")]
    Spilled,
    #[error("The answer ends in dots, and seems to be cut off.")]
    CutOff,
    #[error("There is no puzzle, and \"{0}\" is not a replay link.")]
    NoPuzzle(String),
    #[error("The answer holds more than one replay. Keep one.")]
    TwoReplays,
    #[error("The link is for another puzzle, {0}.")]
    OtherPuzzle(String),
    #[error("The hand-in does not hold this puzzle.")]
    NotInHandIn,
    #[error("The link opens the puzzle, but holds no moves.")]
    LinkWithoutMoves,
    #[error("This is the link that set the homework, not the one from Hand in.")]
    HomeworkLink,
    #[error("The link holds no moves, and \"{0}\" beside it is no solution.")]
    NoSolutionBesideLink(String),
    #[error("\"{0}\" holds no moves.")]
    NoMoves(String),
    #[error("It would solve it counted from {0}.")]
    OtherCounting(usize),
    #[error("The link says that help was used.")]
    Helped,
    #[error("It reaches {0}.")]
    Reaches(String),
    #[error("It is at the goal after move {0} and goes on. A replay stops there.")]
    PassesGoal(usize),
    #[error("Par is not proved: best found {found}, at least {least}.")]
    Unproved { found: usize, least: usize },

    #[error("One row is not an answer. Give the moves, or every row, one a line.")]
    LoneRow,
    #[error("\"{0}\" is not a row. Give only moves, or only rows, one a line.")]
    NotARow(String),
    #[error("Row {number}, \"{row}\", does not follow from \"{last}\" by one move.")]
    WrongRow { number: usize, row: String, last: String },
    #[error("Row {number}, \"{row}\", does not follow from \"{last}\" by the move typed.")]
    WrongRowForMove { number: usize, row: String, last: String },
    #[error("{step} gives \"{row}\".")]
    Gives { step: String, row: String },

    #[error("Handed in {}. The {} one counts.", times(*.0), if *.0 == 2 { "later" } else { "last" })]
    Repeated(usize),
    #[error("Handed in again later, so this one does not count.")]
    Replaced,
    #[error("A later answer could not be read, so an earlier one counts.")]
    LaterUnread,
    #[error("Handed in another puzzle than their own for puzzle {}.", .0.join(", "))]
    NotTheirs(Vec<String>),
    #[error("The same puzzles as {}.", .0.join(", "))]
    SamePuzzles(Vec<String>),
    #[error("The same puzzles and moves as {}.", .0.join(", "))]
    SameMoves(Vec<String>),
    #[error("The hand-in is for another homework.")]
    OtherHomework,
    #[error("The number of puzzles is {found}, and the homework has {set}.")]
    OtherCount { found: usize, set: usize },
    #[error("The kind, size or par differs from the homework in puzzle {}.", .0.join(", "))]
    Differs(Vec<String>),
    #[error("Could not be read, so check by hand: puzzle {}.", .0.join(", "))]
    CheckByHand(Vec<String>),
    #[error("Help was used on puzzle {}.", .0.join(", "))]
    HelpedOn(Vec<String>),
}

fn times(count: usize) -> String {
    if count == 2 { "twice".into() } else { format!("{count} times") }
}

pub fn in_english(remarks: &[Remark]) -> String {
    remarks.iter().map(Remark::to_string).collect::<Vec<_>>().join(" ")
}

impl From<Remark> for Message {
    fn from(remark: Remark) -> Self {
        match remark {
            Remark::Refused(error) => error.into(),
            Remark::Homework(error) => error.into(),
            Remark::BadPuzzle => message!("note-bad-puzzle"),
            Remark::Spilled => message!("note-spilled"),
            Remark::CutOff => message!("note-cut-off"),
            Remark::NoPuzzle(text) => message!("note-no-puzzle", text = text),
            Remark::TwoReplays => message!("note-two-replays"),
            Remark::OtherPuzzle(puzzle) => message!("note-other-puzzle", puzzle = puzzle),
            Remark::NotInHandIn => message!("note-not-in-hand-in"),
            Remark::LinkWithoutMoves => message!("note-link-without-moves"),
            Remark::HomeworkLink => message!("note-homework-link"),
            Remark::NoSolutionBesideLink(text) => message!("note-beside-link", text = text),
            Remark::NoMoves(text) => message!("note-no-moves", text = text),
            Remark::OtherCounting(first) => message!("note-other-counting", first = first),
            Remark::Helped => message!("note-helped"),
            Remark::Reaches(row) => message!("note-reaches", row = row),
            Remark::PassesGoal(moves) => message!("note-passes-goal", moves = moves),
            Remark::Unproved { found, least } => {
                message!("note-unproved", found = found, least = least)
            }
            Remark::LoneRow => message!("note-lone-row"),
            Remark::NotARow(text) => message!("note-not-a-row", text = text),
            Remark::WrongRow { number, row, last } => {
                message!("note-wrong-row", number = number, row = row, last = last)
            }
            Remark::WrongRowForMove { number, row, last } => {
                message!("note-wrong-row-for-move", number = number, row = row, last = last)
            }
            Remark::Gives { step, row } => message!("note-gives", step = step, row = row),
            Remark::Repeated(times) => message!("note-repeated", times = times),
            Remark::Replaced => message!("note-replaced"),
            Remark::LaterUnread => message!("note-later-unread"),
            Remark::NotTheirs(puzzles) => {
                message!("note-not-theirs", count = puzzles.len(), puzzles = puzzles)
            }
            Remark::SamePuzzles(names) => message!("note-same-puzzles", names = names),
            Remark::SameMoves(names) => message!("note-same-moves", names = names),
            Remark::OtherHomework => message!("note-other-homework"),
            Remark::OtherCount { found, set } => {
                message!("note-other-count", found = found, set = set)
            }
            Remark::Differs(puzzles) => {
                message!("note-differs", count = puzzles.len(), puzzles = puzzles)
            }
            Remark::CheckByHand(puzzles) => {
                message!("note-check-by-hand", count = puzzles.len(), puzzles = puzzles)
            }
            Remark::HelpedOn(puzzles) => {
                message!("note-helped-on", count = puzzles.len(), puzzles = puzzles)
            }
        }
    }
}
