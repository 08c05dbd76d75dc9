//! What a whole column holds.

use crate::class::import::content::{Content, is_capitalised, is_unanswered};
use crate::class::import::sheet::Sheet;
use crate::class::import::table;
use std::collections::HashSet;

/// How many of a column's filled cells are judged.
const SAMPLE: usize = 100;
/// No form has more, and each column is compared with each other.
const MOST_COLUMNS: usize = 500;

pub struct Profile {
    /// In lower case. It is empty for a column that only comments on another.
    pub heading: String,
    pub is_comment: bool,
    contents: Vec<Content>,
    different: usize,
    capitalised: usize,
}

impl Profile {
    pub fn of_columns(sheet: &Sheet) -> Vec<Self> {
        let width = sheet.width().min(MOST_COLUMNS);
        let written: Vec<_> = (0..width).map(|index| sheet.heading(index)).collect();
        let profile = |column: usize| {
            let cells: Vec<_> =
                sheet.column(column).filter(|cell| !is_unanswered(cell)).take(SAMPLE).collect();
            let contents: Vec<_> = cells.iter().map(|cell| Content::of(cell)).collect();
            let is_comment = !contents.contains(&Content::Replay)
                && written.iter().any(|other| comments_on(written[column], other));
            Self {
                heading: if is_comment { String::new() } else { table::heading(written[column]) },
                is_comment,
                contents,
                different: cells.iter().collect::<HashSet<_>>().len(),
                capitalised: cells.iter().filter(|cell| is_capitalised(cell)).count(),
            }
        };
        (0..width).map(profile).collect()
    }

    pub fn filled(&self) -> usize {
        self.contents.len()
    }

    pub fn has(&self, is_wanted: impl Fn(Content) -> bool) -> bool {
        !self.is_comment && self.contents.iter().any(|&content| is_wanted(content))
    }

    pub fn is_mostly(&self, is_wanted: impl Fn(Content) -> bool) -> bool {
        let count = self.contents.iter().filter(|&&content| is_wanted(content)).count();
        !self.is_comment && 2 * count > self.filled()
    }

    /// Whether it tells pupils apart, as a class, a state or a score does not.
    pub fn varies(&self) -> bool {
        2 * self.different > self.filled()
    }

    pub fn is_capitalised(&self) -> bool {
        2 * self.capitalised > self.filled()
    }
}

/// A quiz follows each question with columns like "Question [Score]" or "Points - Question".
fn comments_on(heading: &str, question: &str) -> bool {
    let is_suffixed = heading.strip_prefix(question).is_some_and(|rest| rest.starts_with(" ["));
    let is_prefixed = heading
        .strip_suffix(question)
        .is_some_and(|rest| [" - ", " – ", ": "].iter().any(|dash| rest.ends_with(dash)));
    !question.is_empty() && (is_suffixed || is_prefixed)
}
