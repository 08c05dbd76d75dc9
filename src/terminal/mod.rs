//! The console games and commands, over any reader and writer.

mod args;
mod check;
pub mod console;
mod input;
mod solve;
mod word_screen;

use crate::error::Error;
use crate::play::link::Link;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::text::{printable, trim_cell};
use crate::{deal, numbers, words};
use args::{Args, Command};
use clap::Parser;
use input::Lines;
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
    let outcome = match Args::try_parse_from(arguments) {
        Ok(args) => dispatch(args.command, seed, input, output),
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
) -> Result<u8, Stop> {
    let random = &mut Random::new(seed);
    match command {
        None => console::run(input, output, |size| numbers::deal(size, random))?,
        Some(Command::Play { puzzle }) => {
            console::play(read_puzzle(&puzzle.join(" "))?, input, output)?
        }
        Some(Command::Word { length }) => {
            console::play(Puzzle::Word(words::deal(length, random)?), input, output)?
        }
        Some(Command::Solve { puzzle, json, time_limit }) => {
            let report = solve::Report { json, time_limit };
            return Ok(match puzzle.is_empty() || puzzle == ["-"] {
                true => {
                    report.solve_each(Lines::new(input).filter(|line| !is_blank(line)), output)?
                }
                false => report.solve_each([Ok(Ok(puzzle.join(" ")))], output)?,
            });
        }
        Some(Command::Check { puzzle, moves, time_limit }) => {
            let puzzle = read_puzzle(&puzzle)?;
            let moves = if moves == ["-"] { Lines::new(input).joined()?? } else { moves.join(" ") };
            let (status, verdict) = check::mark(puzzle, &moves, time_limit);
            // A wrong answer fails even if nobody reads why.
            return match writeln!(output, "{verdict}") {
                Err(error) if status == SUCCESS => Err(error.into()),
                _ => Ok(status),
            };
        }
        Some(Command::Deal { size, length, par, count, seed: chosen }) => {
            let kind = if size.is_some() { PuzzleKind::Numbers } else { PuzzleKind::Word };
            let size = size.or(length).unwrap_or_default();
            let random = &mut Random::new(chosen.unwrap_or(seed));
            for puzzle in deal::distinct(kind, size, par, count, random)? {
                writeln!(output, "{puzzle}")?;
            }
        }
    }
    Ok(SUCCESS)
}

fn is_blank(line: &io::Result<crate::error::Result<String>>) -> bool {
    matches!(line, Ok(Ok(text)) if trim_cell(text).is_empty())
}

fn read_puzzle(text: &str) -> crate::error::Result<Puzzle> {
    // Commas and quotes are a spreadsheet's padding only if the text makes no sense with them.
    text.parse().or_else(|_| match Link::is_meant(text) {
        true => Link::parse(text, words::split_letters).map(|link| link.puzzle),
        false => trim_cell(text).parse(),
    })
}
