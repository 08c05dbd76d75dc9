//! Any one line of a player's history.

use super::line::{WIN, is_newer};
use super::win::Win;
use crate::error::{Error, Result};
use crate::play::Save;
use crate::text::trim;
use crate::words::Splitter;
use std::fmt;

/// What is stored, merged and backed up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// An attempt, with all that was done in it.
    Save(Box<Save>),
    /// A result from version 1, which seldom kept the game that led to it.
    Win(Win),
}

impl Entry {
    /// Reads an entry of any kind and version that a release has written.
    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        if is_newer(text) {
            Err(Error::NewerVersion)
        } else if trim(text).starts_with(WIN.kind) {
            text.parse().map(Self::Win)
        } else {
            Save::parse(text, split).map(Self::from)
        }
    }

    /// The name that it is stored under.
    pub fn key(&self) -> String {
        match self {
            Self::Save(save) => Save::key(&save.to_string()),
            Self::Win(win) => win.key(),
        }
    }
}

impl From<Save> for Entry {
    fn from(save: Save) -> Self {
        Self::Save(Box::new(save))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Save(save) => save.fmt(f),
            Self::Win(win) => win.fmt(f),
        }
    }
}
