//! Reading and quoting what people type.

use crate::error::{Error, Result};
use crate::limits::MAX_LINE_BYTES;

pub fn check_line(text: &str) -> Result<()> {
    if text.len() > MAX_LINE_BYTES { Err(Error::LINE_TOO_LONG) } else { Ok(()) }
}

/// Drops surrounding space and a byte-order mark.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Like [`trim`], and also drops the quotes and empty cells that a spreadsheet adds to a line.
#[cfg(not(target_arch = "wasm32"))]
pub fn trim_cell(text: &str) -> &str {
    let cell = trim(text).trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    [('"', '"'), ('“', '”')]
        .iter()
        .find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close))
        .map_or(cell, trim)
}

/// Splits a list at any of the marks that people put between or round its items.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    const MARKS: &str = ",;()[]{}\"'“”‘’，、\u{feff}\u{200b}";
    text.split(|c: char| c.is_whitespace() || MARKS.chars().any(|mark| mark == c))
        .filter(|item| !item.is_empty())
}

/// Reads digits, full-width ones included. Too large a number saturates, to fail a range check.
pub fn whole_number(item: &str) -> Option<usize> {
    if item.is_empty() {
        return None;
    }
    item.chars().try_fold(0_usize, |number, c| {
        let zero = match c {
            '0'..='9' => '0',
            '０'..='９' => '０',
            _ => return None,
        };
        Some(number.saturating_mul(10).saturating_add(c as usize - zero as usize))
    })
}

/// Whether a character could steer a terminal or reorder the text round it.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of `text`, at most `limit` characters, made safe to print.
pub fn printable(text: &str, limit: usize) -> String {
    let mut rest = text.chars();
    let mut shown: String = (rest.by_ref().take(limit))
        .map(|c| match c {
            '\t' => ' ',
            c if is_control(c) => char::REPLACEMENT_CHARACTER,
            c => c,
        })
        .collect();
    if rest.next().is_some() {
        shown.push('…');
    }
    shown
}

/// A short, printable piece of bad input, for an error message.
pub fn excerpt(text: &str) -> String {
    printable(text, 24)
}

/// "1 move", "2 moves".
#[cfg(not(target_arch = "wasm32"))]
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
