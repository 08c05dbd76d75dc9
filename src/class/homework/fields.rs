//! What both links share. Each is one parameter, whose fields stand between colons. The version
//! comes first and the id last, so that a link which was cut short is known to be.

use super::HomeworkError;
use crate::limits::MAX_LINK_BYTES;
use crate::play::link::Parameters;
use crate::text::{cut, whole_number};
use percent_encoding::{NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};
use std::fmt;

pub const VERSION: usize = 1;
const ID_DIGITS: usize = 8;

/// What tells one homework from another: eight digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub(super) u32);

impl Id {
    /// The id that belongs to a description. FNV-1a is used because it never changes.
    pub(super) fn of(description: &str) -> Self {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = description.bytes().fold(0xcbf2_9ce4_8422_2325, step);
        Self((hash % 10_u64.pow(ID_DIGITS as u32)) as u32)
    }

    /// Reads an id, and leaves any words that follow the link.
    pub(crate) fn parse(field: &str) -> Option<Self> {
        let digits = field.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
        whole_number(digits).filter(|_| digits.len() == ID_DIGITS).map(|id| Self(id as u32))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:0ID_DIGITS$}", self.0)
    }
}

/// The parameters of a link that is short enough to read.
pub fn parameters(link: &str) -> Result<Parameters, HomeworkError> {
    if link.len() > MAX_LINK_BYTES {
        Err(HomeworkError::TooLong)
    } else {
        Ok(Parameters::parse(link))
    }
}

/// The fields after the version.
pub fn after_version(value: &str) -> Result<&str, HomeworkError> {
    let (version, fields) = cut(value, ":").ok_or(HomeworkError::Damaged)?;
    match whole_number(version) {
        Some(VERSION) => Ok(fields),
        Some(version) if version > VERSION => Err(HomeworkError::Newer),
        _ => Err(HomeworkError::Damaged),
    }
}

pub fn encode(text: &str) -> PercentEncode<'_> {
    utf8_percent_encode(text, NON_ALPHANUMERIC)
}
