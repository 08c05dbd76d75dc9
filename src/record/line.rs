//! The frame round every stored entry: `kind version fields... checksum`.

use crate::error::{Error, Result};
use crate::text::trim;
use std::str::FromStr;

pub const VERSION: u32 = 1;

pub fn write(kind: &str, fields: &str) -> String {
    let body = format!("{kind} {VERSION} {fields}");
    format!("{body} {}", checksum(&body))
}

/// The `N` fields of an entry, if it is whole and of this version.
pub fn read<'a, const N: usize>(kind: &str, line: &'a str) -> Result<[&'a str; N]> {
    let (body, sum) = trim(line).rsplit_once(char::is_whitespace).ok_or(Error::Damaged)?;
    let mut words = body.split_ascii_whitespace();
    if words.next() != Some(kind) {
        return Err(Error::Damaged);
    }
    check_version(words.next().unwrap_or(sum))?;
    if field(sum) != Ok(checksum(body)) {
        return Err(Error::Damaged);
    }
    words.take(N + 1).collect::<Vec<_>>().try_into().map_err(|_| Error::Damaged)
}

/// Whether a stored entry has a later version than this release knows.
pub fn is_newer(line: &str) -> bool {
    line.split_ascii_whitespace().nth(1).map(check_version) == Some(Err(Error::NewerVersion))
}

pub fn check_version(version: &str) -> Result<()> {
    match field(version)? {
        VERSION => Ok(()),
        0 => Err(Error::Damaged),
        _ => Err(Error::NewerVersion),
    }
}

pub fn field<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| Error::Damaged)
}

/// Reads a field that is one of two words, the second of which means true.
pub fn flag(text: &str, words: [&str; 2]) -> Result<bool> {
    words.iter().position(|&word| word == text).map(|index| index == 1).ok_or(Error::Damaged)
}

/// 32-bit FNV-1a of the words with one space after each, so that respacing does no harm.
fn checksum(body: &str) -> u32 {
    let bytes = body.split_ascii_whitespace().flat_map(|word| word.bytes().chain([b' ']));
    bytes.fold(0x811c_9dc5, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
