//! What a teacher is told besides the figures.

use super::homework::HomeworkError;
use crate::error::Error;
use crate::message::{Message, message};
use crate::play::link::LinkError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self.clone()))]
pub enum Remark {
    Refused(#[from] Error),
    Link(#[from] LinkError),
    Homework(#[from] HomeworkError),
    BadPuzzle,
    Spilled,
    CutOff,
    NoPuzzle(String),
    TwoReplays,
    OtherPuzzle(String),
    NotInHandIn,
    LinkWithoutMoves,
    HomeworkLink,
    NoSolutionBesideLink(String),
    NoMoves(String),
    OtherCounting(usize),
    Helped,
    Reaches(String),
    PassesGoal(usize),
    Unproved { found: usize, least: usize },

    LoneRow,
    NotARow(String),
    WrongRow { number: usize, row: String, last: String },
    WrongRowForMove { number: usize, row: String, last: String },
    Gives { step: String, row: String },

    Repeated(usize),
    Replaced,
    LaterUnread,
    NotTheirs(Vec<String>),
    SamePuzzles(Vec<String>),
    SameMoves(Vec<String>),
    OtherHomework,
    OtherCount { found: usize, set: usize },
    Differs(Vec<String>),
    CheckByHand(Vec<String>),
    HelpedOn(Vec<String>),
}

pub fn in_english(remarks: &[Remark]) -> String {
    remarks.iter().map(Remark::to_string).collect::<Vec<_>>().join(" ")
}

impl From<Remark> for Message {
    fn from(remark: Remark) -> Self {
        match remark {
            Remark::Refused(error) => error.into(),
            Remark::Link(error) => error.into(),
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
