//! The console games and commands, over any reader and writer.

mod args;
mod check;
pub mod console;
mod file;
mod input;
mod mark;
mod progress;
mod puzzle_list;
mod solve;
mod word_screen;

use crate::class::marking::{COLUMNS, Cell};
use crate::class::{self, FileError, Order, Refusal, Verdict};
use crate::deal::Stock;
use crate::error::Error;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::text::printable;
use crate::words::{Counting, split_letters};
use crate::{numbers, words};
use args::{Args, Command};
use clap::Parser;
use input::Lines;
use progress::Progress;
use std::ffi::OsString;
use std::io::{self, BufRead, Write};

/// The exit status when all went well.
pub const SUCCESS: u8 = 0;
/// The exit status for a wrong answer to `check`, or an invalid line given to `solve`.
pub const FAILED: u8 = 1;
/// The exit status when the command itself was refused.
pub const REFUSED: u8 = 2;

#[derive(Debug, thiserror::Error)]
enum Stop {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error(transparent)]
    Unread(#[from] FileError),
    #[error(transparent)]
    Undealt(#[from] Refusal),
    #[error(
        "{0}\nThe columns are {1}.\nSay which is which with --name, --puzzle, --answer and --keep. \
         Each takes a heading or a column's number."
    )]
    Unsure(FileError, String),
    #[error(transparent)]
    Homework(#[from] class::homework::HomeworkError),
    #[error("Could not open {0}: {1}")]
    Unopened(String, io::Error),
    #[error("Could not read or write: {0}")]
    Io(#[from] io::Error),
}

/// Runs one command line and returns its exit status. `seed` is used unless `--seed` is given.
pub fn run(
    arguments: impl IntoIterator<Item = OsString>,
    seed: u64,
    input: impl BufRead,
    output: &mut impl Write,
    errors: &mut impl Write,
) -> u8 {
    run_watched(arguments, seed, input, output, errors, false)
}

/// Like [`run`]. If a person is watching `errors`, long work shows its progress there.
pub fn run_watched(
    arguments: impl IntoIterator<Item = OsString>,
    seed: u64,
    input: impl BufRead,
    output: &mut impl Write,
    errors: &mut impl Write,
    is_watched: bool,
) -> u8 {
    let outcome = match Args::try_parse_from(arguments) {
        Ok(args) => {
            let progress = Progress::new(is_watched.then_some(errors as &mut dyn Write));
            dispatch(args.command, seed, input, output, progress)
        }
        Err(usage) if usage.use_stderr() => {
            // The message quotes the bad argument, which may hold anything.
            let lines: Vec<_> =
                usage.to_string().lines().map(|line| printable(line, 200)).collect();
            return complain(errors, &lines.join("\n"));
        }
        Err(help) => write!(output, "{help}").map(|()| SUCCESS).map_err(Stop::from),
    };
    match outcome {
        Ok(status) => status,
        // The reader has all that it wanted.
        Err(Stop::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => SUCCESS,
        Err(stop) => complain(errors, &stop.to_string()),
    }
}

fn complain(errors: &mut impl Write, message: &str) -> u8 {
    // There is nowhere left to report a failure to.
    let _ = writeln!(errors, "{message}");
    REFUSED
}

fn dispatch(
    command: Option<Command>,
    seed: u64,
    input: impl BufRead,
    output: &mut impl Write,
    progress: Progress,
) -> Result<u8, Stop> {
    let random = &mut Random::new(seed);
    match command {
        None => console::run(input, output, |size| numbers::deal(size, random))?,
        Some(Command::Play { puzzle, from_zero }) => {
            let puzzle = class::read_puzzle(&puzzle.join(" "), split_letters)?;
            console::play_counted(puzzle, Counting::from_zero_if(from_zero), input, output)?
        }
        Some(Command::Word { length }) => {
            console::play(Puzzle::Word(words::deal(length, random)?), input, output)?
        }
        Some(Command::Solve { puzzle, json, explain, from_zero, time_limit }) => {
            let counting = Counting::from_zero_if(from_zero);
            let (report, mut all_valid) =
                (solve::Report { json, explain, counting, time_limit }, true);
            let mut print = |text| report.print(text, output).map(|is_valid| all_valid &= is_valid);
            match puzzle.is_empty() || puzzle == ["-"] {
                true => puzzle_list::for_each(input, print)?,
                false => print(Ok(puzzle.join(" ")))?,
            }
            return Ok(if all_valid { SUCCESS } else { FAILED });
        }
        Some(Command::Check { puzzle, moves, json, from_zero, time_limit }) => {
            let puzzle = class::read_puzzle(&puzzle, split_letters)?;
            let moves = match moves == ["-"] {
                true => Lines::new(file::decoded(input)).joined()??,
                // Each argument may be a row.
                false => moves.join("\n"),
            };
            let mark = check::mark(&puzzle, &moves, Counting::from_zero_if(from_zero), time_limit);
            let verdict = if json {
                mark::to_json(&COLUMNS, Cell::of_mark(&mark))
            } else {
                check::describe(&mark, &puzzle)
            };
            let printed = writeln!(output, "{verdict}");
            // A wrong answer fails even if nobody reads why.
            if mark.verdict != Verdict::Solved {
                return Ok(FAILED);
            }
            printed?
        }
        Some(Command::Mark(args)) => {
            mark::mark_table(&file::read(&args.file, input)?, args, progress, output)?
        }
        Some(Command::Deal { size, length, words, par, count, seed: chosen }) => {
            let stock = match (words, size) {
                (Some(path), _) => {
                    let words = class::read_words(&file::read(&path, input)?, split_letters)?;
                    Stock::Words(words, split_letters)
                }
                (None, Some(size)) => Stock::Sized(PuzzleKind::Numbers, size),
                (None, None) => Stock::Sized(PuzzleKind::Word, length.unwrap_or_default()),
            };
            let order = Order { stock, par, count, seed: chosen.unwrap_or(seed) };
            output.write_all(deal_lines(&order, progress)?.as_bytes())?
        }
    }
    Ok(SUCCESS)
}

/// A set is printed whole or not at all.
fn deal_lines(order: &Order, mut progress: Progress) -> Result<String, Refusal> {
    let (mut lines, mut dealt) = (String::new(), 0);
    progress.show("Dealt", dealt, order.count);
    order.deal(|puzzle| {
        lines += &format!("{puzzle}\n");
        dealt += 1;
        progress.show("Dealt", dealt, order.count);
    })?;
    Ok(lines)
}
