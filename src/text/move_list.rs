//! A list of moves as people write one: numbered, in a sentence, or with arrows between.

use super::move_names::in_english;
use super::{digit, is_list_mark, is_one_of, map_chars, split_before, whole_number};

/// Words that join moves or their positions, and mean nothing themselves.
const FILLERS: [&str; 11] =
    ["and", "then", "next", "finally", "to", "from", "with", "step", "move", "moves", "answer"];

/// The words and numbers of a list of moves, with full-width letters made plain, and the words of
/// other languages in English.
pub struct MoveList<'a> {
    rest: &'a str,
    /// How many of the numbers 1, 2, 3, ... have labelled a move.
    labels: usize,
    /// Whether the last item came after the word "from".
    pub follows_from: bool,
}

impl<'a> MoveList<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, labels: 0, follows_from: false }
    }

    /// The item that starts the next move, after `moves_read` others.
    ///
    /// A number before it is skipped only if it is the next of 1, 2, 3, ..., so that `2 A` and
    /// `A 2`, which may mean "twice", are never read as one move.
    pub fn next_move(&mut self, moves_read: usize) -> Option<String> {
        let item = self.next()?;
        let may_label = (self.labels > 0 || moves_read == 0) && !self.is_at_end();
        if may_label && whole_number(&item) == Some(self.labels + 1) {
            self.labels += 1;
            return self.next();
        }
        Some(item)
    }

    pub fn is_at_end(&self) -> bool {
        Self::new(self.rest).next().is_none()
    }

    fn next_item(&mut self) -> Option<String> {
        let (gap, rest) = split_before(self.rest, &|c| !is_separator(c));
        let is_number = digit(rest.chars().next()?).is_some();
        let (item, rest) =
            split_before(rest, &|c| is_separator(c) || digit(c).is_some() != is_number);
        self.rest = rest;
        // The dash in `1-6` joins, but the one in `1 -6` is a sign, and no position has one.
        let mut before = gap.chars();
        let is_negative = is_number
            && before.next_back() == Some('-')
            && before.next_back().is_some_and(is_list_mark);
        let item = map_chars(item, |c| Some(narrow(c)));
        Some(if is_negative { format!("-{item}") } else { item })
    }
}

impl Iterator for MoveList<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.follows_from = false;
        loop {
            let item = self.next_item()?;
            let item = in_english(&item).map_or(item, String::from);
            self.follows_from |= item.eq_ignore_ascii_case("from");
            if !FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(&item)) {
                return Some(item);
            }
        }
    }
}

fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric()
        && (is_list_mark(c) || is_one_of(narrow(c), ".:!-<>=/&+*`–—→⇒↔➔➜•·・。…"))
}

/// The plain form of a full-width character, as East Asian keyboards type them.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    }
}
