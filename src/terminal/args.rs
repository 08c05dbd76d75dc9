//! The command line.

use crate::class::program::Assignment;
use clap::builder::PossibleValuesParser;
use clap::{ArgGroup, Parser, Subcommand};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

/// Sort 1..n with three reversals, or restore a scrambled word.
///
/// With no command, asks for a size, deals a board and plays it.
#[derive(Debug, Parser)]
#[command(name = "reverse-puzzle", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a given puzzle
    Play {
        /// A row like "3 1 2 4", or a scramble and its word like tenalp:planet
        #[arg(required = true, allow_negative_numbers = true)]
        puzzle: Vec<String>,
        /// Count a word's positions from 0
        #[arg(long)]
        from_zero: bool,
    },
    /// Deal a scrambled word and play it
    Word {
        /// The number of letters, from 4 to 10
        #[arg(long, value_name = "N", default_value_t = 6)]
        length: usize,
    },
    /// Find the fewest moves for one puzzle, or for each line of standard input
    Solve {
        /// A row like "3 1 2 4", or a scramble and its word like tenalp:planet
        #[arg(allow_negative_numbers = true)]
        puzzle: Vec<String>,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
        /// Cut each solution into steps, with the reason for each
        #[arg(long)]
        explain: bool,
        /// Count a word's positions from 0
        #[arg(long)]
        from_zero: bool,
        /// How long to search each puzzle before settling for the best found
        #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds, allow_negative_numbers = true)]
        time_limit: Duration,
    },
    /// Replay an answer and mark it against par; exits with 0 only if it solves the puzzle
    Check {
        /// A row like "3 1 2 4", or a scramble and its word like tenalp:planet
        puzzle: String,
        /// Moves like ASAS or "swap 1 6, insert 2 4", rows, a replay or hand-in link, or - to read them from standard input
        #[arg(required = true)]
        moves: Vec<String>,
        /// Print the mark as one JSON object
        #[arg(long)]
        json: bool,
        /// Count a word's positions from 0
        #[arg(long)]
        from_zero: bool,
        /// How long to search for par
        #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds, allow_negative_numbers = true)]
        time_limit: Duration,
    },
    /// Mark a table of answers, such as a quiz's export, or a list of links
    Mark(MarkArgs),
    /// Run a pupil's program through its assignment's ten checks; exits with 0 only if all pass
    ///
    /// The command is started with no shell, and under limits on time and output. This is no
    /// sandbox: the program can do all that you can, so run only code that you trust.
    #[command(after_help = "This is no sandbox: the program runs with your rights.")]
    Test(TestArgs),
    /// Print different puzzles, one a line
    #[command(group(ArgGroup::new("puzzle").required(true).args(["size", "length", "words"])))]
    Deal {
        /// Deal numbers: how many tiles, from 3 to 1,000
        #[arg(long, value_name = "N")]
        size: Option<usize>,
        /// Deal words: how many letters, from 4 to 10
        #[arg(long, value_name = "N")]
        length: Option<usize>,
        /// Deal your own words: a file with one a line, or - for standard input
        #[arg(long, value_name = "FILE")]
        words: Option<PathBuf>,
        /// The par that every puzzle must have
        #[arg(long, value_name = "P")]
        par: Option<usize>,
        /// How many puzzles
        #[arg(long, value_name = "K", default_value_t = 1)]
        count: usize,
        /// A whole number; the same seed deals the same puzzles
        #[arg(long, value_name = "S", value_parser = seed)]
        seed: Option<u64>,
    },
}

#[derive(Debug, clap::Args)]
#[command(group(ArgGroup::new("totals").args(["by_pupil", "gradebook"])))]
pub struct MarkArgs {
    /// A CSV or .xlsx file, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Print a row for each pupil, in place of one for each answer
    #[arg(long)]
    pub by_pupil: bool,
    #[command(flatten)]
    pub points: GradebookArgs,
    /// Give the points by the share of stars earned
    #[arg(long, requires = "out_of")]
    pub by_stars: bool,
    /// The homework to mark, by its link or its id, if the answers are for more than one
    #[arg(long, value_name = "LINK")]
    pub homework: Option<String>,
    /// A column with the name or a part of it, by its heading or number; may be repeated
    #[arg(long, value_name = "HEADING")]
    pub name: Vec<String>,
    /// A column with a puzzle; may be repeated
    #[arg(long, value_name = "HEADING")]
    pub puzzle: Vec<String>,
    /// A column with an answer; may be repeated
    #[arg(long, value_name = "HEADING")]
    pub answer: Vec<String>,
    /// A column to copy into the marks, such as an id; may be repeated
    #[arg(long, value_name = "HEADING")]
    pub keep: Vec<String>,
    /// Print one JSON object a row, in place of CSV
    #[arg(long)]
    pub json: bool,
    /// Count a word's positions from 0
    #[arg(long)]
    pub from_zero: bool,
    /// How long to search for each par [default: a fixed amount of work, about a second]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
}

#[derive(Debug, clap::Args)]
#[command(group(ArgGroup::new("totals").args(["each"])))]
pub struct TestArgs {
    /// The numbers game, or the three word functions behind their driver
    #[arg(value_parser = PossibleValuesParser::new(Assignment::ALL.map(Assignment::name)))]
    pub assignment: String,
    /// Print Gradescope's results.json, or with --each one JSON object a pupil
    #[arg(long)]
    pub json: bool,
    /// How long each run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = some_seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// Run the command inside each folder of this one, and print a row for each pupil
    #[arg(long, value_name = "FOLDER")]
    pub each: Option<PathBuf>,
    #[command(flatten)]
    pub points: GradebookArgs,
    /// The program and its arguments, such as: java Game.java
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

#[derive(Debug, clap::Args)]
pub struct GradebookArgs {
    /// Give points: N times the share of the work that a pupil got right
    #[arg(long, value_name = "N", requires = "totals", allow_negative_numbers = true)]
    pub out_of: Option<String>,
    /// Print this export of your gradebook, with the points filled in
    #[arg(long, value_name = "FILE", requires_all = ["column", "out_of"], conflicts_with = "json")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column for the points, which is added if it is not there
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    pub column: Option<String>,
}

fn seed(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "give a whole number of up to 19 digits, like 2027")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, 0 or more")
}

fn some_seconds(text: &str) -> Result<Duration, &'static str> {
    seconds(text).ok().filter(|limit| !limit.is_zero()).ok_or("give a number of seconds above 0")
}
