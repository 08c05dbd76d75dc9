//! Why a whole table or list is refused.

use crate::error::Error;
use crate::limits::MAX_TABLE_BYTES;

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
    #[error("More than one column could be the {0}. Call one of them just \"{0}\", and no other.")]
    TwoColumns(&'static str),
    #[error("The list has no {0}.")]
    Empty(&'static str),
    #[error("Line {line}, \"{text}\": {reason}")]
    BadWord { line: usize, text: String, reason: Error },
}

/// Refuses what is too large, or was never text: a workbook, or UTF-16 with no byte-order mark.
pub fn check_text(text: &str) -> Result<(), FileError> {
    match text.len() > MAX_TABLE_BYTES {
        true => Err(FileError::TooLarge),
        false if text.contains('\0') => Err(FileError::NotText),
        false => Ok(()),
    }
}
