//! Each word list's levels. They have the pars and the lessons of the English ones, in order.

use super::Level;
use super::course::WORDS;
use crate::words::WORD_LISTS;

type Levels = [Level; WORDS.len()];

const BLANK: Level = Level { id: "", puzzle: "", par: 0, ring: false };

/// In the order of the lists.
pub static TRANSLATED: [Levels; WORD_LISTS.len()] = {
    let mut all = [const { [BLANK; WORDS.len()] }; WORD_LISTS.len()];
    let mut index = 0;
    while index < all.len() {
        all[index] = read(WORD_LISTS[index].levels);
        index += 1;
    }
    all
};

/// A file with too few lines stops the build.
const fn read(mut lines: &'static str) -> Levels {
    let mut levels = [BLANK; WORDS.len()];
    let mut index = 0;
    while index < levels.len() {
        let (id, rest) = cut(lines, b' ');
        let (puzzle, rest) = cut(rest, b'\n');
        levels[index] = Level { id, puzzle: puzzle.trim_ascii_end(), ..WORDS[index] };
        (lines, index) = (rest, index + 1);
    }
    levels
}

/// `split_once`, which cannot be called in a constant.
const fn cut(text: &str, mark: u8) -> (&str, &str) {
    let mut length = 0;
    while text.as_bytes()[length] != mark {
        length += 1;
    }
    (text.split_at(length).0, text.split_at(length + 1).1)
}
