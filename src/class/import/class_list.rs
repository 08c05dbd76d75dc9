//! A class's names: typed, or pasted from a gradebook with its other columns.

use super::cell::read_name;
use super::columns::{FIRST_NAMES, OTHER_NAMES, PART_WORDS, SURNAMES, is_known};
use super::content::{Content, is_unanswered};
use super::identity::Identity;
use super::layout::Layout;
use super::sheet::{Form, Sheet};
use super::table::{self, DELIMITERS, MOST_TITLE_ROWS, Records, Table, is_blank, within_limit};
use crate::class::error::{TableError, check_text};
use crate::spreadsheet::as_typed;
use crate::text::{items, trim_cell, unwrap};
use csv::StringRecord;
use std::cmp::Reverse;

/// Each pupil's row in the sheet, and name.
pub fn pupils(sheet: &Sheet, layout: &Layout) -> Result<Vec<(usize, String)>, TableError> {
    let name = |row: &StringRecord| {
        Identity::read(sheet, layout, |column| row.get(column).unwrap_or("")).name
    };
    let named = sheet.rows.iter().map(name).enumerate().filter(|(_, name)| !name.is_empty());
    Some(named.collect::<Vec<_>>()).filter(|all| !all.is_empty()).ok_or(TableError::NoNames)
}

pub fn sheet(text: &str) -> Result<Sheet, TableError> {
    check_text(text)?;
    let Some(table) =
        likely_delimiters(text).into_iter().find_map(|delimiter| table(text, delimiter))
    else {
        return one_column(text);
    };
    let mut sheet = Sheet::under_header(table)?;
    let layout = Layout::of_class_list(&sheet);
    let skipped = sheet.rows.iter().take_while(|row| is_about_columns(row, &layout)).count();
    sheet.rows.drain(..if sheet.headings.is_empty() { 0 } else { skipped });
    Ok(sheet)
}

/// Under its header, a gradebook may have rows about its columns, such as "Points Possible".
pub(super) fn is_about_columns(row: &StringRecord, layout: &Layout) -> bool {
    let (first, ids) = (row.get(0).unwrap_or(""), [&layout.emails[..], &layout.ids].concat());
    let has_no_id = ids.iter().all(|&id| is_unanswered(row.get(id).unwrap_or("")));
    let is_set_apart = first.starts_with("  ") || table::heading(first) == "points possible";
    has_no_id && (is_set_apart || (is_blank(first) && !ids.is_empty()))
}

/// A cell may hold a comma or a semicolon, so the one that parts more lines comes first. A tab is
/// never inside a cell.
fn likely_delimiters(text: &str) -> [u8; 3] {
    let lines_parted = |delimiter: u8| {
        let is_parted = |line: &&str| {
            line.split('"').step_by(2).any(|unquoted| unquoted.contains(char::from(delimiter)))
        };
        text.lines().take(MOST_TITLE_ROWS).filter(is_parted).count()
    };
    let mut delimiters = DELIMITERS;
    delimiters[1..].sort_by_key(|&delimiter| Reverse(lines_parted(delimiter)));
    delimiters
}

/// A comma may be part of a name, so it parts columns only under a header or beside an id.
fn table(text: &str, delimiter: u8) -> Option<Table<'_>> {
    let top: Vec<_> = Records::new(text, delimiter).take(MOST_TITLE_ROWS).collect();
    let has_id = |row: &Vec<String>| {
        let is_id = |cell| matches!(cell, Content::Email | Content::Number | Content::Code);
        row.len() > 1 && row.iter().any(|cell| is_id(Content::of(cell)))
    };
    let filled = |row: &Vec<String>| row.iter().filter(|cell| !is_blank(cell)).count();
    let widest = top.iter().map(filled).max().filter(|&widest| widest > 1)?;
    let first = top.iter().position(|row| 2 * filled(row) > widest)?;
    let (row, below) = (&top[first], &top[first + 1..]);
    let is_headed = row.iter().any(|cell| is_name_heading(cell))
        || (!has_id(row) && !below.is_empty() && {
            let is_named = row.iter().any(|cell| is_known(&table::heading(cell)));
            (is_named && below.iter().any(has_id)) || (below.len() > 1 && below.iter().all(has_id))
        });
    // "Surname, First name" may head a single column of names that are written that way.
    let is_table = delimiter == b'\t'
        || (is_headed && !below.is_empty())
        || (top.len() > 1 && (delimiter == b';' || top.iter().all(has_id)));
    let mut records = Records::new(text, delimiter);
    if !is_headed && first > 0 && is_name_heading(&top[0][0]) {
        // One heading stands over all the parts of a name.
        records.next();
    }
    let written = if is_headed { records.nth(first)? } else { Vec::new() };
    is_table.then(|| Table::new(written, records))
}

fn one_column(text: &str) -> Result<Sheet, TableError> {
    let line = trim_cell(text);
    let parts = || line.split(',');
    // "Smith, John" is one pupil, and "Ada King, Bo Lind" are two.
    let is_one_name = parts().count() == 2 && parts().any(|part| items(part).count() == 1);
    let is_one_line = !line.contains(['\r', '\n']);
    let parts_names = |c| match c {
        ';' => is_one_line,
        ',' => is_one_line && !is_one_name && !line.contains(';'),
        _ => matches!(c, '\r' | '\n'),
    };
    let mut names = text.split(parts_names).filter(|name| !is_blank(name)).peekable();
    let headings =
        names.next_if(|first| is_name_heading(first)).map(read_name).into_iter().collect();
    let rows = within_limit(names.map(|name| vec![as_typed(trim_cell(name))].into()))?;
    Ok(Sheet { headings, rows, delimiter: b'\t', form: Form::Table })
}

/// Whether a cell is only words such as "First name".
fn is_name_heading(cell: &str) -> bool {
    const WORDS: &[&str] = &["name", "names", "full", "pupil", "pupils", "student", "students"];
    let is_heading_word = |word: &str| {
        let word = unwrap(word).to_lowercase();
        [WORDS, PART_WORDS, FIRST_NAMES, SURNAMES, OTHER_NAMES]
            .iter()
            .any(|list| list.contains(&&*word))
    };
    !is_blank(cell) && items(cell).all(is_heading_word)
}
