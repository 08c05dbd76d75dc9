//! Why a homework or a hand-in is refused.

use super::MOST_PUZZLES;
use super::link::{LONGEST_TITLE, MOST_WORDS};
use crate::message::{Message, message};

/// Why a homework or a hand-in could not be made, read or dealt. Puzzles are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self.clone()))]
#[non_exhaustive]
#[allow(missing_docs, reason = "www/locales/en/homework-errors.ftl has each variant's sentence")]
pub enum HomeworkError {
    NotHomework,
    Damaged,
    Newer,
    Count,
    LongTitle,
    Words,
    Size { number: usize, least: usize, most: usize },
    Par { number: usize, most: usize },
    CannotDeal(usize),
    TooLong,
    BadDestination,
    WordListMissing,
}

impl From<HomeworkError> for Message {
    fn from(error: HomeworkError) -> Self {
        match error {
            HomeworkError::NotHomework => message!("homework-error-not-homework"),
            HomeworkError::WordListMissing => message!("error-word-list-missing"),
            HomeworkError::Damaged => message!("homework-error-damaged"),
            HomeworkError::Newer => message!("homework-error-newer"),
            HomeworkError::Count => message!("homework-error-count", most = MOST_PUZZLES),
            HomeworkError::LongTitle => message!("homework-error-title", most = LONGEST_TITLE),
            HomeworkError::Words => message!("homework-error-words", most = MOST_WORDS),
            HomeworkError::Size { number, least, most } => {
                message!("homework-error-size", number = number, least = least, most = most)
            }
            HomeworkError::Par { number, most } => {
                message!("homework-error-par", number = number, most = most)
            }
            HomeworkError::CannotDeal(number) => {
                message!("homework-error-undealt", number = number)
            }
            HomeworkError::BadDestination => message!("homework-error-destination"),
            HomeworkError::TooLong => message!("homework-error-too-long"),
        }
    }
}
