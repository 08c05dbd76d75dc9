//! An answer given as rows: written on paper, or printed by a pupil's program.

mod finder;
mod letters;
mod paper;
mod printed;
mod wrong_row;

pub use finder::{PrintedRow, plain_lines, rows_in};

use super::answer::{Answer, Verdict};
use super::content::are_anagrams;
use crate::message::{Message, message};
use crate::numbers::Reversal;
use crate::play::game::Game;
use crate::puzzle::{Move, Puzzle};
use crate::text::excerpt;
use crate::words::{Counting, Kind, Transformation};
use finder::row_of_any_size;

/// So many lines are enough to tell rows from a table.
const MOST_LINES: usize = 60;

/// A row as it was written. It may be no position at all, since a faulty program loses tiles.
struct Row {
    text: String,
    /// In the form in which a position's tiles are compared.
    tiles: Vec<String>,
}

impl From<PrintedRow> for Row {
    fn from(row: PrintedRow) -> Self {
        Self { text: row.tiles.join(" "), tiles: row.tiles }
    }
}

/// What an answer shows of the input that led to a row.
#[derive(Debug, PartialEq, Eq)]
enum Typed {
    /// The answer shows no input anywhere.
    NotShown,
    Nothing,
    Moves(Vec<Move>),
    /// Two indices of a word, with no name for the move.
    Positions(usize, usize),
    Undo,
    Other,
}

struct Step {
    typed: Typed,
    row: Row,
}

/// Whether a text holds two rows or more, of numbers or of one word's letters.
pub fn has_rows(text: &str) -> bool {
    let lines = plain_lines(text);
    let lines: Vec<_> = lines.iter().flat_map(|line| paper::lines(line)).take(MOST_LINES).collect();
    // A row after a comma or a tab is a cell of a table.
    let is_row = |line: &&&str| {
        let before = row_of_any_size(line).map(|row| line[..row.span.start].trim_end_matches(' '));
        before.is_some_and(|before| !before.ends_with([',', ';', '\t', '"']))
    };
    let ends: Vec<_> = lines.iter().map(|line| printed::after_prompt(line)).collect();
    let is_rearranged = |one: &str, other: &str| one != other && are_anagrams(one, other);
    lines.iter().filter(is_row).nth(1).is_some()
        || (1..ends.len()).any(|at| ends[..at].iter().any(|one| is_rearranged(one, ends[at])))
}

/// Gives nothing if the text holds no row at all.
pub fn follow(puzzle: Option<&Puzzle>, text: &str, counting: Counting) -> Option<Answer> {
    let puzzle = match puzzle.cloned().map_or_else(|| first_board(text), |own| Some(Ok(own)))? {
        Ok(puzzle) => puzzle,
        Err(reason) => {
            let notes = vec![message!("note-bad-puzzle"), reason];
            return Some(Answer { verdict: Verdict::Unreadable, notes, ..Answer::default() });
        }
    };
    let lone_row = || Answer::unreadable(message!("note-lone-row"));
    match paper::read(&puzzle, text, counting) {
        Ok(steps) => match &steps[..] {
            [] => None,
            [Step { typed: Typed::NotShown, .. }] => Some(lone_row()),
            _ => Some(play_written(&puzzle, &steps, counting)),
        },
        Err(stray) => match printed::read(&puzzle, text, counting) {
            Some((steps, Typed::NotShown)) if steps.len() == 1 => Some(lone_row()),
            Some((steps, last)) => Some(play_printed(&puzzle, &steps, last, counting)),
            None => paper::lines(text)
                .any(|line| paper::read(&puzzle, line, counting).is_ok())
                .then(|| Answer::unreadable(message!("note-not-a-row", text = excerpt(stray)))),
        },
    }
}

/// The first row of numbers that is not in order. One that is in order before it is a heading.
fn first_board(text: &str) -> Option<Result<Puzzle, Message>> {
    let lines = plain_lines(text);
    let mut rows = lines.iter().flat_map(|line| paper::lines(line)).filter_map(row_of_any_size);
    let is_sorted =
        |row: &PrintedRow| row.tiles.iter().zip(1..).all(|(tile, n)| *tile == n.to_string());
    let first = rows.find(|row| !is_sorted(row))?;
    Some(first.tiles.join(" ").parse().map(Puzzle::Numbers).map_err(Message::from))
}

/// Every row that a pupil writes is a step, even one after the goal.
fn play_written(puzzle: &Puzzle, steps: &[Step], counting: Counting) -> Answer {
    let mut game = Game::new(puzzle.clone());
    let (start, goal) = (tiles_of(puzzle), goal_of(puzzle));
    let headings = steps.iter().take_while(|step| step.row.tiles == goal).count();
    let has_start = steps.get(headings).is_some_and(|step| step.row.tiles == start);
    for (index, step) in steps.iter().enumerate().skip(if has_start { headings + 1 } else { 0 }) {
        if !advance(&mut game, step) {
            return wrong_row::answer(&game, &step.row, index + 1, step.moves(), counting);
        }
    }
    Answer::played(puzzle, game.played())
}

/// A program may print a row again, and may go on after the win. `last` was typed after the rows.
fn play_printed(puzzle: &Puzzle, steps: &[Step], last: Typed, counting: Counting) -> Answer {
    let mut game = Game::new(puzzle.clone());
    for (index, step) in steps.iter().enumerate().skip(1) {
        let is_unchanged = step.row.tiles == tiles_of(game.position());
        // A program may take only one key at a time, and refuse several.
        let is_repeat = is_unchanged && step.moves().len() != 1 && step.typed != Typed::Undo;
        let goes_on = index + 1 < steps.len() || last != Typed::Nothing;
        let has_no_input = matches!(step.typed, Typed::Nothing | Typed::NotShown);
        let may_be_heading = goes_on && has_no_input && step.row.tiles == goal_of(puzzle);
        if game.is_solved() {
            break;
        } else if is_repeat || advance(&mut game, step) || may_be_heading {
            continue;
        }
        return match step.typed {
            Typed::Nothing | Typed::Other => {
                let row = excerpt(&step.row.text);
                Answer::unreadable(message!("note-no-input", number = index + 1, row = row))
            }
            _ => wrong_row::answer(&game, &step.row, index + 1, step.moves(), counting),
        };
    }
    if !game.is_solved() && matches!(last, Typed::Moves(_) | Typed::Positions(..)) {
        let row = Row { text: String::new(), tiles: goal_of(puzzle) };
        advance(&mut game, &Step { typed: last, row });
    }
    Answer::played(puzzle, game.played())
}

impl Step {
    fn moves(&self) -> &[Move] {
        if let Typed::Moves(moves) = &self.typed { moves } else { &[] }
    }
}

/// Plays whatever leads to a step's row, and says whether anything does.
fn advance(game: &mut Game, Step { typed, row }: &Step) -> bool {
    let singly = |moves: Vec<Move>| moves.into_iter().map(|step| vec![step]).collect();
    let ways: Vec<Vec<Move>> = match *typed {
        Typed::NotShown => singly(candidates(game.position(), &row.tiles)),
        Typed::Moves(ref moves) => vec![moves.clone(), moves.iter().copied().take(1).collect()],
        Typed::Positions(i, j) => {
            singly(Kind::ALL.map(|kind| Move::Word(Transformation { kind, i, j })).into())
        }
        Typed::Undo => {
            game.undo();
            return row.tiles == tiles_of(game.position());
        }
        Typed::Nothing | Typed::Other => Vec::new(),
    };
    let leads_there = |moves: &&Vec<Move>| tiles_of(&after(game.position(), moves)) == row.tiles;
    match ways.iter().find(leads_there).map(Vec::as_slice) {
        Some(&[step]) => game.play(step).is_ok(),
        Some(moves) => game.play_until_solved(moves).is_ok(),
        None => false,
    }
}

/// A word's move can always be taken to reach from the first changed letter to the last.
fn candidates(position: &Puzzle, next: &[String]) -> Vec<Move> {
    if let Puzzle::Numbers(_) = position {
        return Reversal::ALL.map(Move::Numbers).into();
    }
    let now = tiles_of(position);
    let changed = || (0..now.len()).filter(|&index| next.get(index) != Some(&now[index]));
    let Some((i, j)) = changed().next().zip(changed().next_back()) else { return Vec::new() };
    let forward = Kind::ALL.map(|kind| Transformation { kind, i, j });
    forward.into_iter().chain([Transformation::insert(j, i)]).map(Move::Word).collect()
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

fn goal_of(puzzle: &Puzzle) -> Vec<String> {
    match puzzle {
        Puzzle::Numbers(board) => (1..=board.size()).map(|tile| tile.to_string()).collect(),
        Puzzle::Word(word) => word.goal().into(),
    }
}
