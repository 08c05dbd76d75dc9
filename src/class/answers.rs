//! Reading what a class handed in: a table, or replay links.

use super::cell::{find_link, read_name};
use super::error::{FileError, check_text};
use super::table::{Row, Table, is_blank, within_limit};
use crate::text::is_list_mark;

/// The words that may head each column, best first.
const NAME: &[&str] = &["name", "names", "pupil", "student"];
const PUZZLE: &[&str] = &["puzzle", "puzzles"];
const ANSWER: &[&str] = &["answer", "answers", "replay", "moves", "solution", "link"];
/// A name may come in parts: first, middle and last.
const MOST_NAME_PARTS: usize = 3;

/// One row that was handed in, as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Whose it is. It may be empty.
    pub name: String,
    /// The puzzle, which a replay link makes needless.
    pub puzzle: String,
    /// Moves, or a replay link.
    pub answer: String,
    /// Whether the row has more cells than its header, so that its columns cannot be trusted.
    pub overflows: bool,
}

impl Answer {
    /// An answer with no name.
    pub fn new(puzzle: &str, answer: &str) -> Self {
        Self { puzzle: puzzle.into(), answer: answer.into(), ..Self::default() }
    }
}

/// Reads a table with the columns name, puzzle and answer, or replay links, one a line.
pub fn read_answers(text: &str) -> Result<Vec<Answer>, FileError> {
    check_text(text)?;
    // A title may mention puzzles and answers, so a plainer header further down comes first.
    let is_plain = |headings: &[String]| {
        let has = |words: &[&str]| headings.iter().any(|heading| heading == words[0]);
        has(ANSWER) && (has(PUZZLE) || has(NAME))
    };
    let is_wordy = |headings: &[String]| {
        let answers = columns(headings, ANSWER);
        let others = [columns(headings, PUZZLE), columns(headings, NAME)].concat();
        (answers.iter().any(|answer| others.iter().any(|other| other != answer))
            || headings.iter().any(|heading| heading == ANSWER[0]))
            && headings.iter().all(|heading| find_link(heading).is_none())
    };
    match Table::find(text, is_plain).or_else(|| Table::find(text, is_wordy)) {
        Some(table) => from_table(table),
        None if find_link(text).is_some() => from_lines(text),
        None => Err(FileError::NoHeader),
    }
}

/// The columns that the best of `words` heads, alone or else among other words: "Your answer".
fn columns(headings: &[String], words: &[&str]) -> Vec<usize> {
    let matching = |is_match: &dyn Fn(&str) -> bool| {
        let found: Vec<_> = (0..headings.len()).filter(|&i| is_match(&headings[i])).collect();
        (!found.is_empty()).then_some(found)
    };
    let headed_by = |word: &&str| {
        let mentions =
            |heading: &str| heading.split(|c: char| !c.is_alphabetic()).any(|w| w == *word);
        matching(&|heading| heading == *word).or_else(|| matching(&mentions))
    };
    words.iter().find_map(headed_by).unwrap_or_default()
}

fn from_table(table: Table) -> Result<Vec<Answer>, FileError> {
    let only = |words: &[&'static str], taken: Option<usize>| {
        let mut found = columns(&table.headings, words);
        found.retain(|&column| Some(column) != taken);
        if found.len() > 1 { Err(FileError::TwoColumns(words[0])) } else { Ok(found.pop()) }
    };
    let answer = only(ANSWER, None)?.ok_or(FileError::NoHeader)?;
    let puzzle = only(PUZZLE, Some(answer))?;
    let mut names = columns(&table.headings, NAME);
    names.retain(|&column| column != answer && Some(column) != puzzle);
    names.truncate(MOST_NAME_PARTS);

    let last = answer.max(puzzle.unwrap_or(0));
    let read = |row: Row| Answer {
        name: read_name(&names.iter().map(|&i| row.cell(i).trim()).collect::<Vec<_>>().join(" ")),
        puzzle: puzzle.map_or("", |column| row.cell(column)).into(),
        answer: row.cell(answer).into(),
        overflows: row.overflows,
    };
    let is_used =
        |row: &Answer| ![&row.name, &row.puzzle, &row.answer].iter().all(|cell| is_blank(cell));
    let answers = within_limit(table.rows(last).map(read).filter(is_used))?;
    let has_links = || answers.iter().any(|row| find_link(&row.answer).is_some());
    if puzzle.is_none() && !has_links() { Err(FileError::NoPuzzles) } else { Ok(answers) }
}

/// What stands before a link is its name. A line with no link is kept, to be reported.
fn from_lines(text: &str) -> Result<Vec<Answer>, FileError> {
    let read = |line: &str| {
        let (name, answer) = line.split_at(find_link(line).unwrap_or(0));
        let is_padding = |c| (is_list_mark(c) && !matches!(c, '(' | ')')) || matches!(c, ':' | '-');
        Answer { name: read_name(name.trim_matches(is_padding)), ..Answer::new("", answer) }
    };
    within_limit(text.split(['\r', '\n']).filter(|line| !is_blank(line)).map(read))
}
