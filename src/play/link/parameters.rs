//! Finding a link's parameters, after mail, chat and word processors have had their way with it.

use crate::error::{Error, Result};
use crate::text::{cut, trim, trim_ending, unwrap};
use percent_encoding::percent_decode_str;

/// The decoded value of one of a link's parameters, without the punctuation that a sentence put
/// after it. A name with no `=` has an empty value.
pub(crate) fn parameter(link: &str, name: &str) -> Result<Option<String>> {
    let Some(raw) = raw_parameter(link, name) else { return Ok(None) };
    Ok(Some(trim_ending(trim(&decode(without_tail(&raw))?)).into()))
}

/// Drops the slash or the tracking query that a site has added to the end of a link.
pub fn without_tail(raw: &str) -> &str {
    let value = cut(raw, "?").map_or(raw, |(value, _)| value);
    value.strip_suffix('/').unwrap_or(value)
}

/// A parameter's value as it stands in the link. The fragment comes before the query.
pub fn raw_parameter(link: &str, name: &str) -> Option<String> {
    // After the first parameter of a bare fragment, `#` and `?` may be a word's tiles.
    let head = cut(link, "=").map_or(link, |(head, _)| head);
    if cut(head, "/?%").is_none() || link.as_bytes().starts_with(b"#") {
        return find(link, name);
    }
    match cut(link, "#") {
        Some((address, fragment)) => find(fragment, name).or_else(|| find(address, name)),
        None => {
            find(&escaped_fragment(link).unwrap_or_default(), name).or_else(|| find(link, name))
        }
    }
}

fn find(mut pairs: &str, name: &str) -> Option<String> {
    while !pairs.is_empty() {
        let pair;
        (pair, pairs) = cut(pairs, "&").unwrap_or((pairs, ""));
        let (key, value) = cut(pair, "=").unwrap_or((pair, ""));
        let decoded = decode(key).unwrap_or_default();
        let mut key = trim_ending(&decoded);
        // Before a name may come the rest of an address, or what is left of `&amp;`.
        while let Some((_, after)) = cut(key, "#?;") {
            key = after;
        }
        if unwrap(key).eq_ignore_ascii_case(name) {
            return Some(value.into());
        }
    }
    None
}

pub fn decode(value: &str) -> Result<String> {
    let decoded = percent_decode_str(value).decode_utf8();
    decoded.map(String::from).map_err(|_| Error::Link("has a broken character"))
}

/// A mail filter or a redirect carries the whole link escaped, from its `#` to its last `=`.
fn escaped_fragment(address: &str) -> Option<String> {
    let mut rest = cut(address, "%")?.1;
    while !rest.as_bytes().starts_with(b"23") {
        rest = cut(rest, "%")?.1;
    }
    let fragment = cut(rest, "&").map_or(rest, |(fragment, _)| fragment).get(2..)?;
    decode(fragment).ok().filter(|_| cut(fragment, "=").is_none())
}
