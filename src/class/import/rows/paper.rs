//! Rows as a pupil writes them: one a line, with or without the move that leads to each.

use super::finder::{row_of_any_size, rows_in};
use super::{Row, Step, Typed, letters};
use crate::limits::MAX_LETTERS;
use crate::numbers::Reversal;
use crate::puzzle::{Move, Puzzle};
use crate::text::{digit, is_list_mark, trim, unwrap};
use crate::words::{Counting, Transformation};

/// No move, with the marks in it, has more breaks than this.
const MOST_BREAKS: usize = 10;

/// Arrows part rows as line breaks do, for a form's box of one line.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\r', '\n', '→']).flat_map(|line| line.split("->")).map(trim);
    lines.filter(|line| !unwrap(line).is_empty())
}

/// The steps, or else the first line that is neither a row nor the move before one.
pub fn read<'a>(puzzle: &Puzzle, text: &'a str, counting: Counting) -> Result<Vec<Step>, &'a str> {
    let (mut steps, mut lone_move, mut first_lone_move) = (Vec::new(), None, None);
    for line in lines(text) {
        let (named, row) = match (row(puzzle, without_label(line)), move_and_row(puzzle, line)) {
            (Some(row), _) => (lone_move.take(), row),
            (_, Some((named, row))) if lone_move.is_none() => (Some(named), row),
            _ if lone_move.is_none() && is_one_move(puzzle, line) => {
                lone_move = Some(line);
                first_lone_move.get_or_insert(line);
                continue;
            }
            _ => return Err(line),
        };
        let moves: Option<Vec<Move>> =
            named.and_then(|named| puzzle.parse_counted_moves(named, counting).ok());
        steps.push(Step { typed: moves.map_or(Typed::NotShown, Typed::Moves), row });
    }
    // A move may stand apart from its row only if every row after the start has one.
    let has_bare_row = steps.iter().skip(1).any(|step| step.typed == Typed::NotShown);
    lone_move.or(first_lone_move.filter(|_| has_bare_row)).map_or(Ok(steps), Err)
}

/// A line as the worksheet asks for it: a move and the row that it leaves, as in `D 2 4 5 1 3`.
fn move_and_row<'a>(puzzle: &Puzzle, line: &'a str) -> Option<(&'a str, Row)> {
    let line = line.trim_start_matches(|c| digit(c).is_some() || c == '.' || is_list_mark(c));
    let breaks = line.match_indices(|c: char| c.is_whitespace() || matches!(c, ':' | ',' | '='));
    breaks.take(MOST_BREAKS).find_map(|(at, mark)| {
        let named = Some(&line[..at]).filter(|named| is_one_move(puzzle, named))?;
        Some((named, row(puzzle, trim(&line[at + mark.len()..]))?))
    })
}

fn is_one_move(puzzle: &Puzzle, text: &str) -> bool {
    let is_one =
        |counting| puzzle.parse_counted_moves(text, counting).is_ok_and(|all| all.len() == 1);
    is_one(Counting::FromOne) || is_one(Counting::FromZero)
}

/// A row that is the whole of a text. One with a tile or two miscopied is still a row.
fn row(puzzle: &Puzzle, text: &str) -> Option<Row> {
    match puzzle {
        Puzzle::Word(word) => letters::row(word, text).or_else(|| letters::broken_row(word, text)),
        Puzzle::Numbers(_) if text.contains(char::is_alphabetic) => None,
        Puzzle::Numbers(_) => {
            let found = row_of_any_size(text).or_else(|| rows_in(text, puzzle.size()).pop())?;
            let is_alone =
                !(text[..found.span.start].chars().chain(text[found.span.end..].chars()))
                    .any(|c| digit(c).is_some());
            is_alone.then(|| found.into())
        }
    }
}

/// Drops the `1.`, `Start:` or `Move 2:` before a row.
pub fn without_label(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c| digit(c).is_some());
    let numbered = [". ", ")", ".\t"].iter().find_map(|mark| after_number.strip_prefix(mark));
    let is_label = |label: &str| {
        // A key before the colon is a move, and no label.
        Reversal::parse_all(label).map_or(true, |moves| moves.is_empty())
            && Transformation::parse_all(label, MAX_LETTERS + 1)
                .map_or(true, |moves| moves.is_empty())
    };
    let labelled = line.split_once(':').filter(|(label, _)| is_label(label)).map(|(_, row)| row);
    labelled.or(numbered.filter(|_| after_number.len() < line.len())).map_or(line, trim)
}
