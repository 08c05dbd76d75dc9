//! The `solve` command.

use super::{FAILED, SUCCESS, read_puzzle};
use crate::error::{Error, Result};
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::solver::Solver;
use crate::text::{items, printable};
use serde::Serialize;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// Enough of an invalid line to find it by.
const LONGEST_ECHO: usize = 200;

/// How to solve and how to print.
pub struct Report {
    pub json: bool,
    pub time_limit: Duration,
}

#[derive(Serialize)]
struct Line {
    puzzle: String,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Outcome {
    Optimal(Figures),
    BestFound(Figures),
    Unsolvable { reason: String },
    Invalid { reason: String },
}

#[derive(Serialize)]
struct Figures {
    length: usize,
    lower_bound: usize,
    moves: Vec<String>,
    #[serde(skip)]
    clean_form: String,
}

pub fn solve_within(puzzle: &Puzzle, time_limit: Duration) -> Solution<Move> {
    let began = Instant::now();
    Solver::new(puzzle).run_while(|| began.elapsed() < time_limit)
}

impl Report {
    /// Prints one line for each puzzle, goes on after a bad one, and returns the exit status.
    pub fn solve_each(
        &self,
        lines: impl IntoIterator<Item = io::Result<Result<String>>>,
        output: &mut impl Write,
    ) -> io::Result<u8> {
        let mut status = SUCCESS;
        for text in lines {
            let line = match text? {
                Ok(text) => self.solve(&text),
                Err(error) => refusal("", &error),
            };
            if matches!(line.outcome, Outcome::Invalid { .. }) {
                status = FAILED;
            }
            match self.json {
                true => writeln!(output, "{}", serde_json::to_string(&line)?)?,
                false => writeln!(output, "{}", describe(&line))?,
            }
        }
        Ok(status)
    }

    fn solve(&self, text: &str) -> Line {
        let puzzle = match read_puzzle(text) {
            Ok(puzzle) => puzzle,
            Err(error) => return refusal(text, &error),
        };
        let best = solve_within(&puzzle, self.time_limit);
        let figures = Figures {
            length: best.moves.len(),
            lower_bound: best.lower_bound,
            moves: best.moves.iter().map(Move::to_string).collect(),
            clean_form: Move::write_all(&best.moves),
        };
        let outcome =
            if best.is_optimal() { Outcome::Optimal(figures) } else { Outcome::BestFound(figures) };
        Line { puzzle: puzzle.to_string(), outcome }
    }
}

fn refusal(text: &str, error: &Error) -> Line {
    let reason = error.to_string();
    match error {
        Error::Unsolvable(_) => Line {
            puzzle: items(text).collect::<Vec<_>>().join(" "),
            outcome: Outcome::Unsolvable { reason },
        },
        _ => Line { puzzle: printable(text, LONGEST_ECHO), outcome: Outcome::Invalid { reason } },
    }
}

fn describe(Line { puzzle, outcome }: &Line) -> String {
    match outcome {
        Outcome::Optimal(best) if best.length == 0 => format!("{puzzle}\tpar 0"),
        Outcome::Optimal(best) => format!("{puzzle}\tpar {}\t{}", best.length, best.clean_form),
        Outcome::BestFound(Figures { length, lower_bound, clean_form, .. }) => {
            format!("{puzzle}\tbest found {length}, at least {lower_bound}\t{clean_form}")
        }
        Outcome::Unsolvable { reason } => format!("{puzzle}\tunsolvable\t{reason}"),
        Outcome::Invalid { reason } => format!("{puzzle}\tinvalid\t{reason}"),
    }
}
