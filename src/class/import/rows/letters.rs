//! A row of a word's letters, with or without marks between them.

use super::Row;
use crate::limits::MAX_LETTERS;
use crate::text::{is_list_mark, unwrap};
use crate::words::Scramble;

/// The text as a row, if it holds the word's letters and no others.
pub fn row(word: &Scramble, text: &str) -> Option<Row> {
    let goal = &word.texts()[1];
    spellings(text).into_iter().find_map(|text| {
        let tiles = Scramble::new(&text, goal).ok()?.letters().into();
        Some(Row { text, tiles })
    })
}

/// The text as a row in which a letter or two is wrong.
pub fn broken_row(word: &Scramble, text: &str) -> Option<Row> {
    let [_, bare, _] = spellings(text);
    let tiles = Scramble::new(&bare, &bare).ok()?.letters().to_vec();
    let shared = tiles.iter().filter(|tile| word.goal().contains(tile)).count();
    let length = word.goal().len();
    let is_near = tiles.len().abs_diff(length) <= 1 && 3 * shared >= 2 * tiles.len().max(length);
    is_near.then_some(Row { text: bare, tiles })
}

/// Without its spaces, then without list marks too, and then without dashes too.
fn spellings(text: &str) -> [String; 3] {
    let spaced = text.split(char::is_whitespace).take(4 * MAX_LETTERS).collect::<String>();
    let bare: String = unwrap(&spaced).split(is_list_mark).collect();
    let undashed = bare.replace('-', "");
    [spaced, bare, undashed]
}
