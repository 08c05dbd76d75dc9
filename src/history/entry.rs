//! Any one line of a player's history.

use super::line::{HOMEWORK, WIN, is_newer};
use super::pupil_homework::PupilHomework;
use super::win::Win;
use super::{Result, StorageError, version_1};
use crate::play::attempt::Attempt;
use crate::text::trim;
use std::fmt;

/// What is stored, merged and backed up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Attempt(Box<Attempt>),
    Homework(Box<PupilHomework>),
    /// A result from the first release, which seldom kept the game that led to it.
    Win(Win),
}

impl Entry {
    /// Reads an entry of any kind and version that a release has written.
    pub fn parse(text: &str) -> Result<Self> {
        if is_newer(text) {
            Err(StorageError::NewerVersion)
        } else if trim(text).starts_with(WIN.kind) {
            version_1::parse_win(text).map(Self::Win)
        } else if trim(text).starts_with(HOMEWORK.kind) {
            PupilHomework::parse(text).map(Self::from)
        } else {
            Attempt::parse(text).map(Self::from)
        }
    }
}

impl From<Attempt> for Entry {
    fn from(save: Attempt) -> Self {
        Self::Attempt(Box::new(save))
    }
}

impl From<PupilHomework> for Entry {
    fn from(homework: PupilHomework) -> Self {
        Self::Homework(Box::new(homework))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Attempt(save) => save.fmt(f),
            Self::Homework(homework) => homework.fmt(f),
            Self::Win(win) => f.write_str(&version_1::write_win(win)),
        }
    }
}
