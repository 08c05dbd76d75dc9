//! The program check: one rubric for each assignment, which judges what a pupil's program printed.
//!
//! We choose each run's input, so nothing is guessed from prompts. The terminal and the page both
//! hand [`check`] the output of each run, and so they agree.

mod cause;
mod game;
pub mod marks;
mod output;
mod words;

pub use game::sample as sample_game;
pub use output::{Ending, Output, read_saved};
pub use words::sample as sample_words;

use crate::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignment {
    Game,
    Words,
}

/// One start of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The lines that it is sent.
    pub input: Vec<String>,
    /// The ids of the checks that it is for.
    pub checks: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Right,
    Wrong,
    /// Its run has not been made, or another fault prevented it.
    Untried,
}

/// The tiles or letters before a move, what they should become, and what the program made of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub before: Vec<String>,
    pub expected: Vec<String>,
    pub actual: Vec<String>,
}

/// What was found out about one check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub status: Status,
    /// The input that shows it.
    pub input: Vec<String>,
    pub comparison: Option<Comparison>,
    pub notes: Vec<Message>,
    /// Whether it rests only on the game having ended, which a win that came too soon explains too.
    is_doubtful: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub id: &'static str,
    pub title: Message,
    pub finding: Finding,
}

impl Assignment {
    pub const ALL: [Self; 2] = [Self::Game, Self::Words];

    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Words => "words",
        }
    }

    /// Every run, with those that settle the most checks first.
    pub fn runs(self) -> Vec<Run> {
        match self {
            Self::Game => game::runs(),
            Self::Words => words::runs(),
        }
    }

    /// Whether the runs so far show that the program does not start, so that more would be in vain.
    pub fn never_starts(self, outputs: &[Option<Output>]) -> bool {
        self == Self::Game && game::never_deals(outputs)
    }
}

/// The ten checks. `outputs` are in the order of [`Assignment::runs`], as far as they were made.
pub fn check(assignment: Assignment, outputs: &[Option<Output>]) -> Vec<Check> {
    match assignment {
        Assignment::Game => game::check(outputs),
        Assignment::Words => words::check(outputs),
    }
}

/// How many checks are right.
pub fn score(checks: &[Check]) -> usize {
    checks.iter().filter(|check| check.finding.status == Status::Right).count()
}

impl Finding {
    fn new(status: Status, notes: impl IntoIterator<Item = Message>) -> Self {
        let notes = notes.into_iter().collect();
        Self { status, input: Vec::new(), comparison: None, notes, is_doubtful: false }
    }

    fn right() -> Self {
        Self::new(Status::Right, [])
    }

    fn wrong(note: Message) -> Self {
        Self::new(Status::Wrong, [note])
    }

    fn untried(note: Message) -> Self {
        Self::new(Status::Untried, [note])
    }

    fn mismatch(comparison: Comparison, cause: Option<Message>) -> Self {
        Self { comparison: Some(comparison), ..Self::new(Status::Wrong, cause) }
    }

    /// Adds how the program ended, where that may be the reason.
    fn after(mut self, ending: &Ending) -> Self {
        self.notes.extend(ending.note());
        self
    }

    /// For a game that should have gone on. If it ended in good order, another run may overrule this.
    fn stopped(note: Message, ending: &Ending) -> Self {
        Self { is_doubtful: ending.note().is_none(), ..Self::wrong(note) }.after(ending)
    }

    /// One run that is sure of a fault outweighs any that show none.
    fn of_all(findings: impl IntoIterator<Item = Self>) -> Self {
        let weight = |finding: &Self| match finding.status {
            Status::Wrong if !finding.is_doubtful => 0,
            Status::Right => 1,
            Status::Wrong => 2,
            Status::Untried => 3,
        };
        let not_run = || Self::untried(message!("check-not-run"));
        findings.into_iter().min_by_key(weight).unwrap_or_else(not_run)
    }
}
