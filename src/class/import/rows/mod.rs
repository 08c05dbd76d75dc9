//! An answer given as rows: written on paper, or printed by a pupil's program.

mod lines;

use super::answer::{Answer, Verdict, row_of};
use crate::class::homework::WrongRow;
use crate::message::{Message, message};
use crate::numbers::Reversal;
use crate::play::game::Game;
use crate::puzzle::{Move, Puzzle};
use crate::text::{excerpt, printable};
use crate::words::{Counting, Kind, Transformation};
use lines::{Line, LineReader, Row, is_transcript};

/// Enough for any row that the page can show.
const LONGEST_QUOTE: usize = 120;
/// A word has hundreds of moves, so only those that come nearest to the wrong row are named.
const MOST_SUGGESTIONS: usize = 3;

/// Whether a text holds two rows of numbers or more.
pub fn has_rows(text: &str) -> bool {
    let reader = LineReader { puzzle: None };
    let lines = if is_transcript(text) { reader.printed(text) } else { reader.on_paper(text) };
    rows_in(&lines).nth(1).is_some()
}

/// Gives nothing if the text holds no row at all.
pub fn follow(puzzle: Option<&Puzzle>, text: &str, counting: Counting) -> Option<Answer> {
    let (reader, is_printed) = (LineReader { puzzle }, is_transcript(text));
    let lines = if is_printed { reader.printed(text) } else { reader.on_paper(text) };
    let first = rows_in(&lines).next()?;
    let start = match puzzle.cloned().map_or_else(|| first.text.parse().map(Puzzle::Numbers), Ok) {
        Ok(start) => start,
        Err(reason) => {
            let notes = vec![message!("note-bad-puzzle"), Message::from(reason)];
            return Some(Answer { verdict: Verdict::Unreadable, notes, ..Answer::default() });
        }
    };
    let has_prompts = lines.iter().any(|line| matches!(line, Line::Prompt(_)));
    let is_stray = |text: &str| {
        !is_printed || (!has_prompts && start.parse_moves(text).is_ok_and(|all| !all.is_empty()))
    };
    let stray = lines.iter().find_map(|line| match line {
        Line::Text(text) if is_stray(text) => {
            Some(message!("note-not-a-row", text = excerpt(text)))
        }
        _ => None,
    });
    let is_lone = rows_in(&lines).nth(1).is_none() && (is_printed || !has_prompts);
    Some(match stray.or(is_lone.then(|| message!("note-lone-row"))) {
        Some(note) => Answer::unreadable(note),
        None => play(start, &lines, counting),
    })
}

fn rows_in<'a>(lines: &'a [Line]) -> impl Iterator<Item = &'a Row> {
    lines.iter().filter_map(|line| if let Line::Row(row) = line { Some(row) } else { None })
}

/// What a transcript shows between one row and the next.
#[derive(Default)]
struct Between {
    prompted: bool,
    typed: Vec<Move>,
    undo: bool,
    /// Whether there is a sign that the program turned an input down.
    refused: bool,
}

fn play(start: Puzzle, lines: &[Line], counting: Counting) -> Answer {
    let (mut game, mut between, mut number) = (Game::new(start), Between::default(), 0);
    for line in lines {
        match line {
            Line::Text(_) if !between.prompted => between.refused |= game.is_solved(),
            Line::Prompt(text) | Line::Text(text) => {
                let typed = game.start().parse_counted_moves(text, counting).unwrap_or_default();
                between.undo = matches!(game.start(), Puzzle::Word(_))
                    && ["u", "undo"].iter().any(|word| word.eq_ignore_ascii_case(text));
                // A program may take only one key at a time.
                between.refused = typed.len() != 1;
                between.prompted = true;
                if !typed.is_empty() || matches!(line, Line::Prompt(_)) {
                    between.typed = typed;
                }
            }
            Line::Row(row) => {
                number += 1;
                let is_start = number == 1 && row.tiles == tiles_of(game.position());
                if !is_start && !advance(&mut game, row, &between) {
                    return Answer {
                        puzzle: Some(game.start().clone()),
                        verdict: Verdict::NotSolved,
                        moves: (!game.is_solved()).then(|| game.played().into()),
                        wrong_row: Some(WrongRow {
                            number,
                            text: printable(&row.text, LONGEST_QUOTE),
                        }),
                        notes: explain(game.position(), row, number, &between.typed, counting),
                        ..Answer::default()
                    };
                }
                between = Between::default();
            }
        }
    }
    Answer::played(game.start(), game.played())
}

/// Plays whatever leads to a row, and says whether anything does.
fn advance(game: &mut Game, row: &Row, between: &Between) -> bool {
    let now = tiles_of(game.position());
    if between.undo && game.undo() {
        return row.tiles == tiles_of(game.position());
    }
    if between.refused && row.tiles == now {
        return true;
    }
    let leads_there = |moves: &[Move]| tiles_of(&after(game.position(), moves)) == row.tiles;
    let moves = match &between.typed[..] {
        [] => candidates(game.position(), &now, &row.tiles)
            .into_iter()
            .map(|step| vec![step])
            .find(|moves| leads_there(moves)),
        typed => [typed, &typed[..1]].into_iter().find(|moves| leads_there(moves)).map(Vec::from),
    };
    match moves.as_deref() {
        Some(&[step]) => game.play(step).is_ok(),
        Some(moves) => game.play_until_solved(moves).is_ok(),
        None => false,
    }
}

/// A word's move can always be taken to reach from the first changed letter to the last.
fn candidates(position: &Puzzle, now: &[String], next: &[String]) -> Vec<Move> {
    if let Puzzle::Numbers(_) = position {
        return Reversal::ALL.map(Move::Numbers).into();
    }
    let changed = || (0..now.len()).filter(|&index| next.get(index) != Some(&now[index]));
    let Some((i, j)) = changed().next().zip(changed().next_back()) else { return Vec::new() };
    let forward = Kind::ALL.map(|kind| Transformation { kind, i, j });
    forward.into_iter().chain([Transformation::insert(j, i)]).map(Move::Word).collect()
}

fn explain(
    position: &Puzzle,
    wrong: &Row,
    number: usize,
    typed: &[Move],
    counting: Counting,
) -> Vec<Message> {
    let (row, last) = (printable(&wrong.text, LONGEST_QUOTE), written(position));
    let gives = |moves: &[Move]| {
        let step = excerpt(&Move::write_counted(moves, counting));
        message!("note-gives", step = step, row = written(&after(position, moves)))
    };
    if !typed.is_empty() {
        return vec![
            message!("note-wrong-row-for-move", number = number, row = row, last = last),
            gives(typed),
        ];
    }
    let suggestions = nearest_moves(position, wrong).into_iter().map(|step| gives(&[step]));
    [message!("note-wrong-row", number = number, row = row, last = last)]
        .into_iter()
        .chain(suggestions)
        .collect()
}

fn nearest_moves(position: &Puzzle, wrong: &Row) -> Vec<Move> {
    if let Puzzle::Numbers(_) = position {
        return Reversal::ALL.map(Move::Numbers).into();
    }
    let (now, mut reached) = (tiles_of(position), Vec::new());
    for kind in Kind::ALL {
        for (i, j) in (0..now.len()).flat_map(|i| (0..now.len()).map(move |j| (i, j))) {
            let (step, mut tiles) = (Transformation { kind, i, j }, now.iter().collect::<Vec<_>>());
            if step.apply(&mut tiles).is_ok() && !tiles.iter().copied().eq(&now) {
                reached.push((Move::Word(step), tiles));
            }
        }
    }
    let misses =
        |tiles: &[&String]| tiles.iter().zip(&wrong.tiles).filter(|(a, b)| **a != *b).count();
    reached.sort_by_cached_key(|(_, tiles)| (misses(tiles), tiles.clone()));
    reached.dedup_by(|one, other| one.1 == other.1);
    reached.into_iter().take(MOST_SUGGESTIONS).map(|(step, _)| step).collect()
}

fn after(position: &Puzzle, moves: &[Move]) -> Puzzle {
    let mut position = position.clone();
    for (index, &step) in moves.iter().enumerate() {
        if (index > 0 && position.is_solved()) || position.play(step).is_err() {
            break;
        }
    }
    position
}

fn tiles_of(position: &Puzzle) -> Vec<String> {
    match position {
        Puzzle::Numbers(_) => position.tiles(),
        Puzzle::Word(word) => word.letters().into(),
    }
}

fn written(position: &Puzzle) -> String {
    printable(&row_of(position), LONGEST_QUOTE)
}
