//! Finding a link's parameters, after mail, chat and word processors have had their way with it.

use crate::error::{Error, Result};
use crate::text::{cut, is_one_of, trim, trim_ending, unwrap};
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

fn find(pairs: &str, name: &str) -> Option<String> {
    let unescaped = with_separators(pairs);
    let mut pairs = unescaped.as_deref().unwrap_or(pairs);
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
    let decode = |text: &str| percent_decode_str(text).decode_utf8().map(String::from);
    let once = decode(value).map_err(|_| Error::Link("has a broken character"))?;
    // Some apps escape a link again. A word's own `%` is told apart by what it would turn into.
    let was_escaped = |c: char| !c.is_ascii() || is_one_of(c, " ,:+");
    let count = |text: &str| text.chars().filter(|&c| was_escaped(c)).count();
    Ok(decode(&once).ok().filter(|twice| count(twice) > count(&once)).unwrap_or(once))
}

/// The same pairs, where an app has escaped all but the first `=` and so hidden the rest in a value.
fn with_separators(pairs: &str) -> Option<String> {
    let is_escaped_equals = |part: &[u8]| part.eq_ignore_ascii_case(b"%3d");
    let hides_more =
        cut(pairs, "&").is_none() && pairs.as_bytes().windows(3).any(is_escaped_equals);
    let decoded = percent_decode_str(pairs).decode_utf8().ok().filter(|_| hides_more)?;
    let (_, more) = cut(&decoded, "&")?;
    let name = cut(more, "=")?.0;
    (name.len() > 3 && name.bytes().all(|c| c.is_ascii_alphabetic())).then(|| decoded.into())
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
