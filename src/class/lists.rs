//! A class's names and a teacher's words, typed or pasted from a column.

use super::cell::read_name;
use super::error::{FileError, check_text};
use super::table::{is_blank, within_limit};
use crate::text::{digit, excerpt, items, trim_cell, unwrap};
use crate::words::{self, Scramble, Splitter};
use std::collections::HashSet;

/// A first line of only these words is a heading, such as "First name, Last name".
const NAME_HEADINGS: [&str; 10] =
    ["name", "names", "first", "last", "full", "surname", "pupil", "pupils", "student", "students"];

/// Reads names, one a line, or all on one line with commas between.
pub fn read_names(text: &str) -> Result<Vec<String>, FileError> {
    check_text(text)?;
    let is_one_line = !text.trim().contains(['\r', '\n']);
    let names = text.split(|c| matches!(c, '\r' | '\n') || (is_one_line && matches!(c, ',' | ';')));
    let mut names = names.filter(|name| !is_blank(name)).peekable();
    names.next_if(|first| is_heading(first, &NAME_HEADINGS));
    let names = within_limit(names.map(|name| read_name(trim_cell(name))))?;
    if names.is_empty() { Err(FileError::Empty("names")) } else { Ok(names) }
}

/// Reads words that lines, commas, semicolons or tabs keep apart, each as a solved puzzle.
pub fn read_words(text: &str, split: Splitter) -> Result<Vec<Scramble>, FileError> {
    check_text(text)?;
    let cells = text.lines().zip(1..).flat_map(|(line, number)| {
        line.split(['\r', '\t', ',', ';', '，', '、', '،']).map(move |cell| (number, cell))
    });
    let mut cells = cells.filter(|(_, cell)| !unwrap(without_label(cell)).is_empty()).peekable();
    if text.trim().contains(['\r', '\n']) {
        cells.next_if(|(_, first)| is_heading(first, &["word", "words"]));
    }
    let (mut words, mut seen) = (Vec::new(), HashSet::new());
    for (line, cell) in within_limit(cells)? {
        let word = words::own_word(without_label(cell))
            .and_then(|word| Scramble::solved(&word, split))
            .map_err(|reason| FileError::BadWord { line, text: excerpt(cell.trim()), reason })?;
        if seen.insert(word.goal().concat()) {
            words.push(word);
        }
    }
    if words.is_empty() { Err(FileError::Empty("words")) } else { Ok(words) }
}

/// Drops the `1.` or the bullet of a list, and the whole of a cell that only numbers its row.
fn without_label(cell: &str) -> &str {
    let cell = cell.trim();
    match cell.trim_start_matches(|c| digit(c).is_some()) {
        "" => "",
        rest => rest.strip_prefix(['.', ')', '•']).or(rest.strip_prefix("- ")).unwrap_or(cell),
    }
}

fn is_heading(cell: &str, heading_words: &[&str]) -> bool {
    items(cell).all(|word| heading_words.contains(&unwrap(word).to_lowercase().as_str()))
}
