//! A teacher's words, typed or pasted from a column.

use super::table::within_limit;
use crate::class::error::{TableError, check_text};
use crate::text::{digit, excerpt, items, unwrap};
use crate::words::{self, Scramble};
use std::collections::HashSet;

/// Reads words that lines, commas, semicolons or tabs keep apart, each as a solved puzzle.
pub fn read_words(text: &str) -> Result<Vec<Scramble>, TableError> {
    check_text(text)?;
    let text = text.trim_start_matches('\u{feff}');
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
            .and_then(|word| Scramble::solved(&word))
            .map_err(|reason| TableError::BadWord { line, text: excerpt(cell.trim()), reason })?;
        if seen.insert(word.goal().concat()) {
            words.push(word);
        }
    }
    if words.is_empty() { Err(TableError::NoWords) } else { Ok(words) }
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
