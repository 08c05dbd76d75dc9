//! Reading one cell: a name, a puzzle, or a link among other words.

use super::hand_ins::holds_hand_in;
use crate::class::homework::Homework;
use crate::play::game::Game;
use crate::play::link::{Link, LinkError};
use crate::puzzle::Puzzle;
use crate::text::{cut, is_control, printable, trim, trim_cell};
use crate::words::Scramble;

const LONGEST_NAME: usize = 200;

/// Reads a puzzle, or a link to one, with any padding that a spreadsheet gave it.
pub fn read_puzzle(text: &str) -> Result<Puzzle, LinkError> {
    // Commas and quotes are padding only if the text makes no sense with them, and other marks
    // are strays only if it makes none without the padding either.
    let as_written = |text| cut(text, ":：").and_then(|(row, goal)| Scramble::new(row, goal).ok());
    if let Some(word) = as_written(text).or_else(|| as_written(trim_cell(text))) {
        return Ok(Puzzle::Word(word));
    }
    Puzzle::parse(text).or_else(|_| match find_link(text) {
        Some(start) => read_link(&text[start..]).map(|link| link.puzzle),
        None => Ok(Puzzle::parse(trim_cell(text))?),
    })
}

/// A name on one line, with nothing in it that could steer a terminal.
pub fn read_name(text: &str) -> String {
    let plain = |c| if is_control(c) { Some(' ').filter(|_| c.is_whitespace()) } else { Some(c) };
    printable(trim(&text.chars().filter_map(plain).collect::<String>()), LONGEST_NAME)
}

/// Where the first link in a text starts.
pub fn find_link(text: &str) -> Option<usize> {
    let mut start = 0;
    for word in text.split_inclusive(|c: char| c.is_whitespace() || matches!(c, ',' | ';')) {
        let may_be_link = word.contains(['=', '/', '%']);
        if may_be_link
            && (Link::appears_in(word) || Homework::appears_in(word) || holds_hand_in(word))
        {
            // A name may touch its link, as in `Ada:https://`.
            let colon = word.find(":https://").or(word.find(":http://"));
            return Some(start + colon.map_or(0, |colon| colon + 1));
        }
        start += word.len();
    }
    None
}

/// Each link in a text, with whatever follows it before the next.
pub fn split_at_links(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = find_link(text).map_or("", |start| &text[start..]);
    std::iter::from_fn(move || {
        let space = rest.find(char::is_whitespace).unwrap_or(rest.len());
        let piece;
        (piece, rest) = rest.split_at(find_link(&rest[space..]).map_or(rest.len(), |i| space + i));
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

/// Reads the link that starts a text.
pub fn read_link(text: &str) -> Result<Link, LinkError> {
    // A name that follows a finished replay may be spelled like moves, as Ada's is.
    let first_word = text.split(char::is_whitespace).next().unwrap_or(text);
    if let Ok(link) = Link::parse(first_word)
        && Game::with_moves(link.puzzle.clone(), &link.moves).is_ok_and(|game| game.is_solved())
    {
        return Ok(link);
    }
    // Mail may have broken the link at a space, or a sentence may follow it.
    Link::parse(text).or_else(|error| match text.split_once(char::is_whitespace) {
        Some((link, after)) if !starts_with_moves(link, after) => Link::parse(link),
        _ => Err(error),
    })
}

/// Whether cutting a link at its first space would drop some of its moves.
fn starts_with_moves(link: &str, after: &str) -> bool {
    let next_word = after.split_whitespace().next().unwrap_or_default();
    let moves = |text: &str| Link::parse(text).map_or(0, |link| link.moves.len());
    moves(&format!("{link} {next_word}")) > moves(link)
}
