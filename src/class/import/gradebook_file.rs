//! The file that a school's gradebook exports. Gradebooks are strict about what they import, so
//! a column is filled by changing only its own cells in the text.

use super::class_list::{self, is_about_columns};
use super::content::is_unanswered;
use super::identity::Identity;
use super::layout::Layout;
use super::table::{self, is_blank};
use crate::class::error::TableError;
use crate::spreadsheet::as_text;
use csv::{ReaderBuilder, StringRecord};
use std::ops::Range;

/// Brightspace needs this column to stay the last.
const END_OF_LINE: &str = "end-of-line indicator";

pub struct GradebookFile {
    text: String,
    delimiter: char,
    /// The header, and every line under it.
    lines: Vec<Line>,
    /// The columns that say who a pupil is.
    pupil_columns: Vec<usize>,
    /// Each pupil, with the index of their line.
    pub pupils: Vec<(usize, Identity)>,
}

struct Line {
    /// Where it stands in the text, without its line break.
    span: Range<usize>,
    cells: StringRecord,
}

impl GradebookFile {
    pub fn parse(text: &str) -> Result<Self, TableError> {
        let sheet = class_list::sheet(text)?;
        let layout = Layout::of_class_list(&sheet);
        // A single column of names shows no delimiter, and a comma will do unless a name has one.
        let delimiter = if text.contains(['\t', ';', ',']) { sheet.delimiter } else { b',' };
        let mut lines = read_lines(text, delimiter);
        let is_header = |line: &Line| line.cells.iter().eq(&sheet.headings);
        let header = lines.iter().position(is_header).ok_or(TableError::NotAGradebook)?;
        lines.drain(..header);
        let identity = |cells: &StringRecord| {
            Identity::read(&sheet, &layout, |column| cells.get(column).unwrap_or(""))
        };
        let rows = lines.iter().enumerate().skip(1).filter(|(_, line)| !is_header(line));
        let rows = rows.skip_while(|(_, line)| is_about_columns(&line.cells, &layout));
        let mut pupils: Vec<_> = rows.map(|(index, line)| (index, identity(&line.cells))).collect();
        pupils.retain(|(_, pupil)| !pupil.label().is_empty());
        // The sheet is read in a way that gets past a stray quote, and the lines are not.
        if pupils.len() < sheet.rows.iter().filter(|row| !identity(row).label().is_empty()).count()
        {
            return Err(TableError::UnclosedQuote);
        } else if pupils.is_empty() {
            return Err(TableError::NotAGradebook);
        }
        let pupil_columns = [layout.names, layout.emails, layout.ids].concat();
        Ok(Self { text: text.into(), delimiter: delimiter.into(), lines, pupil_columns, pupils })
    }

    pub fn cell(&self, line: usize, column: usize) -> &str {
        self.lines[line].cells.get(column).unwrap_or("").trim()
    }

    pub fn headings(&self) -> impl Iterator<Item = &str> {
        self.lines[0].cells.iter().map(str::trim)
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        let exact = self.headings().position(|own| own == heading.trim());
        exact.or_else(|| {
            self.headings().position(|own| table::heading(own) == table::heading(heading))
        })
    }

    /// Whether points may go in a column.
    pub fn can_fill(&self, column: usize) -> bool {
        let is_read_only =
            self.points_line().is_some_and(|line| self.cell(line, column) == "(read only)");
        let heading = table::heading(self.cell(0, column));
        !(is_read_only
            || self.pupil_columns.contains(&column)
            || heading == END_OF_LINE
            || is_blank(&heading))
    }

    /// What the file says that a column is out of. Canvas has a row for it, and Blackboard and
    /// Brightspace put it in the heading.
    pub fn out_of(&self, column: usize) -> Option<&str> {
        let heading = self.cell(0, column);
        let after = ["Total Pts:", "MaxPoints:"].iter().find_map(|label| heading.split_once(label));
        let in_heading =
            after.and_then(|(_, after)| after.split([' ', ']', '>']).find(|word| !word.is_empty()));
        in_heading
            .or(self.points_line().map(|line| self.cell(line, column)))
            .filter(|text| !is_unanswered(text))
    }

    fn points_line(&self) -> Option<usize> {
        (1..self.pupils[0].0).find(|&line| table::heading(self.cell(line, 0)) == "points possible")
    }

    /// The text with these cells, given by their lines, under a heading. A heading that is not there
    /// is added. Figures are given with a decimal point.
    pub fn with_column(
        &self,
        heading: &str,
        out_of: &str,
        cell: impl Fn(usize) -> Option<String>,
    ) -> String {
        let existing = self.column(heading);
        let column = existing.or(self.column(END_OF_LINE)).unwrap_or(self.lines[0].cells.len());
        let (decimal_mark, points_line) = (self.decimal_mark(), self.points_line());
        let (mut filled, mut copied) = (String::new(), 0);
        for (index, line) in self.lines.iter().enumerate() {
            let figure = cell(index)
                .or((existing.is_none() && Some(index) == points_line).then(|| out_of.into()));
            let new = match figure {
                Some(figure) => figure.replace('.', decimal_mark),
                None if existing.is_some() => continue,
                None if index == 0 => as_text(heading.trim().into()),
                None => String::new(),
            };
            let mut fields = split_fields(&self.text[line.span.clone()], self.delimiter);
            fields.resize(fields.len().max(column + usize::from(existing.is_some())), "");
            let quoted = self.quoted(&new);
            match existing {
                Some(_) => fields[column] = &quoted,
                None => fields.insert(column, &quoted),
            }
            filled += &self.text[copied..line.span.start];
            filled += &fields.join(&self.delimiter.to_string());
            copied = line.span.end;
        }
        filled + &self.text[copied..]
    }

    /// A file that has `7,5` would take `7.5` for a date or for text.
    fn decimal_mark(&self) -> &'static str {
        let has_figure_with = |mark: char| {
            let is_digits = |part: &str| crate::text::whole_number(part).is_some();
            let is_figure = |cell: &str| {
                cell.split_once(mark)
                    .is_some_and(|(a, b)| is_digits(a) && is_digits(b) && b.len() <= 2)
            };
            self.lines.iter().flat_map(|line| &line.cells).any(is_figure)
        };
        if has_figure_with(',') && !has_figure_with('.') { "," } else { "." }
    }

    /// Blackboard quotes every cell, and expects the same back.
    fn quoted(&self, cell: &str) -> String {
        let header = split_fields(&self.text[self.lines[0].span.clone()], self.delimiter);
        let is_all_quoted = header.iter().all(|field| field.starts_with('"'));
        match is_all_quoted || cell.contains([self.delimiter, '"', '\r', '\n']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.into(),
        }
    }
}

fn read_lines(text: &str, delimiter: u8) -> Vec<Line> {
    let body = text.trim_start_matches('\u{feff}');
    let offset = text.len() - body.len();
    let mut builder = ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(body.as_bytes());
    let (mut lines, mut cells, mut start) = (Vec::new(), StringRecord::new(), offset);
    while reader.read_record(&mut cells).unwrap_or(false) {
        let end = offset + reader.position().byte() as usize;
        let written = text[start..end].trim_start_matches(['\r', '\n']);
        let first = end - written.len();
        lines.push(Line {
            span: first..first + written.trim_end_matches(['\r', '\n']).len(),
            cells: cells.clone(),
        });
        start = end;
    }
    lines
}

/// The fields of a line as they are written, with their quotes.
fn split_fields(line: &str, delimiter: char) -> Vec<&str> {
    let (mut fields, mut start, mut is_in_quotes) = (Vec::new(), 0, false);
    for (index, c) in line.char_indices() {
        if c == '"' && line[start..].starts_with('"') {
            is_in_quotes = !is_in_quotes;
        } else if c == delimiter && !is_in_quotes {
            fields.push(&line[start..index]);
            start = index + 1;
        }
    }
    fields.push(&line[start..]);
    fields
}
