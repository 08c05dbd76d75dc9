//! Why a whole table or list is refused.

use crate::error::Error;
use crate::limits::{MAX_TABLE_BYTES, MAX_TABLE_ROWS};
use crate::message::{Message, in_english, message};
use std::fmt;

/// Why a table of answers, a list of names or a list of words could not be read at all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence documents it")]
pub enum TableError {
    TooLarge,
    TooManyRows,
    NotText,
    BadWorkbook,
    LargeWorkbook,
    NotAGradebook,
    UnclosedQuote,
    /// The gradebook's column with this heading is not for marks.
    CannotFill(String),
    BadPoints(String),
    /// The ids of the homeworks that an export holds, when points need one to be chosen.
    SeveralHomeworks(Vec<String>),
    NoHeader,
    NoPuzzles,
    /// More than one column could have this role.
    TwoColumns(&'static str),
    NoAnswers,
    NoSuchHeading(String),
    NoNames,
    NoWords,
    BadWord {
        line: usize,
        text: String,
        reason: Error,
    },
}

impl std::error::Error for TableError {}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // The page's sentences for the first of these name its controls, which a terminal lacks.
        let columns = "the columns name, puzzle and answer";
        match self {
            Self::NoHeader => write!(
                f,
                "No header row was found. Put one above the answers that names {columns}, or give \
                 replay links, one a line."
            ),
            Self::NoPuzzles => {
                f.write_str("The table has no puzzle column, and no answer in it is a replay link.")
            }
            Self::TwoColumns(role) => write!(f, "More than one column could be the {role}."),
            Self::NoAnswers => {
                write!(f, "No column seems to hold the answers. A header row can name {columns}.")
            }
            Self::NoSuchHeading(heading) => write!(f, "No column has the heading \"{heading}\"."),
            Self::NoWords => f.write_str("The list has no words."),
            Self::SeveralHomeworks(ids) => write!(
                f,
                "The answers are for more than one homework: {}. Choose one with the homework option, \
                 by its link or its id.",
                ids.join(", ")
            ),
            _ => f.write_str(&in_english(&self.clone().messages())),
        }
    }
}

impl TableError {
    /// What is wrong and, for a bad word, why.
    pub(crate) fn messages(self) -> Vec<Message> {
        vec![match self {
            Self::TooLarge => message!("table-error-too-large"),
            Self::TooManyRows => message!("table-error-too-many-rows", most = MAX_TABLE_ROWS),
            Self::NotText => message!("table-error-not-text"),
            Self::BadWorkbook => message!("table-error-bad-workbook"),
            Self::LargeWorkbook => message!("table-error-large-workbook"),
            Self::NotAGradebook => message!("table-error-not-a-gradebook"),
            Self::UnclosedQuote => message!("table-error-unclosed-quote"),
            Self::CannotFill(heading) => message!("table-error-cannot-fill", heading = heading),
            Self::BadPoints(text) => message!("table-error-bad-points", text = text),
            Self::SeveralHomeworks(_) => message!("table-error-several-homeworks"),
            Self::NoHeader | Self::NoSuchHeading(_) => message!("table-error-no-work"),
            Self::NoPuzzles => message!("table-error-no-puzzles"),
            Self::TwoColumns(_) | Self::NoAnswers => message!("table-error-no-answers"),
            Self::NoNames => message!("table-error-no-names"),
            Self::NoWords => message!("table-error-no-words"),
            Self::BadWord { line, text, reason } => {
                return vec![
                    message!("table-error-bad-word", line = line, text = text),
                    reason.into(),
                ];
            }
        }]
    }
}

impl From<TableError> for Message {
    /// The first of its messages, which is all that there is unless a word is at fault.
    fn from(error: TableError) -> Self {
        error.messages().swap_remove(0)
    }
}

/// Refuses what is too large, or was never text, such as UTF-16 with no byte-order mark.
pub fn check_text(text: &str) -> Result<(), TableError> {
    match text.len() > MAX_TABLE_BYTES {
        true => Err(TableError::TooLarge),
        false if text.contains('\0') => Err(TableError::NotText),
        false => Ok(()),
    }
}
