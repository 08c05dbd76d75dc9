//! Finding the table in what a teacher pastes: its delimiter, its header and its rows.

use super::cell::find_link;
use super::chat::is_chat;
use super::columns::{ANSWER, NAME, PUZZLE, count_headed, is_known};
use super::content::{Content, is_capitalised, is_program_output};
use super::link_list;
use super::rows::has_rows;
use super::table::{self, DELIMITERS, MOST_TITLE_ROWS, Records, Table, is_blank, within_limit};
use crate::class::error::{TableError, check_text};
use crate::spreadsheet::as_typed;
use csv::StringRecord;

/// How many rows are looked at to choose a delimiter.
const SAMPLE: usize = 2 * MOST_TITLE_ROWS;

type HeaderTest<'a> = &'a dyn Fn(&[String]) -> bool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Table,
    /// Lines that were cut into a name, a puzzle and an answer.
    List,
    /// One pupil's rows, or what one program printed.
    OneAnswer,
}

pub struct Sheet {
    /// As they are written. There are none if the table has no header.
    pub headings: Vec<String>,
    pub rows: Vec<StringRecord>,
    pub delimiter: u8,
    pub form: Form,
}

impl Sheet {
    /// The answers of a class. `named` are headings that the teacher says it has.
    pub fn of_answers(text: &str, named: &[&str]) -> Result<Self, TableError> {
        check_text(text)?;
        let text = text.trim_start_matches('\u{feff}');
        if named.is_empty() && is_chat(text) {
            return Self::of_list(link_list::read(text));
        }
        // A cell of a table that holds several lines starts with a quote.
        if is_program_output(text.split('"').next().unwrap_or(text)) {
            return Ok(Self::of_one_answer(text));
        }
        if let Some(unpacked) = unpacked(text) {
            return Self::find(&unpacked, named);
        }
        Self::find(text, named)
    }

    fn find(text: &str, named: &[&str]) -> Result<Self, TableError> {
        let has_named = |headings: &[String]| {
            !named.is_empty() && named.iter().all(|name| headings.contains(&table::heading(name)))
        };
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
        let tests: [HeaderTest; 4] = [&has_named, &is_plain, &is_full, &is_enough];
        if let Some(table) = tests.into_iter().find_map(|is_header| Table::find(text, is_header)) {
            return Self::under_header(table);
        }
        let found = DELIMITERS.into_iter().filter_map(|delimiter| Found::in_text(text, delimiter));
        match found.rev().max_by_key(|found| found.score) {
            Some(Found { delimiter, header, .. }) => {
                let mut records = Records::new(text, delimiter);
                let written = header.and_then(|header| records.nth(header)).unwrap_or_default();
                Self::under_header(Table::new(written, records))
            }
            None if find_link(text).is_some() => Self::of_list(link_list::read(text)),
            None if has_rows(text) => Ok(Self::of_one_answer(text)),
            // The teacher may yet be able to point at its columns.
            None => Table::find(text, |headings| headings.len() > 1)
                .map_or(Err(TableError::NoHeader), Self::under_header),
        }
    }

    pub fn under_header(table: Table) -> Result<Self, TableError> {
        let (headings, delimiter) = (table.written.clone(), table.delimiter());
        let record = |cells: Vec<String>| cells.iter().map(|cell| as_typed(cell)).collect();
        let rows = within_limit(table.records().map(record))?;
        Ok(Self { headings, rows, delimiter, form: Form::Table })
    }

    fn of_one_answer(text: &str) -> Self {
        let rows = vec![StringRecord::from(vec!["", "", text])];
        Self { headings: Vec::new(), rows, delimiter: b'\t', form: Form::OneAnswer }
    }

    fn of_list(rows: impl Iterator<Item = [String; 3]>) -> Result<Self, TableError> {
        let rows = within_limit(rows.map(|row| StringRecord::from(&row[..])))?;
        Ok(Self { headings: Vec::new(), rows, delimiter: b'\t', form: Form::List })
    }

    /// Overrules the guess at whether the first row is a header.
    pub fn set_header(&mut self, has_header: bool) {
        if has_header && self.headings.is_empty() && !self.rows.is_empty() {
            self.headings = self.rows.remove(0).iter().map(String::from).collect();
        } else if !has_header && !self.headings.is_empty() {
            self.rows.insert(0, std::mem::take(&mut self.headings).into());
        }
    }

    pub fn width(&self) -> usize {
        match self.headings.len() {
            0 => self.rows.iter().map(StringRecord::len).max().unwrap_or(0),
            width => width,
        }
    }

    /// A column's cells, from top to bottom.
    pub fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.get(column).unwrap_or(""))
    }

    pub fn heading(&self, column: usize) -> &str {
        self.headings.get(column).map_or("", |heading| heading.trim())
    }
}

/// A table that shows by its cells alone, whatever language its headings are in.
struct Found {
    delimiter: u8,
    header: Option<usize>,
    /// The rows that hold work, and then the cells of the first.
    score: (usize, usize),
}

impl Found {
    fn in_text(text: &str, delimiter: u8) -> Option<Self> {
        let rows: Vec<_> = Records::new(text, delimiter).take(SAMPLE).collect();
        let judge = |row: &Vec<String>| row.iter().map(|cell| Content::of(cell)).collect();
        let contents: Vec<Vec<_>> = rows.iter().map(judge).collect();
        let is_work = |cell: &Content| cell.is_answer() || cell.is_puzzle();
        let has_work = |row: &&Vec<Content>| row.len() > 1 && row.iter().any(is_work);
        let first = contents.iter().position(|row| has_work(&row))?;
        let (width, work) = (rows[first].len(), contents[first].iter().rposition(is_work)?);
        let filled = |index: usize| rows[index].iter().filter(|cell| !is_blank(cell)).count();
        let could_head = |&index: &usize| {
            // With two cells, a header must not be mistaken for "Ada, I forgot".
            let is_title =
                |cell: &String| cell.trim() == cell && is_capitalised(cell) && !is_blank(cell);
            let is_plausible = filled(index) > 2
                || rows[index].iter().any(|cell| is_known(&table::heading(cell)))
                || (index + 1 == first && rows[index].iter().all(is_title));
            is_plausible
                && rows[index].len() > 1
                && contents[index].get(work).is_some_and(|&cell| cell != Content::Blank)
                && !contents[index].iter().any(|cell| cell.is_data())
        };
        let header = (0..first).filter(could_head).rev().max_by_key(|&index| filled(index));
        // Without a header, names and links alone are better read line by line.
        let is_regular = contents.iter().filter(has_work).all(|row| row.len().abs_diff(width) <= 1);
        let has_more = contents.iter().filter(has_work).any(|row| {
            let is_more = |cell| !matches!(cell, Content::Name | Content::Other | Content::Blank);
            row.len() > 2 && row.iter().filter(|&&cell| is_more(cell)).count() > 1
        });
        let is_rows = contents.iter().flatten().all(|cell| !cell.is_answer()) && has_rows(text);
        let score = (contents.iter().filter(has_work).count(), width);
        (header.is_some() || (is_regular && has_more && !is_rows)).then_some(Self {
            delimiter,
            header,
            score,
        })
    }
}

/// An Excel that splits at semicolons opens each line of our handout whole in its first column,
/// and the answers get typed beside it. This gives the table that was meant.
fn unpacked(text: &str) -> Option<String> {
    [b';', b'\t'].into_iter().find_map(|delimiter| {
        let is_packed = |row: &Vec<String>| row[0].ends_with(',') && find_link(&row[0]).is_some();
        let rest = || Records::new(text, delimiter).skip(1);
        if !rest().all(|row| is_packed(&row)) || rest().all(|row| row.len() == 1) {
            return None;
        }
        let mut width = None;
        let unpack = |row: Vec<String>| {
            let inner = Records::new(&row[0], b',').next().unwrap_or_default();
            let width = *width.get_or_insert(inner.len());
            // Excel drops the quotes round a first cell, so a comma in a name parts it.
            let (name, others) =
                inner.split_at(inner.len().min(1 + inner.len().saturating_sub(width)));
            let given = others.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
            let mut cells = [&[name.join(",")], &others[..given], &row[1..]].concat();
            cells.resize(width, String::new());
            cells
        };
        let rows = Records::new(text, delimiter).take(crate::limits::MAX_TABLE_ROWS + 2);
        Some(crate::spreadsheet::to_csv(rows.map(unpack)))
    })
}
