//! The `solve` command.

use crate::class::read_puzzle;
use crate::coach::{self, Step};
use crate::error::{Error, Result};
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::solver::Solver;
use crate::text::{items, printable};
use crate::words::{Counting, split_letters};
use serde::Serialize;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// Enough of an invalid line to find it by.
const LONGEST_ECHO: usize = 200;

/// How to solve and how to print.
pub struct Report {
    pub json: bool,
    pub explain: bool,
    pub counting: Counting,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepLine>>,
    #[serde(skip)]
    clean_form: String,
}

#[derive(Serialize)]
struct StepLine {
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<u16>,
    text: String,
    #[serde(skip)]
    clean_form: String,
}

pub fn solve_within(puzzle: &Puzzle, time_limit: Duration) -> Solution<Move> {
    let began = Instant::now();
    Solver::new(puzzle).run_while(|| began.elapsed() < time_limit)
}

impl Report {
    /// Prints what became of one puzzle, and returns whether it was valid.
    pub fn print(&self, text: Result<String>, output: &mut impl Write) -> io::Result<bool> {
        let line = text.map_or_else(|error| refusal("", &error), |text| self.solve(&text));
        match self.json {
            true => writeln!(output, "{}", serde_json::to_string(&line)?)?,
            false => writeln!(output, "{}{}", describe(&line), describe_steps(&line))?,
        }
        Ok(!matches!(line.outcome, Outcome::Invalid { .. }))
    }

    fn texts(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|step| step.counted(self.counting)).collect()
    }

    fn steps(&self, puzzle: &Puzzle, moves: &[Move]) -> Vec<StepLine> {
        let line = |step: &Step| StepLine {
            moves: self.texts(&step.moves),
            tile: step.tile(),
            text: match self.counting {
                Counting::FromOne => step.text(),
                Counting::FromZero => step.text_from_zero(),
            },
            clean_form: Move::write_counted(&step.moves, self.counting),
        };
        coach::steps(puzzle, moves).expect("the moves are the solver's").iter().map(line).collect()
    }

    fn solve(&self, text: &str) -> Line {
        let puzzle = match read_puzzle(text, split_letters) {
            Ok(puzzle) => puzzle,
            Err(error) => return refusal(text, &error),
        };
        let best = solve_within(&puzzle, self.time_limit);
        let figures = Figures {
            length: best.moves.len(),
            lower_bound: best.lower_bound,
            moves: self.texts(&best.moves),
            steps: self.explain.then(|| self.steps(&puzzle, &best.moves)),
            clean_form: Move::write_counted(&best.moves, self.counting),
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

/// One indented line a step, under the puzzle's own.
fn describe_steps(line: &Line) -> String {
    let (Outcome::Optimal(figures) | Outcome::BestFound(figures)) = &line.outcome else {
        return String::new();
    };
    let describe = |step: &StepLine| format!("\n  {}\t{}", step.clean_form, step.text);
    figures.steps.iter().flatten().map(describe).collect()
}
