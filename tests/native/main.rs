//! The tests that need a native build. One program holds them all, which keeps linking quick.
#![cfg(not(target_arch = "wasm32"))]

mod class;
mod coach;
mod daily;
mod dealing;
mod design;
mod exhaustive;
mod help;
mod history;
mod links;
mod long_words;
mod move_names;
mod par;
mod properties;
mod record;
mod rules;
mod session;
mod terminal;

use reverse_puzzle::record::{Record, Win};
use reverse_puzzle::{Game, Move, Puzzle, Solution, solve};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn game(start: &str, moves: &str) -> Game {
    Game::with_moves(puzzle(start), &puzzle(start).parse_moves(moves).unwrap()).unwrap()
}

fn record(wins: impl IntoIterator<Item = Win>) -> Record {
    let mut record = Record::default();
    wins.into_iter().for_each(|win| _ = record.add(win));
    record
}

fn assert_solves(puzzle: &Puzzle, solution: &Solution<Move>) {
    let game = Game::with_moves(puzzle.clone(), &solution.moves).unwrap();
    assert!(game.is_solved() && solution.lower_bound <= solution.moves.len(), "{puzzle}");
}

/// Solves to the end, replays the solution, and insists on a proof.
fn proved_par(puzzle: &Puzzle) -> usize {
    let solution = solve(puzzle, u64::MAX);
    assert_solves(puzzle, &solution);
    solution.par().unwrap_or_else(|| panic!("{puzzle} was not proved"))
}

/// The cells of a table, without its heading.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}
