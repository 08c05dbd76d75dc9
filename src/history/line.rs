//! What every stored entry has in common: `kind version fields... checksum`.

use super::{Result, StorageError};
use crate::text::trim;
use std::str::FromStr;

/// A kind of entry, and the latest version of it. Each kind has a version of its own.
#[derive(Clone, Copy)]
pub struct Format {
    pub kind: &'static str,
    pub version: u32,
}

pub const ATTEMPT: Format = Format { kind: "attempt", version: 3 };
/// Its versions start at 2, so that a release without homework reports it as newer, not damaged.
pub const HOMEWORK: Format = Format { kind: "homework", version: 2 };
pub const GAME: Format = Format { kind: "game", version: 1 };
pub const WIN: Format = Format { kind: "win", version: 1 };

impl Format {
    pub fn write(self, fields: &str) -> String {
        let body = format!("{} {} {fields}", self.kind, self.version);
        format!("{body} {}", checksum(&body))
    }

    /// The `N` fields of an entry, if it is whole and of this format.
    pub fn read<const N: usize>(self, line: &str) -> Result<[&str; N]> {
        let (body, sum) =
            trim(line).rsplit_once(char::is_whitespace).ok_or(StorageError::Damaged)?;
        let mut words = body.split_ascii_whitespace();
        if words.next() != Some(self.kind) {
            return Err(StorageError::Damaged);
        }
        check_version(words.next().unwrap_or(sum), self.version)?;
        if field(sum) != Ok(checksum(body)) {
            return Err(StorageError::Damaged);
        }
        words.take(N + 1).collect::<Vec<_>>().try_into().map_err(|_| StorageError::Damaged)
    }
}

/// Whether a stored entry has a later version than this release knows.
pub fn is_newer(line: &str) -> bool {
    let mut words = line.split_ascii_whitespace();
    let kind = words.next();
    let format =
        [ATTEMPT, HOMEWORK, GAME, WIN].into_iter().find(|format| Some(format.kind) == kind);
    // An unknown kind of entry with a version above 1 must come from a later release.
    let latest = format.map_or(1, |format| format.version);
    words.next().map(|version| check_version(version, latest))
        == Some(Err(StorageError::NewerVersion))
}

pub fn check_version(version: &str, latest: u32) -> Result<()> {
    match field::<u32>(version)? {
        0 => Err(StorageError::Damaged),
        version if version > latest => Err(StorageError::NewerVersion),
        _ => Ok(()),
    }
}

pub fn field<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| StorageError::Damaged)
}

/// Reads a field that is one of two words, the second of which means true.
pub fn flag(text: &str, words: [&str; 2]) -> Result<bool> {
    words.iter().position(|&word| word == text).map(|index| index == 1).ok_or(StorageError::Damaged)
}

/// 32-bit FNV-1a of the words with one space after each, so that extra spaces do not change it.
pub fn checksum(body: &str) -> u32 {
    let bytes = body.split_ascii_whitespace().flat_map(|word| word.bytes().chain([b' ']));
    bytes.fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
