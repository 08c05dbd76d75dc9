//! Why a whole table or list is refused.

use crate::error::Error;
use crate::limits::{MAX_TABLE_BYTES, MAX_TABLE_ROWS};
use crate::message::{Message, message};

/// Why a table of answers, a list of names or a list of words could not be read at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum FileError {
    #[error("A table or list can hold at most 10 MB.")]
    TooLarge,
    #[error("A table or list can hold at most 10,000 rows.")]
    TooManyRows,
    #[error(
        "This file is not UTF-8 text. In a spreadsheet, save it as \"CSV UTF-8\"; in an editor, \
         choose the encoding UTF-8."
    )]
    NotText,
    #[error(
        "No header row was found. Put one above the answers that names the columns name, puzzle \
         and answer, or give replay links, one a line."
    )]
    NoHeader,
    #[error("The table has no puzzle column, and no answer in it is a replay link.")]
    NoPuzzles,
    #[error("More than one column could be the {0}.")]
    TwoColumns(&'static str),
    #[error(
        "No column seems to hold the answers. A header row can name the columns name, puzzle and answer."
    )]
    NoAnswers,
    #[error("No column has the heading \"{0}\".")]
    NoSuchHeading(String),
    #[error("The list has no {0}.")]
    Empty(&'static str),
    #[error("Line {line}, \"{text}\": {reason}")]
    BadWord { line: usize, text: String, reason: Error },
}

impl FileError {
    /// For the page: what is wrong, and for a bad word why.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub(crate) fn messages(self) -> Vec<Message> {
        vec![match self {
            Self::TooLarge => message!("table-error-too-large"),
            Self::TooManyRows => message!("table-error-too-many-rows", most = MAX_TABLE_ROWS),
            Self::NotText => message!("table-error-not-text"),
            Self::NoHeader | Self::NoSuchHeading(_) => message!("table-error-no-work"),
            Self::NoPuzzles => message!("table-error-no-puzzles"),
            Self::TwoColumns(_) | Self::NoAnswers => message!("table-error-no-answers"),
            Self::Empty("names") => message!("table-error-no-names"),
            Self::Empty(_) => message!("table-error-no-words"),
            Self::BadWord { line, text, reason } => {
                return vec![
                    message!("table-error-bad-word", line = line, text = text),
                    reason.into(),
                ];
            }
        }]
    }
}

/// Refuses what is too large, or was never text: a workbook, or UTF-16 with no byte-order mark.
pub fn check_text(text: &str) -> Result<(), FileError> {
    match text.len() > MAX_TABLE_BYTES {
        true => Err(FileError::TooLarge),
        false if text.contains('\0') => Err(FileError::NotText),
        false => Ok(()),
    }
}
