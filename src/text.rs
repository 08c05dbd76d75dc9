//! Reading and quoting what people type.

pub mod move_list;
mod move_names;

use crate::error::{Error, Result};
use crate::limits::MAX_LINE_BYTES;

pub fn check_line(text: &str) -> Result<()> {
    if text.len() > MAX_LINE_BYTES { Err(Error::LineTooLong) } else { Ok(()) }
}

/// Drops surrounding space and a byte-order mark.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Like [`trim`], and also drops the quotes and empty cells that a spreadsheet adds to a line.
pub fn trim_cell(text: &str) -> &str {
    let cell = trim(text).trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    [('"', '"'), ('“', '”')]
        .iter()
        .find_map(|&(open, close)| cell.strip_prefix(open)?.strip_suffix(close))
        .map_or(cell, trim)
}

/// Drops the quotes, brackets and punctuation that a sentence puts after something.
pub fn trim_ending(text: &str) -> &str {
    text.trim_end_matches(is_wrapping)
}

/// Like [`trim_ending`], at both ends.
pub fn unwrap(text: &str) -> &str {
    split_before(trim_ending(text), &|c| !is_wrapping(c)).1
}

fn is_wrapping(c: char) -> bool {
    is_list_mark(c) || is_one_of(c, ".:!?<>*`…。！？؟¿¡।")
}

/// Whether a character is one that people put between or round the items of a list.
pub fn is_list_mark(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || is_one_of(c, ",;|()[]{}\"'“”„‘’«»「」，；（）、،؛")
}

/// Whether a set holds a character. `str::contains` would add a general substring search to the
/// page's download.
pub fn is_one_of(c: char, choices: &str) -> bool {
    choices.chars().any(|choice| choice == c)
}

/// Splits a text before the first character that `is_end` accepts, or else at its end.
///
/// This and the next two stand in for std's generic forms, which would be copied into the page's
/// download at each use, and whose panics would bring Unicode tables with them.
pub fn split_before<'a>(text: &'a str, is_end: &dyn Fn(char) -> bool) -> (&'a str, &'a str) {
    text.find(is_end).and_then(|end| text.split_at_checked(end)).unwrap_or((text, ""))
}

/// What stands before and after the first of any of `marks`.
pub fn cut<'a>(text: &'a str, marks: &str) -> Option<(&'a str, &'a str)> {
    let (before, rest) = split_before(text, &|c| is_one_of(c, marks));
    let mut after = rest.chars();
    after.next().map(|_| (before, after.as_str()))
}

/// Replaces or drops each character.
pub fn map_chars(text: &str, map: fn(char) -> Option<char>) -> String {
    let mut mapped = String::new();
    text.chars().filter_map(map).for_each(|c| mapped.push(c));
    mapped
}

/// Whether this is an invisible character that copied text may bring. Joiners do not count, because
/// they change the shape of letters.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
    ) || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// Splits a list into its items.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_list_mark).filter(|item| !item.is_empty())
}

/// The value of a decimal digit of any script.
pub fn digit(c: char) -> Option<usize> {
    /// Unicode gives each script's digits ten code points in a row, from these.
    #[rustfmt::skip]
    const ZEROS: [u32; 76] = [
        0x30, 0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6,
        0xc66, 0xce6, 0xd66, 0xde6, 0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0,
        0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620,
        0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10, 0x104a0, 0x10d30, 0x10d40,
        0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650, 0x116c0, 0x116d0,
        0x116da, 0x11730, 0x118e0, 0x11950, 0x11bf0, 0x11c50, 0x11d50, 0x11da0, 0x11f50, 0x16130,
        0x16a60, 0x16ac0, 0x16b50, 0x16d70, 0x1ccf0, 0x1d7ce, 0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6,
        0x1e140, 0x1e2f0, 0x1e4f0, 0x1e5f1, 0x1e950, 0x1fbf0,
    ];
    let zero = ZEROS.iter().take_while(|&&zero| zero <= c as u32).last()?;
    Some((c as u32 - zero) as usize).filter(|&value| value < 10)
}

/// Reads digits of any script. Too large a number saturates, to fail a range check.
pub fn whole_number(item: &str) -> Option<usize> {
    if item.is_empty() {
        return None;
    }
    item.chars()
        .try_fold(0_usize, |number, c| Some(number.saturating_mul(10).saturating_add(digit(c)?)))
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
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
