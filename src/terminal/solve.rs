//! The `solve` command.

use crate::class::read_puzzle;
use crate::coach::{self, Step};
use crate::error::{Error, Result};
use crate::play::link::LinkError;
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::solver::Solver;
use crate::text::{items, printable};
use crate::words::Counting;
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
    outcome: Status,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
enum Status {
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
        let line = text.map_or_else(|error| refusal("", &error.into()), |text| self.solve(&text));
        match self.json {
            true => writeln!(output, "{}", serde_json::to_string(&line)?)?,
            false => writeln!(output, "{}{}", describe(&line), describe_steps(&line))?,
        }
        Ok(!matches!(line.outcome, Status::Invalid { .. }))
    }

    fn texts(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|step| step.counted(self.counting)).collect()
    }

    fn steps(&self, puzzle: &Puzzle, moves: &[Move]) -> Vec<StepLine> {
        let line = |step: &Step| StepLine {
            moves: self.texts(&step.moves),
            tile: step.tile(),
            text: step.counted_text(self.counting),
            clean_form: Move::write_counted(&step.moves, self.counting),
        };
        coach::steps(puzzle, moves).expect("the moves are the solver's").iter().map(line).collect()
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
            moves: self.texts(&best.moves),
            steps: self.explain.then(|| self.steps(&puzzle, &best.moves)),
            clean_form: Move::write_counted(&best.moves, self.counting),
        };
        let outcome =
            if best.is_optimal() { Status::Optimal(figures) } else { Status::BestFound(figures) };
        Line { puzzle: puzzle.to_string(), outcome }
    }
}

fn refusal(text: &str, error: &LinkError) -> Line {
    let reason = error.to_string();
    match error {
        LinkError::Puzzle(Error::Unsolvable(_)) => Line {
            puzzle: items(text).collect::<Vec<_>>().join(" "),
            outcome: Status::Unsolvable { reason },
        },
        _ => Line { puzzle: printable(text, LONGEST_ECHO), outcome: Status::Invalid { reason } },
    }
}

fn describe(Line { puzzle, outcome }: &Line) -> String {
    match outcome {
        Status::Optimal(best) if best.length == 0 => format!("{puzzle}\tpar 0"),
        Status::Optimal(best) => format!("{puzzle}\tpar {}\t{}", best.length, best.clean_form),
        Status::BestFound(Figures { length, lower_bound, clean_form, .. }) => {
            format!("{puzzle}\tbest found {length}, at least {lower_bound}\t{clean_form}")
        }
        Status::Unsolvable { reason } => format!("{puzzle}\tunsolvable\t{reason}"),
        Status::Invalid { reason } => format!("{puzzle}\tinvalid\t{reason}"),
    }
}

/// One indented line a step, under the puzzle's own.
fn describe_steps(line: &Line) -> String {
    let (Status::Optimal(figures) | Status::BestFound(figures)) = &line.outcome else {
        return String::new();
    };
    let describe = |step: &StepLine| format!("\n  {}\t{}", step.clean_form, step.text);
    figures.steps.iter().flatten().map(describe).collect()
}
