//! Why a link cannot be opened.

use crate::error::Error;
use crate::message::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self.clone()))]
pub enum LinkError {
    /// Its puzzle or its moves are at fault.
    Puzzle(#[from] Error),
    TooLong,
    NoPuzzle,
    TwoPuzzles,
    NoGoal,
    BadHelp,
    BadHelped,
    Damaged,
}

impl From<LinkError> for Message {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::Puzzle(error) => error.into(),
            LinkError::TooLong => message!("error-too-long", limit = "64 KB"),
            LinkError::NoPuzzle => message!("error-link-without-puzzle"),
            LinkError::TwoPuzzles => message!("error-link-with-two-puzzles"),
            LinkError::NoGoal => message!("error-link-without-goal"),
            LinkError::BadHelp => message!("error-link-help"),
            LinkError::BadHelped => message!("error-link-helped"),
            LinkError::Damaged => message!("error-link-damaged"),
        }
    }
}
