//! Why a homework or a hand-in is refused.

use super::MOST_PUZZLES;
use super::link::{LONGEST_TITLE, MOST_WORDS};
use crate::message::{Message, message};

/// Why a homework or a hand-in could not be made, read or dealt. Puzzles are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum HomeworkError {
    #[error("This is not a homework's link, which has #homework= in it.")]
    NotHomework,
    #[error("The link is damaged or cut short. Ask for it again, and copy all of it.")]
    Damaged,
    #[error("The link was made by a newer version of the game. Update the game to open it.")]
    Newer,
    #[error("A homework has 1 to {MOST_PUZZLES} puzzles.")]
    Count,
    #[error("A title has at most {LONGEST_TITLE} characters.")]
    LongTitle,
    #[error("A homework with your own words needs 1 to {MOST_WORDS} of them.")]
    Words,
    #[error("Puzzle {number} needs a size from {least} to {most}.")]
    Size { number: usize, least: usize, most: usize },
    #[error("Puzzle {number} needs a par from 1 to {most}.")]
    Par { number: usize, most: usize },
    #[error("Puzzle {0} cannot be dealt at its par. Choose a lower par, or longer words.")]
    Undealt(usize),
    #[error("There is too much here to fit in a link.")]
    TooLong,
    #[error("The homework's word list has not been loaded.")]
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
            HomeworkError::Undealt(number) => message!("homework-error-undealt", number = number),
            HomeworkError::TooLong => message!("homework-error-too-long"),
        }
    }
}
