//! The tests that need a native build.

mod class;
mod climb;
mod coach;
mod console;
mod daily;
mod dealing;
mod design;
mod exhaustive;
mod gestures;
mod hints;
mod history;
mod links;
mod long_words;
mod move_names;
mod par;
mod properties;
mod pupil_homework;
mod results;
mod rules;
mod session;
mod tries;
mod wins;
mod word_lists;

use crate::coach::review::Review;
use crate::deal::{self, PuzzleSource};
use crate::history::backup::BackupReader;
use crate::history::win::{Win, Wins};
use crate::history::{Entry, History, StorageError};
use crate::play::attempt::Attempt;
use crate::play::link::Link;
use crate::play::session::{OpenMode, OpenOptions, Session};
use crate::words::Lexicon;
use crate::{Game, Move, Puzzle, PuzzleKind, Random, Result, Solution, solve};

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn game(start: &str, moves: &str) -> Game {
    Game::with_moves(puzzle(start), &puzzle(start).parse_moves(moves).unwrap()).unwrap()
}

fn wins(all: impl IntoIterator<Item = Win>) -> Wins {
    let mut wins = Wins::default();
    all.into_iter().for_each(|win| _ = wins.add(win));
    wins
}

fn history(entries: impl IntoIterator<Item = impl Into<Entry>>) -> History {
    let mut history = History::default();
    entries.into_iter().for_each(|entry| _ = history.add(entry.into()));
    history
}

/// Reads a backup as an import does: it is checked whole before any entry is used.
fn read_backup(text: &str) -> Result<Vec<Entry>, StorageError> {
    let reader = BackupReader::new(text.into())?;
    reader.check(0, reader.count())?;
    reader.part(0, reader.count()).map(|(line, _)| Entry::parse(line)).collect()
}

fn session(link: &str, mode: OpenMode, id: u64, today: i32) -> Session {
    Session::open(
        Link::parse(link).unwrap(),
        OpenOptions { mode, homework: None, random: id, today },
    )
}

fn review_after(attempt: &Attempt, steps: usize) -> Review {
    let start = attempt.game().start();
    let mut review = Review::new(start, attempt.choices(), crate::search::DEFAULT_MEMORY);
    (0..steps).for_each(|_| review.step());
    review
}

fn finished_review(attempt: &Attempt) -> Review {
    let mut review = review_after(attempt, 0);
    while !review.is_finished() {
        review.step();
    }
    review
}

/// The key of the message that a call was refused with.
fn refusal<T>(result: Result<T, crate::message::Message>) -> &'static str {
    result.err().map_or("", |message| message.code)
}

fn distinct(
    kind: PuzzleKind,
    size: usize,
    par: Option<usize>,
    count: usize,
    random: &mut Random,
) -> Result<Vec<Puzzle>> {
    let (source, mut set) = (PuzzleSource::Sized(kind, size), Vec::new());
    deal::distinct(Lexicon::ENGLISH, &source, par, count, random, &mut |puzzle| set.push(puzzle))?;
    Ok(set)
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
