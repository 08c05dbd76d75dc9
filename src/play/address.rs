//! All that the page's address can say: a link, and how to present it.

use super::link::{Link, parameter};
use crate::error::{Error, Result};
use crate::words::Splitter;
use std::fmt;

/// A short exercise, which is never recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    /// Carry a tile to its place, and finish.
    Carry,
    /// Find the way that the ring must run, and finish.
    Direction,
    /// Find the one best move.
    Move,
    /// Find a better move than the one played in a past game.
    Moment,
}

impl Practice {
    const ALL: [Self; 4] = [Self::Carry, Self::Direction, Self::Move, Self::Moment];

    /// The name used in links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Carry => "carry",
            Self::Direction => "direction",
            Self::Move => "move",
            Self::Moment => "moment",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.name() == name)
    }

    /// Whether the exercise ends after one move.
    pub fn is_one_move(self) -> bool {
        matches!(self, Self::Move | Self::Moment)
    }
}

/// A link, with the parameters that only the page reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// The puzzle, and any moves to replay.
    pub link: Link,
    /// Whether a replayed game had help, if the link says.
    pub helped: Option<bool>,
    /// The exercise that the puzzle is set as.
    pub practice: Option<Practice>,
}

impl Address {
    /// Reads an address as [`Link::parse`] does.
    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        let link = Link::parse(text, split)?;
        let word = |name| Ok(parameter(text, name)?.map(|value| value.to_ascii_lowercase()));
        let helped = match word("helped")?.as_deref() {
            None => None,
            Some("yes") => Some(true),
            Some("no") => Some(false),
            Some(_) => return Err(Error::LINK_HELPED),
        };
        let practice =
            word("practice")?.map(|name| Practice::named(&name).ok_or(Error::LINK_EXERCISE));
        Ok(Self { link, helped, practice: practice.transpose()? })
    }

    /// The part of a page's address to open. Some apps put a `?` where the `#` belongs, and some
    /// add a fragment of their own.
    pub(crate) fn link_in<'a>(query: &'a str, fragment: &'a str) -> &'a str {
        let is_setting = |name| matches!(parameter(fragment, name), Ok(Some(_)));
        let is_bare =
            fragment.len() <= 1 || ["lang", "words", "embed", "_"].into_iter().any(is_setting);
        let meant = [fragment, query].into_iter().find(|part| Link::is_meant(part));
        meant.unwrap_or(if is_bare { "" } else { fragment })
    }

    /// Whether a link asks for the game alone, as in a frame.
    pub fn is_embedded(text: &str) -> bool {
        matches!(parameter(text, "embed"), Ok(Some(_)))
    }
}

impl From<Link> for Address {
    fn from(link: Link) -> Self {
        Self { link, helped: None, practice: None }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.link.fmt(f)?;
        if let Some(helped) = self.helped {
            f.write_str(if helped { "&helped=yes" } else { "&helped=no" })?;
        }
        self.practice.map_or(Ok(()), |practice| write!(f, "&practice={}", practice.name()))
    }
}
