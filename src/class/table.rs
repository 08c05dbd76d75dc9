//! Tables as spreadsheets save and copy them.

use super::error::FileError;
use crate::limits::MAX_TABLE_ROWS;
use crate::text::{is_invisible, unwrap};
use csv::{ReaderBuilder, StringRecord};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// How many rows of titles and notes may stand above the header.
pub const MOST_TITLE_ROWS: usize = 50;

/// The rows under a header.
pub struct Table<'a> {
    /// The header's cells, in lower case.
    pub headings: Vec<String>,
    records: Records<'a>,
}

impl<'a> Table<'a> {
    /// Finds the first row that `is_header` accepts, with whichever delimiter makes it one.
    pub fn find(text: &'a str, is_header: impl Fn(&[String]) -> bool) -> Option<Self> {
        let with_delimiter = |delimiter| {
            let mut records = Records::new(text, delimiter);
            let mut top = records.by_ref().take(MOST_TITLE_ROWS).map(|cells| headings(&cells));
            let headings = top.find(|headings| is_header(headings))?;
            Some(Self { headings, records })
        };
        DELIMITERS.into_iter().filter_map(with_delimiter).rev().max_by_key(|t| t.headings.len())
    }

    /// Every row that is not empty or the header again. A row has at least as many cells as the
    /// header, and more only if they cannot belong to the column `open_ended`.
    pub fn rows(self, open_ended: usize) -> Result<Vec<Vec<String>>, FileError> {
        let (width, delimiter) = (self.headings.len(), char::from(self.records.delimiter));
        let fit = |mut cells: Vec<String>| {
            // Typed by hand, `S, A` or `3,1,2,4` in the last column comes with no quotes.
            if cells.len() > width && open_ended + 1 == width {
                let whole = cells.split_off(open_ended).join(&delimiter.to_string());
                cells.push(whole.trim_end_matches(delimiter).into());
            }
            while cells.len() > width && cells.last().is_some_and(|cell| is_blank(cell)) {
                cells.pop();
            }
            cells.resize(cells.len().max(width), String::new());
            cells
        };
        let rows = self.records.filter(|cells| headings(cells) != self.headings);
        within_limit(rows.map(fit))
    }
}

/// Collects rows, and stops at the first that is past the limit.
pub fn within_limit<T>(rows: impl Iterator<Item = T>) -> Result<Vec<T>, FileError> {
    let rows: Vec<T> = rows.take(MAX_TABLE_ROWS + 1).collect();
    if rows.len() > MAX_TABLE_ROWS { Err(FileError::TooManyRows) } else { Ok(rows) }
}

pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| c.is_whitespace() || is_invisible(c))
}

/// A title that is one cell with padding, such as `Puzzle,,`, keeps its commas and is no heading.
fn headings(cells: &[String]) -> Vec<String> {
    let heading = |cell: &String| match cell.contains([',', ';', '\t']) {
        true => cell.to_lowercase(),
        false => unwrap(cell).to_lowercase(),
    };
    cells.iter().map(heading).collect()
}

/// The records that hold anything.
struct Records<'a> {
    text: &'a str,
    delimiter: u8,
    reader: csv::Reader<&'a [u8]>,
}

impl<'a> Records<'a> {
    fn new(text: &'a str, delimiter: u8) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self { text, delimiter, reader: builder(delimiter).from_reader(text.as_bytes()) }
    }

    fn read(&mut self) -> Option<StringRecord> {
        let (start, mut record) = (self.reader.position().byte() as usize, StringRecord::new());
        self.reader.read_record(&mut record).ok().filter(|&found| found)?;
        let written = &self.text[start..self.reader.position().byte() as usize];
        if record.iter().all(|cell| !cell.contains(['\r', '\n']) || self.is_closed(cell, written)) {
            return Some(record);
        }
        // A quote that never closes would swallow the rows below it, so it counts as plain text.
        let rest = self.text[start..].trim_start_matches(['\r', '\n']);
        let (line, rest) = rest.split_once(['\r', '\n']).unwrap_or((rest, ""));
        *self = Self::new(rest, self.delimiter);
        builder(self.delimiter).quoting(false).from_reader(line.as_bytes()).records().next()?.ok()
    }

    fn is_closed(&self, cell: &str, written: &str) -> bool {
        written.contains(&format!("\"{}\"", cell.trim_end_matches(' ').replace('"', "\"\"")))
            || written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
    }
}

impl Iterator for Records<'_> {
    type Item = Vec<String>;

    fn next(&mut self) -> Option<Vec<String>> {
        let record = std::iter::from_fn(|| self.read()).find(|row| !row.iter().all(is_blank))?;
        Some(record.iter().take(MOST_COLUMNS).map(String::from).collect())
    }
}

/// As many as a spreadsheet has. A line of ten million commas would otherwise fill the memory.
const MOST_COLUMNS: usize = 16_384;

fn builder(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}
