//! Finds hand-ins wherever they stand. HTML, chats and mail filters all wrap a link in their own
//! ways, but they leave the word `handin` and the order of the fields after it.

use crate::class::homework::{HomeworkError, PartialHandIn};
use crate::limits::MAX_LINK_BYTES;
use crate::play::link::decode;
use crate::text::is_invisible;
use percent_encoding::percent_decode_str;

const NAME: &str = "handin";
/// How the `=` after the name may begin: as it is, or escaped once or more with `%`, or with the
/// `-` or the `*` that Proofpoint's mail filter puts in its place.
const EQUALS_SIGNS: [&str; 7] = ["=", "%3d", "%25", "-3d", "-25", "*3d", "*25"];
const MOST_ESCAPES: usize = 4;
/// Mail breaks a long link into lines of about 70 characters.
pub const MOST_PIECES: usize = 40;
/// A cell with more than this many is not a pupil's work.
const MOST_HAND_INS: usize = 20;

/// Where the name stands before an equals sign.
fn starts(text: &str) -> Vec<usize> {
    let lower = text.to_ascii_lowercase();
    let is_parameter = |&start: &usize| {
        EQUALS_SIGNS.iter().any(|sign| lower[start + NAME.len()..].starts_with(sign))
    };
    lower
        .match_indices(NAME)
        .map(|(start, _)| start)
        .filter(is_parameter)
        .take(MOST_HAND_INS)
        .collect()
}

pub fn holds_hand_in(text: &str) -> bool {
    !starts(text).is_empty()
}

/// Each different hand-in in a text. A link's text often repeats its address, whole or in part.
pub fn find_hand_ins(text: &str) -> Vec<Result<PartialHandIn, HomeworkError>> {
    let starts = starts(text);
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let read = |(start, end): (&usize, usize)| read_pieces(&text[start + NAME.len()..end]);
    let (mut found, mut error) = (Vec::new(), None);
    for result in starts.iter().zip(ends).map(read) {
        match result {
            Ok(hand_in) if found.iter().any(|other| hand_in.is_part_of(other)) => {}
            Ok(hand_in) => {
                found.retain(|other: &PartialHandIn| !other.is_part_of(&hand_in));
                found.push(hand_in);
            }
            Err(reason) => error = Some(reason),
        }
    }
    let error = error.filter(|_| found.is_empty());
    found.into_iter().map(Ok).chain(error.map(Err)).collect()
}

/// Reads the first word. If that is cut short, the next ones may be the rest of it.
fn read_pieces(text: &str) -> Result<PartialHandIn, HomeworkError> {
    let text: String = text.chars().take(MAX_LINK_BYTES).filter(|&c| !is_invisible(c)).collect();
    let text = text.replace("<wbr>", "").replace("<br>", " ");
    // Mail quotes a line with `>`, and may end a broken one with `=`.
    let mut pieces =
        text.split_whitespace().map(|piece| piece.trim_start_matches('>').trim_end_matches('='));
    let mut joined = String::from(pieces.next().unwrap_or(""));
    let first = read_escaped(&joined);
    let is_whole =
        |read: &Result<PartialHandIn, _>| read.as_ref().is_ok_and(|read| read.id.is_some());
    if is_whole(&first) {
        return first;
    }
    let mut longer = pieces.take(MOST_PIECES).map(|piece| {
        joined += piece;
        read_escaped(&joined)
    });
    longer.find(is_whole).unwrap_or(first)
}

/// Reads what follows the name, from the equals sign on.
fn read_escaped(text: &str) -> Result<PartialHandIn, HomeworkError> {
    let unescape = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let mut text = text.replace('*', "%");
    for _ in 0..MOST_ESCAPES {
        match text.chars().next() {
            Some('%') => text = unescape(&text),
            Some('-') => text = unescape(&text.replace('-', "%")),
            _ => break,
        }
    }
    // The source of a mail has `=3D` for an equals sign.
    let value =
        text.strip_prefix("=3D").or(text.strip_prefix('=')).ok_or(HomeworkError::Damaged)?;
    PartialHandIn::parse(&decode(value).unwrap_or_else(|_| unescape(value)))
}
