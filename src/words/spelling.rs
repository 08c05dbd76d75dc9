//! The ways in which one word gets typed: two forms of a letter, and marks that are not letters.

use crate::error::{Error, Result};
use crate::text::{excerpt, is_invisible, is_list_mark, is_one_of, map_chars, unwrap};

/// A capital İ becomes an i with a second dot in lower case, and looks like any other i.
pub fn undotted(letter: &str) -> String {
    if letter == "i\u{307}" { "i" } else { letter }.into()
}

/// One form for the letters that change with their place in a word, or with the keyboard.
pub fn loosely(letter: &str) -> String {
    let one_form = |c| match c {
        // Each Hebrew final letter comes just before its usual form.
        'ך' | 'ם' | 'ן' | 'ף' | 'ץ' => char::from_u32(c as u32 + 1),
        '’' | '‘' | 'ʼ' | '´' | '`' => Some('\''),
        '‐' | '‑' | '–' => Some('-'),
        'ı' => Some('i'),
        'ي' => Some('ی'),
        'ك' => Some('ک'),
        '\u{200c}' | '\u{fe0f}' => None,
        c => Some(c),
    };
    map_chars(&undotted(letter), one_form)
}

/// A word without the quotes and punctuation round it, or the invisible marks in it.
pub fn cleaned(word: &str) -> String {
    map_chars(unwrap(word), |c| Some(c).filter(|&c| !is_invisible(c)))
}

/// Cleans a word that somebody typed to have it scrambled. Apostrophes and hyphens inside it stay.
pub fn own_word(text: &str) -> Result<String> {
    let is_joiner = |c| matches!(c, '\u{200c}' | '\u{200d}');
    let word = cleaned(text);
    let is_stray = |&c: &char| {
        (is_list_mark(c) || is_one_of(c, "./\\=<>!?。"))
            && !c.is_whitespace()
            && !is_one_of(c, "'’")
    };
    match word.chars().find(is_stray) {
        Some(mark) => Err(Error::NotALetter(excerpt(&mark.to_string()))),
        // With no letter before it, a joiner would be a blank tile.
        None => Ok(word.trim_start_matches(is_joiner).into()),
    }
}
