//! A game in what a program printed, which may or may not show what was typed.

use super::finder::{plain_lines, rows_in};
use super::{Row, Step, Typed, letters, tiles_of};
use crate::puzzle::{Move, Puzzle};
use crate::text::{items, trim, whole_number};
use crate::words::Counting;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const PROMPT_ENDS: [char; 4] = ['>', '?', ':', '='];

/// The rows after the puzzle's own, each with what was typed before it, and then what was typed
/// after the last. There is no game if the puzzle's row is not there.
pub fn read(puzzle: &Puzzle, text: &str, counting: Counting) -> Option<(Vec<Step>, Typed)> {
    let (mut rows, mut inputs, mut labels) = (Vec::new(), Vec::new(), Vec::new());
    for line in plain_lines(text) {
        let (before, found) = split(puzzle, &line);
        // A number just before a row counts the moves, and was not typed.
        let is_typed = |text: &&str| found.is_empty() || as_numbers(text).is_none();
        inputs.extend(input_in(puzzle, before, counting).filter(is_typed).map(String::from));
        labels.extend(found.iter().map(|_| before.trim().to_string()));
        rows.extend(found.into_iter().map(|row| (std::mem::take(&mut inputs), row)));
    }
    let start = rows.iter().position(|(_, row)| row.tiles == tiles_of(puzzle))?;
    let tiles: Vec<_> = rows.iter().map(|(_, row)| &row.tiles[..]).collect();
    let left_out = headings(puzzle, &tiles, &labels, start);
    let mut rows = without(rows, &left_out, start);
    rows[0].0.clear();
    // A program may answer a move with the old row, and then the new one.
    for at in 2..rows.len() {
        if rows[at].0.is_empty() && rows[at - 1].1.tiles == rows[at - 2].1.tiles {
            rows[at].0 = std::mem::take(&mut rows[at - 1].0);
        }
    }
    let shows_input = !inputs.is_empty() || rows.iter().any(|(inputs, _)| !inputs.is_empty());
    let typed = |inputs: &[String]| match shows_input {
        true => read_inputs(puzzle, inputs, counting),
        false => Typed::NotShown,
    };
    let steps = rows.into_iter().map(|(inputs, row)| Step { typed: typed(&inputs), row });
    Some((steps.collect(), typed(&inputs)))
}

/// What follows a line's last prompt, or else the whole line.
pub fn after_prompt(line: &str) -> &str {
    trim(line.rsplit(PROMPT_ENDS).next().unwrap_or(line))
}

/// The text before a line's rows, and the rows.
fn split<'a>(puzzle: &Puzzle, line: &'a str) -> (&'a str, Vec<Row>) {
    if let Puzzle::Word(word) = puzzle {
        let row = letters::row(word, after_prompt(line));
        let label = line.rfind(PROMPT_ENDS).map_or("", |end| &line[..=end]);
        return (if row.is_some() { label } else { line }, Vec::from_iter(row));
    }
    let rows = rows_in(line, puzzle.size());
    let before =
        rows.first().map_or(line, |row| line[..row.span.start].trim_end_matches(['[', '(']));
    (before, rows.into_iter().map(Row::from).collect())
}

/// What a line shows to have been typed: a letter, a move, or a few numbers.
fn input_in<'a>(puzzle: &Puzzle, line: &'a str, counting: Counting) -> Option<&'a str> {
    let text = after_prompt(line);
    let is_letter = text.chars().count() == 1 && text.starts_with(char::is_alphabetic);
    let is_move = || puzzle.parse_counted_moves(text, counting).is_ok_and(|all| !all.is_empty());
    let is_word = matches!(puzzle, Puzzle::Word(_));
    let numbers = as_numbers(text).unwrap_or_default();
    // The positions that are printed under a word's letters were not typed.
    let are_positions = text.chars().filter(char::is_ascii_digit).count() >= puzzle.size().max(4);
    let is_choice = (1..=3).contains(&numbers.len()) && !are_positions;
    // `Moves: 2` is a count and `D: right` is a menu, but the same after `>` was typed.
    let may_be_label =
        !is_word && line.trim_end().trim_end_matches(text).trim_end().ends_with([':', '=']);
    let is_undo = is_word && text.eq_ignore_ascii_case("undo");
    (is_letter || is_undo || (!may_be_label && (is_choice || is_move()))).then_some(text)
}

fn as_numbers(text: &str) -> Option<Vec<usize>> {
    items(text).map(whole_number).collect()
}

/// Of several inputs between two rows, the earlier ones were refused or chose from a menu.
fn read_inputs(puzzle: &Puzzle, inputs: &[String], counting: Counting) -> Typed {
    let moves = |text: &String| -> Option<Vec<Move>> {
        puzzle.parse_counted_moves(text, counting).ok().filter(|moves| !moves.is_empty())
    };
    let is_undo = |text: &String| ["u", "undo"].iter().any(|word| word.eq_ignore_ascii_case(text));
    let numbers = inputs.iter().filter_map(|text| as_numbers(text)).flatten();
    let indices: Vec<_> = numbers.map(|number| number.checked_sub(counting.first())).collect();
    match (puzzle, inputs.iter().rev().find_map(moves), &indices[..]) {
        (Puzzle::Word(_), ..) if inputs.last().is_some_and(is_undo) => Typed::Undo,
        (_, Some(moves), _) => Typed::Moves(moves),
        (Puzzle::Word(_), None, &[.., Some(i), Some(j)]) => Typed::Positions(i, j),
        _ if inputs.is_empty() => Typed::Nothing,
        _ => Typed::Other,
    }
}

/// The indices of the rows that are no part of the game: a goal that is printed above or below each
/// row, and the puzzle's own row if it is printed again at each turn. `labels` has the text before
/// each row.
fn headings(
    puzzle: &Puzzle,
    rows: &[&[String]],
    labels: &[String],
    start: usize,
) -> BTreeSet<usize> {
    let goal = super::goal_of(puzzle);
    let is_goal = |index: usize| rows.get(index).is_some_and(|row| *row == goal);
    let mut headings = repeats_of_start(rows, labels, start);
    let others: Vec<_> =
        (start..rows.len()).filter(|index| !is_goal(*index) && !headings.contains(index)).collect();
    let beside = |side: isize| -> Option<Vec<usize>> {
        let goals =
            others.iter().map(|index| index.checked_add_signed(side).filter(|&at| is_goal(at)));
        goals.collect::<Option<_>>().filter(|_| others.len() > 1)
    };
    // The win follows the last row too, but it is not labelled as a heading is.
    let are_alike = |all: &Vec<usize>| all.iter().all(|&at| labels[at] == labels[all[0]]);
    headings.extend(beside(-1).or_else(|| beside(1).filter(are_alike)).unwrap_or_default());
    headings
}

/// The puzzle's row is a heading if it has a label that no other row has, and comes at each turn.
fn repeats_of_start(rows: &[&[String]], labels: &[String], start: usize) -> BTreeSet<usize> {
    /// A turn prints the start and the present row, and perhaps the goal.
    const ROWS_IN_A_TURN: RangeInclusive<usize> = 2..=3;
    let labelled_as = |first: usize| -> Vec<usize> {
        (first..rows.len()).filter(|&at| labels[at] == labels[first]).collect()
    };
    let is_heading = |all: &Vec<usize>| {
        all.len() > 1
            && all.iter().all(|&at| rows[at] == rows[start])
            && all.windows(2).all(|two| ROWS_IN_A_TURN.contains(&(two[1] - two[0])))
    };
    let first_turn = (start..rows.len()).take(*ROWS_IN_A_TURN.end());
    first_turn.map(labelled_as).find(is_heading).into_iter().flatten().collect()
}

/// The rows from `start` on. What was typed before a row that is left out goes to the next row.
fn without(
    rows: Vec<(Vec<String>, Row)>,
    left_out: &BTreeSet<usize>,
    start: usize,
) -> Vec<(Vec<String>, Row)> {
    let (mut kept, mut inputs) = (Vec::new(), Vec::new());
    for (index, (own, row)) in rows.into_iter().enumerate().skip(start) {
        inputs.extend(own);
        if index == start || !left_out.contains(&index) {
            kept.push((std::mem::take(&mut inputs), row));
        }
    }
    kept
}
