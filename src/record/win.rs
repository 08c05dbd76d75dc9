//! One result.

use super::Time;
use super::first_release::HELP_WORDS;
use crate::play::calendar::Day;
use crate::play::link::{Link, Source};
use crate::puzzle::{Puzzle, PuzzleKind};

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
        Self::from_source(link.source, &link.puzzle)
    }

    pub(super) fn from_source(source: Source, puzzle: &Puzzle) -> Self {
        match source {
            Source::Free => Self::Free(puzzle.kind(), puzzle.size()),
            Source::Level(level) => Self::Level(level.id.into()),
            Source::Daily(day) => Self::Daily(puzzle.kind(), day),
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
        stars(self.moves, self.par, self.helped)
    }
}

pub(crate) fn stars(moves: usize, par: Option<usize>, helped: bool) -> usize {
    match par {
        Some(par) if moves <= par && !helped => 3,
        Some(par) if moves <= par.saturating_add(par / 2) => 2,
        _ => 1,
    }
}
