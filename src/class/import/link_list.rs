//! Links that were pasted from mail or a chat, with names round them and no table.

use super::cell::{find_link, read_name};
use super::chat::sender;
use super::content::{Content, is_capitalised, is_puzzle};
use super::hand_ins::{MOST_PIECES, find_hand_ins, holds_hand_in};
use super::table::is_blank;
use crate::limits::{MAX_LINK_BYTES, MAX_TABLE_ROWS};
use crate::text::{is_list_mark, items};

#[derive(Default)]
struct Line<'a> {
    name: String,
    puzzle: &'a str,
    answer: &'a str,
    has_link: bool,
}

/// A name, a puzzle and an answer for each link. A line that belongs to no link is kept, to be
/// reported.
pub fn read(text: &str) -> impl Iterator<Item = [String; 3]> {
    let mut lines: Vec<_> = unwrapped_lines(text).take(3 * MAX_TABLE_ROWS).map(line).collect();
    take_names_after_links(&mut lines);
    let is_name =
        |line: &Line| !line.has_link && Content::of(&sender(line.answer)) == Content::Name;
    let is_nameless = |line: &Line| line.has_link && line.name.is_empty();
    // A list that opens with a bare link and ends with a name has each name under its link.
    let is_signed = lines.first().is_some_and(is_nameless)
        && lines.len() % 2 == 0
        && lines.chunks(2).all(|pair| is_nameless(&pair[0]) && is_name(&pair[1]))
        && lines.last().is_some_and(|last| is_capitalised(last.answer));
    if is_signed {
        lines.chunks_mut(2).for_each(|pair| pair.swap(0, 1));
    }
    let has_name_lines = lines.windows(2).any(|pair| is_name(&pair[0]) && is_nameless(&pair[1]));
    let mut lines = lines.into_iter().peekable();
    std::iter::from_fn(move || {
        let mut line = lines.next()?;
        if has_name_lines && is_name(&line) {
            let name = name_in(line.answer);
            match lines.next_if(is_nameless) {
                Some(link) => line = Line { name, ..link },
                None if is_capitalised(&name) => line = Line { name, ..Line::default() },
                None => {}
            }
        }
        Some([line.name, line.puzzle.into(), line.answer.into()])
    })
}

/// The lines that hold anything. A hand-in that mail has wrapped stays one line.
fn unwrapped_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(['\r', '\n']);
        let mut ends = rest.match_indices(['\r', '\n']).map(|(end, _)| end).chain([rest.len()]);
        let first = ends.next().filter(|_| !rest.is_empty())?;
        let is_whole = |start: usize, end: usize| {
            find_hand_ins(&rest[start..end]).iter().flatten().any(|hand_in| hand_in.id.is_some())
        };
        let cut_short = find_link(&rest[..first])
            .filter(|&start| holds_hand_in(&rest[start..first]) && !is_whole(start, first));
        let whole = cut_short.and_then(|start| {
            let is_same_link =
                |&end: &usize| end < MAX_LINK_BYTES && find_link(&rest[first..end]).is_none();
            ends.take(MOST_PIECES).take_while(is_same_link).find(|&end| is_whole(start, end))
        });
        let line;
        (line, rest) = rest.split_at(whole.unwrap_or(first));
        Some(line)
    })
    .filter(|line| !is_blank(line))
}

/// What stands before a link is its name, and its puzzle if that has a cell of its own.
fn line(text: &str) -> Line<'_> {
    let start = find_link(text);
    let (before, answer) = text.split_at(start.unwrap_or(0));
    let (puzzles, names): (Vec<_>, Vec<_>) = before.split('\t').partition(|cell| is_puzzle(cell));
    let puzzle = puzzles.first().unwrap_or(&"");
    Line { name: name_in(&names.join(" ")), puzzle, answer, has_link: start.is_some() }
}

/// A remark may follow a link too, so small letters make a name only if every link has some.
fn take_names_after_links(lines: &mut [Line]) {
    let is_on_every_line = lines.len() > 1 && lines.iter().all(|line| tail(line).is_some());
    for line in lines {
        if let Some((link, name)) = tail(line)
            && (is_on_every_line || is_capitalised(&name))
        {
            (line.answer, line.name) = (link, name);
        }
    }
}

fn tail<'a>(line: &Line<'a>) -> Option<(&'a str, String)> {
    if !line.has_link || !line.name.is_empty() || line.answer.contains(['\r', '\n']) {
        return None;
    }
    let text = line.answer;
    // A comma ends a link only where no tile or move follows it. Proofpoint's filter adds `__;`.
    let ends_link = |&(index, c): &(usize, char)| {
        let starts_word =
            || text[index + 1..].starts_with(char::is_alphabetic) && !text[..index].ends_with("__");
        c.is_whitespace()
            || (matches!(c, ',' | ';') && starts_word() && !text[index..].contains('='))
    };
    let (end, _) = text.char_indices().find(ends_link)?;
    let name = name_in(&text[end..]);
    let name = name.strip_prefix('(').and_then(|name| name.strip_suffix(')')).unwrap_or(&name);
    let is_numbered_name = name.starts_with(char::is_uppercase) && items(name).count() <= 3;
    let content = Content::of(name);
    (content == Content::Name || (content == Content::Other && is_numbered_name))
        .then(|| (&text[..end], name.into()))
}

fn name_in(text: &str) -> String {
    let is_padding =
        |c| (is_list_mark(c) && !matches!(c, '(' | ')')) || matches!(c, ':' | '-' | '–' | '—');
    // A link in HTML or Markdown begins some words before its address.
    let text = sender(text);
    let text = text.trim_end_matches("<a ").trim_end_matches("<p>");
    let unclosed = text.rsplit_once('[').filter(|(_, after)| !after.contains(']'));
    read_name(unclosed.map_or(text, |(before, _)| before).trim_matches(is_padding))
}
