//! What a cell holds, judged without its heading.

use super::cell::{find_link, split_at_links};
use super::hand_ins::holds_hand_in;
use super::rows::has_rows;
use super::table::is_blank;
use crate::error::Error;
use crate::limits::MAX_LETTERS;
use crate::numbers::{Board, Reversal};
use crate::play::link::Parameters;
use crate::text::{cut, digit, items, trim, unwrap};
use crate::words::{Counting, Transformation};

/// Saved output has a line that starts with this before each run of a program.
pub const RUN_HEADING: &str = "### run ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Blank,
    /// A link with moves, or a hand-in.
    Replay,
    /// Moves, or rows.
    Moves,
    /// A link with no moves, as it was handed out.
    Link,
    Puzzle,
    Email,
    /// A date or a time.
    Time,
    /// A score, a count or an id.
    Number,
    /// Letters and digits in one word, such as `U1001` or `7B`.
    Code,
    /// A few words with no digits.
    Name,
    Other,
}

impl Content {
    pub fn of(cell: &str) -> Self {
        let cell = trim(cell);
        let has_digits = cell.chars().any(|c| digit(c).is_some());
        let has_letters = cell.chars().any(char::is_alphabetic);
        let is_one_word = !cell.contains(char::is_whitespace);
        if is_unanswered(cell) {
            Self::Blank
        } else if holds_hand_in(cell) || split_at_links(cell).any(is_replay) {
            Self::Replay
        } else if find_link(cell).is_some() {
            Self::Link
        } else if is_puzzle(cell) {
            Self::Puzzle
        } else if is_moves(cell) || has_rows(cell) || is_program_output(cell) {
            Self::Moves
        } else if is_one_word
            && cut(cell, "@").is_some_and(|(a, b)| !a.is_empty() && b.contains('.'))
        {
            Self::Email
        } else if is_time(cell) {
            Self::Time
        } else if has_digits && !has_letters {
            Self::Number
        } else if has_digits && is_one_word {
            Self::Code
        } else if has_letters && !has_digits && items(cell).count() <= 5 {
            Self::Name
        } else {
            Self::Other
        }
    }

    pub fn is_answer(self) -> bool {
        matches!(self, Self::Replay | Self::Moves)
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle | Self::Link)
    }

    /// Whether it could not be a heading.
    pub fn is_data(self) -> bool {
        self.is_answer() || self.is_puzzle() || matches!(self, Self::Email | Self::Time)
    }
}

/// Quizzes put a dash where nothing was handed in, and Blackboard a word.
pub fn is_unanswered(cell: &str) -> bool {
    is_blank(cell) || matches!(trim(cell), "-" | "--" | "–" | "—" | "<Unanswered>")
}

/// Whether a text is output that was saved for the program check, or that its driver printed.
pub fn is_program_output(text: &str) -> bool {
    text.contains(RUN_HEADING) || text.contains("swap abcdef 1 4 ->")
}

fn is_replay(link: &str) -> bool {
    Parameters::parse(link).optional("moves").is_some_and(|moves| !moves.is_empty())
}

/// Whether a cell is a board, or a scramble and its word. A date is neither.
pub fn is_puzzle(cell: &str) -> bool {
    let is_board = !trim(cell).contains(['\r', '\n'])
        && matches!(cell.parse::<Board>(), Ok(_) | Err(Error::Unsolvable(_)));
    is_board || cut(cell, ":：").is_some_and(|(row, goal)| are_anagrams(row, goal))
}

pub fn are_anagrams(one: &str, other: &str) -> bool {
    let letters = |text: &str| {
        let upper = unwrap(text).chars().flat_map(char::to_uppercase);
        let mut letters: Vec<_> = upper.filter(|c| c.is_alphabetic()).take(200).collect();
        letters.sort_unstable();
        letters
    };
    letters(one).len() > 1 && letters(one) == letters(other)
}

pub fn is_moves(cell: &str) -> bool {
    // Ada and Asa are spelled like moves, but nobody writes moves with one capital.
    let mut letters = cell.chars();
    let is_name = cell.len() > 2
        && letters.next().is_some_and(|c| c.is_ascii_uppercase())
        && letters.all(|c| c.is_ascii_lowercase());
    let is_word_moves = |counting| {
        Transformation::parse_counted(cell, MAX_LETTERS, counting).is_ok_and(|all| !all.is_empty())
    };
    (!is_name && Reversal::parse_all(cell).is_ok_and(|moves| !moves.is_empty()))
        || [Counting::FromOne, Counting::FromZero].into_iter().any(is_word_moves)
}

fn is_time(cell: &str) -> bool {
    let runs = numbers_in(cell).len();
    let has_clock = cell.split(':').skip(1).any(|rest| rest.starts_with(|c| digit(c).is_some()));
    let is_date = runs == 3 && cell.chars().all(|c| digit(c).is_some() || "/.-".contains(c));
    cell.len() < 60 && ((has_clock && runs >= 2) || is_date)
}

/// Each run of digits.
pub fn numbers_in(text: &str) -> Vec<usize> {
    text.split(|c| digit(c).is_none()).filter_map(crate::text::whole_number).collect()
}

/// Whether each word starts as a name's does, in a script that has capitals.
pub fn is_capitalised(text: &str) -> bool {
    let words: Vec<_> = items(text).collect();
    [words.first(), words.last()].iter().flatten().all(|word| !word.starts_with(char::is_lowercase))
}
