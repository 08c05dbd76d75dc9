//! The console games and commands, over any reader and writer.

mod args;
mod check;
pub(crate) mod console;
mod file;
mod input;
mod mark;
mod progress;
mod puzzle_list;
mod solve;
mod table;
mod test;
mod word_screen;

use crate::class::grading::COLUMNS;
use crate::class::{self, DealError, DealRequest, TableError, Verdict};
use crate::deal::PuzzleSource;
use crate::error::Error;
use crate::play::link::LinkError;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::text::printable;
use crate::words::Counting;
use crate::{numbers, words};
use args::{Args, Command};
use clap::Parser;
use input::Lines;
use progress::Progress;
use std::ffi::OsString;
use std::io::{self, BufRead, Write};

/// The exit status when all went well.
const SUCCESS: u8 = 0;
/// The exit status for a wrong answer to `check`, a program that fails `test`, or an invalid line given to `solve`.
const FAILED: u8 = 1;
/// The exit status when the command itself was refused.
const REFUSED: u8 = 2;

#[derive(Debug, thiserror::Error)]
enum CommandError {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error(transparent)]
    Table(#[from] TableError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error(
        "{0}\nThe columns are {1}.\nSay which is which with --name, --puzzle, --answer and --keep. \
         Each takes a heading or a column's number."
    )]
    Unsure(TableError, String),
    #[error(transparent)]
    Homework(#[from] class::homework::HomeworkError),
    #[error("Could not open {0}: {1}")]
    Unopened(String, io::Error),
    #[error("Could not start {0}: {1}")]
    NotStarted(String, io::Error),
    #[error("{0} holds no folders. Put each pupil's files in a folder that is named after them.")]
    NoFolders(String),
    #[error("Stopped.")]
    Interrupted,
    #[error("Could not read or write: {0}")]
    Io(#[from] io::Error),
}

/// Runs one command line and returns its exit status. `seed` is used unless `--seed` is given. If
/// a person is watching `errors`, long work shows its progress there.
pub fn run(
    arguments: impl IntoIterator<Item = OsString>,
    seed: u64,
    input: impl BufRead,
    output: &mut impl Write,
    errors: &mut impl Write,
    is_watched: bool,
) -> u8 {
    let outcome = match Args::try_parse_from(arguments) {
        Ok(args) => {
            let progress = Progress::new(errors, is_watched);
            dispatch(args.command, seed, input, output, progress)
        }
        Err(usage) if usage.use_stderr() => {
            // The message quotes the bad argument, which may hold anything.
            let lines: Vec<_> =
                usage.to_string().lines().map(|line| printable(line, 200)).collect();
            return complain(errors, &lines.join("\n"));
        }
        Err(help) => write!(output, "{help}").map(|()| SUCCESS).map_err(CommandError::from),
    };
    match outcome {
        Ok(status) => status,
        // The reader has all that it wanted.
        Err(CommandError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => SUCCESS,
        Err(error) => complain(errors, &error.to_string()),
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
) -> Result<u8, CommandError> {
    let random = &mut Random::new(seed);
    match command {
        None => console::run(input, output, |size| numbers::deal(size, random))?,
        Some(Command::Play { puzzle, from_zero }) => {
            let puzzle = class::read_puzzle(&puzzle.join(" "))?;
            console::play(puzzle, Counting::from_zero_if(from_zero), input, output)?
        }
        Some(Command::Word { length }) => console::play(
            Puzzle::Word(words::deal(length, random)?),
            Counting::FromOne,
            input,
            output,
        )?,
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
            let puzzle = class::read_puzzle(&puzzle)?;
            let moves = match moves == ["-"] {
                true => Lines::new(file::decoded(input)).joined()??,
                // Each argument may be a row.
                false => moves.join("\n"),
            };
            let search = |puzzle: &Puzzle| solve::solve_within(puzzle, time_limit);
            let mark = class::check(&puzzle, &moves, Counting::from_zero_if(from_zero), search);
            let verdict = if json {
                table::to_json(&COLUMNS, mark.cells.clone())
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
        Some(Command::Mark(args)) => mark::mark(args, input, progress, output)?,
        Some(Command::Test(args)) => return test::test(args, input, progress, output),
        Some(Command::Deal { size, length, words, par, count, seed: chosen }) => {
            let source = match (words, size) {
                (Some(path), _) => {
                    let words = class::read_words(&file::read_table(&path, input)?)?;
                    PuzzleSource::Words(words)
                }
                (None, Some(size)) => PuzzleSource::Sized(PuzzleKind::Numbers, size),
                (None, None) => PuzzleSource::Sized(PuzzleKind::Word, length.unwrap_or_default()),
            };
            let request = DealRequest { source, par, count, seed: chosen.unwrap_or(seed) };
            output.write_all(deal_lines(&request, progress)?.as_bytes())?
        }
    }
    Ok(SUCCESS)
}

/// A set is printed whole or not at all.
fn deal_lines(request: &DealRequest, mut progress: Progress) -> Result<String, DealError> {
    let (mut lines, mut dealt) = (String::new(), 0);
    progress.show("Dealt", dealt, request.count);
    request.deal(|puzzle| {
        lines += &format!("{puzzle}\n");
        dealt += 1;
        progress.show("Dealt", dealt, request.count);
    })?;
    Ok(lines)
}
