//! Results. Each follows from a won attempt, or was stored by the first release.

use crate::play::Time;
use crate::play::attempt::Attempt;
use crate::play::calendar::Day;
use crate::play::link::Source;
use crate::puzzle::PuzzleKind;
use std::collections::BTreeMap;

pub(super) const HELP_WORDS: [&str; 2] = ["unaided", "helped"];

/// What was won.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// The level with this permanent id.
    Level(String),
    Daily(PuzzleKind, Day),
    /// The board of a climb that has this number.
    Climb(usize),
    /// Any other puzzle, of this size.
    Free(PuzzleKind, usize),
}

/// A puzzle won. Wins sort by time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Win {
    /// When the last move was played.
    pub finished: Time,
    /// The id of the attempt.
    pub attempt: u64,
    pub subject: Subject,
    /// The day on which the attempt began.
    pub started: Day,
    pub moves: usize,
    pub helped: bool,
    /// Par, if it was proved.
    pub par: Option<usize>,
}

impl Win {
    /// Wins with the same key are one win, seen in two tabs or reached again by undo and redo.
    pub fn key(&self) -> String {
        format!("{}-{}-{}", self.attempt, self.moves, HELP_WORDS[usize::from(self.helped)])
    }
}

impl Attempt {
    /// What winning it counts as.
    pub fn subject(&self) -> Subject {
        let puzzle = &self.link.puzzle;
        match self.source() {
            Source::Free => Subject::Free(puzzle.kind(), puzzle.size()),
            Source::Level(level) => Subject::Level(level.id.into()),
            Source::Daily(day) => Subject::Daily(puzzle.kind(), day),
            Source::Climb(climb) => Subject::Climb(climb.board),
        }
    }

    /// The result, if the game is won.
    pub fn win(&self) -> Option<Win> {
        self.is_won().then(|| Win {
            finished: self.updated,
            attempt: self.id,
            subject: self.subject(),
            started: self.started,
            moves: self.game().played().len(),
            helped: self.had_help(),
            par: self.par(),
        })
    }
}

/// A set of wins, by key.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wins(BTreeMap<String, Win>);

impl Wins {
    /// Adds a win. Of two with one key it keeps the earlier, with par if either has it. Returns the
    /// win that is now stored, or `None` if nothing changed.
    pub fn add(&mut self, win: Win) -> Option<&Win> {
        let key = win.key();
        let merged = match self.0.get(&key) {
            Some(known) => Win { par: win.par.max(known.par), ..win.min(known.clone()) },
            None => win,
        };
        let has_changed = self.0.insert(key.clone(), merged.clone()) != Some(merged);
        self.0.get(&key).filter(|_| has_changed)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Win> {
        self.0.values()
    }

    pub fn get(&self, key: &str) -> Option<&Win> {
        self.0.get(key)
    }
}
