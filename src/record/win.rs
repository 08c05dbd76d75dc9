//! One result.

use super::Time;
use super::line::{WIN, field, flag};
use crate::error::{Error, Result};
use crate::play::calendar::Day;
use crate::play::link::{Link, Source};
use crate::puzzle::PuzzleKind;
use std::{fmt, str::FromStr};

pub(super) const HELP_WORDS: [&str; 2] = ["unaided", "helped"];

/// What was won.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// The level with this permanent id.
    Level(String),
    /// A day's puzzle.
    Daily(PuzzleKind, Day),
    /// Any other puzzle, of this size.
    Free(PuzzleKind, usize),
}

impl Subject {
    /// What winning a link's puzzle counts as.
    pub fn of(link: &Link) -> Self {
        match link.source {
            Source::Free => Self::Free(link.puzzle.kind(), link.puzzle.size()),
            Source::Level(level) => Self::Level(level.id.into()),
            Source::Daily(day) => Self::Daily(link.puzzle.kind(), day),
        }
    }
}

/// A puzzle won. Wins sort by time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Win {
    /// When the last move was played.
    pub finished: Time,
    /// The random id of the attempt.
    pub attempt: u64,
    /// What was won.
    pub subject: Subject,
    /// The day on which the attempt began.
    pub started: Day,
    /// The moves that it took.
    pub moves: usize,
    /// Whether the attempt had help.
    pub helped: bool,
    /// Par, if it was proved.
    pub par: Option<usize>,
}

impl Win {
    /// Wins with the same key are one win, seen in two tabs or reached again by undo and redo.
    pub fn key(&self) -> String {
        format!("{}-{}-{}", self.attempt, self.moves, HELP_WORDS[usize::from(self.helped)])
    }

    /// Of two wins with the same key, keeps the earlier, and par if either knows it.
    pub fn merge(self, twin: Self) -> Self {
        Self { par: self.par.max(twin.par), ..self.min(twin) }
    }

    /// Three for par without help, two within one and a half times par, one for any win.
    pub fn stars(&self) -> usize {
        match self.par {
            Some(par) if self.moves <= par && !self.helped => 3,
            Some(par) if self.moves <= par.saturating_add(par / 2) => 2,
            _ => 1,
        }
    }
}

impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { finished, attempt, started, moves, .. } = self;
        let subject = match &self.subject {
            Subject::Level(id) => format!("level:{id}"),
            Subject::Daily(kind, day) => format!("daily-{}:{day}", kind.name()),
            Subject::Free(kind, size) => format!("{}:{size}", kind.name()),
        };
        let help = HELP_WORDS[usize::from(self.helped)];
        let par = self.par.map_or("-".into(), |par| par.to_string());
        f.write_str(
            &WIN.write(&format!("{attempt} {finished} {started} {help} {subject} {moves} {par}")),
        )
    }
}

impl FromStr for Win {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let [attempt, finished, started, help, subject, moves, par] = WIN.read(text)?;
        let kind = |name| PuzzleKind::named(name).ok_or(Error::Damaged);
        let subject = match subject.split_once(':').ok_or(Error::Damaged)? {
            ("level", id) => Subject::Level(id.into()),
            (name, number) => match name.strip_prefix("daily-") {
                Some(name) => Subject::Daily(kind(name)?, field(number)?),
                None => Subject::Free(kind(name)?, field(number)?),
            },
        };
        Ok(Self {
            finished: field(finished)?,
            attempt: field(attempt)?,
            subject,
            started: field(started)?,
            moves: field(moves)?,
            helped: flag(help, HELP_WORDS)?,
            par: (par != "-").then(|| field(par)).transpose()?,
        })
    }
}
