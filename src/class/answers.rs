//! Reading what a class handed in: a table, or replay links.

use super::cell::{find_link, read_name};
use super::columns::{ANSWER, Column, NAME, PUZZLE, count_headed};
use super::error::{FileError, check_text};
use super::table::{Row, Table, is_blank, within_limit};
use crate::play::link::parameter;
use crate::text::{cut, is_list_mark, items, whole_number};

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
    /// The cells that follow the answer and have no heading, where it may have spilled over.
    pub unheaded: String,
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
    // A title may mention puzzles and answers, so a plainer or fuller header below it comes first.
    let is_plain = |headings: &[String]| {
        ANSWER.is_plainly_in(headings)
            && (PUZZLE.is_plainly_in(headings) || NAME.is_plainly_in(headings))
    };
    let is_full = |headings: &[String]| count_headed(headings) == 3;
    let is_enough = |headings: &[String]| {
        let needed = if ANSWER.is_plainly_in(headings) { 1 } else { 2 };
        !ANSWER.best(headings).is_empty() && count_headed(headings) >= needed
    };
    match [is_plain, is_full, is_enough]
        .into_iter()
        .find_map(|is_header| Table::find(text, is_header))
    {
        Some(table) => from_table(table),
        None if find_link(text).is_some() => from_lines(text),
        None => Err(FileError::NoHeader),
    }
}

fn from_table(table: Table) -> Result<Vec<Answer>, FileError> {
    let headings = table.headings.clone();
    let only = |column: Column, taken: Option<usize>| {
        let mut found = column.best(&headings);
        found.retain(|&index| Some(index) != taken);
        if found.len() > 1 { Err(FileError::TwoColumns(column.words[0])) } else { Ok(found.pop()) }
    };
    let answer = only(ANSWER, None)?.ok_or(FileError::NoHeader)?;
    let puzzle = only(PUZZLE, Some(answer))?;
    let (mut names, other_answers) = (NAME.candidates(&headings), ANSWER.candidates(&headings));
    for parts in &mut names {
        parts.retain(|&column| column != answer && Some(column) != puzzle);
        parts.truncate(MOST_NAME_PARTS);
    }
    let unheaded = headings[answer + 1..].iter().take_while(|heading| heading.is_empty()).count();

    // A form may have two columns for one thing, and leave either empty.
    let name_in = |row: &Row| {
        let joined = |parts: &Vec<usize>| {
            read_name(&parts.iter().map(|&i| row.cell(i).trim()).collect::<Vec<_>>().join(" "))
        };
        names.iter().map(joined).find(|name| !name.is_empty()).unwrap_or_default()
    };
    let answer_in = |row: &Row| {
        let mut others = other_answers.iter().flatten().map(|&column| row.cell(column));
        let replay = is_blank(row.cell(answer)).then(|| others.find(|cell| is_replay(cell)));
        replay.flatten().unwrap_or(row.cell(answer)).to_string()
    };
    let read = |row: Row| Answer {
        name: name_in(&row),
        puzzle: puzzle.map_or("", |column| row.cell(column)).into(),
        answer: answer_in(&row),
        overflows: row.overflows,
        unheaded: row.cells_after(answer).take(unheaded).collect::<Vec<_>>().join(","),
    };
    let is_used =
        |row: &Answer| ![&row.name, &row.puzzle, &row.answer].iter().all(|cell| is_blank(cell));
    let last = answer.max(puzzle.unwrap_or(0));
    let answers = within_limit(table.rows(last).map(read).filter(is_used))?;
    let has_links = || answers.iter().any(|row| find_link(&row.answer).is_some());
    if puzzle.is_none() && !has_links() { Err(FileError::NoPuzzles) } else { Ok(answers) }
}

fn is_replay(cell: &str) -> bool {
    find_link(cell).is_some() && parameter(cell, "moves").is_ok_and(|moves| moves.is_some())
}

/// What stands before a link is its name, and its puzzle if that has a cell of its own. A line
/// with no link is kept, to be reported.
fn from_lines(text: &str) -> Result<Vec<Answer>, FileError> {
    let read = |line: &str| {
        let (before, answer) = line.split_at(find_link(line).unwrap_or(0));
        let (puzzles, names): (Vec<_>, Vec<_>) = before.split('\t').partition(|c| is_puzzle(c));
        let is_padding = |c| (is_list_mark(c) && !matches!(c, '(' | ')')) || matches!(c, ':' | '-');
        let name = read_name(names.join(" ").trim_matches(is_padding));
        Answer { name, ..Answer::new(puzzles.first().unwrap_or(&""), answer) }
    };
    within_limit(text.split(['\r', '\n']).filter(|line| !is_blank(line)).map(read))
}

/// Whether a cell has the shape of a board, or of a scramble and its word. A date has neither.
fn is_puzzle(cell: &str) -> bool {
    let is_board = items(cell).count() > 2 && items(cell).all(|item| whole_number(item).is_some());
    let is_word = cut(cell.trim(), ":").is_some_and(|(row, goal)| {
        row.len() == goal.len() && cell.trim().chars().all(|c| c == ':' || c.is_alphabetic())
    });
    is_board || is_word
}
