//! Splits a link into its parameters. Mail, chat and word processors wrap and escape links, so
//! this undoes what they commonly do.

use super::LinkError;
use crate::text::{cut, is_one_of, trim, trim_ending, unwrap};
use percent_encoding::percent_decode_str;

/// Each name in a link, with its value as it is written. The fragment's come before the query's.
pub struct Parameters(Vec<(String, String)>);

impl Parameters {
    /// Reads a whole address, or the part after its `#`.
    pub fn parse(link: &str) -> Self {
        let mut all = Self(Vec::new());
        // After the first parameter of a bare fragment, `#` and `?` may be a word's tiles.
        let head = cut(link, "=").map_or(link, |(head, _)| head);
        if cut(head, "/?%").is_none() || link.as_bytes().starts_with(b"#") {
            all.add(link);
        } else if let Some((address, fragment)) = cut(link, "#") {
            all.add(fragment);
            all.add(address);
        } else {
            all.add(&escaped_fragment(link).unwrap_or_default());
            all.add(link);
        }
        all
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw(name).is_some()
    }

    /// A value as it is written. A name with no `=` has an empty value.
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| &**value)
    }

    /// A decoded value, without the punctuation that a sentence put after it.
    pub fn get(&self, name: &str) -> Result<Option<String>, LinkError> {
        let Some(raw) = self.raw(name) else { return Ok(None) };
        Ok(Some(trim_ending(trim(&decode(without_tail(raw))?)).into()))
    }

    /// Like `get`, for an optional parameter: a broken value is ignored instead of refused.
    pub fn optional(&self, name: &str) -> Option<String> {
        self.get(name).ok()?
    }

    fn add(&mut self, pairs: &str) {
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
            self.0.push((unwrap(key).into(), value.into()));
        }
    }
}

/// Drops the slash or the tracking query that a site has added to the end of a link.
pub fn without_tail(raw: &str) -> &str {
    let value = cut(raw, "?").map_or(raw, |(value, _)| value);
    value.strip_suffix('/').unwrap_or(value)
}

pub fn decode(value: &str) -> Result<String, LinkError> {
    let decode = |text: &str| percent_decode_str(text).decode_utf8().map(String::from);
    let once = decode(value).map_err(|_| LinkError::Damaged)?;
    // Some apps escape a link twice. A word may also hold a real `%`, so the second decoding is
    // kept only if it yields characters that a link would have escaped.
    let was_escaped = |c: char| !c.is_ascii() || is_one_of(c, " ,:+");
    let count = |text: &str| text.chars().filter(|&c| was_escaped(c)).count();
    Ok(decode(&once).ok().filter(|twice| count(twice) > count(&once)).unwrap_or(once))
}

/// Restores the separators where an app has escaped every `&` and all but the first `=`.
fn with_separators(pairs: &str) -> Option<String> {
    let is_escaped_equals = |part: &[u8]| part.eq_ignore_ascii_case(b"%3d");
    let hides_more =
        cut(pairs, "&").is_none() && pairs.as_bytes().windows(3).any(is_escaped_equals);
    let decoded = percent_decode_str(pairs).decode_utf8().ok().filter(|_| hides_more)?;
    let (_, more) = cut(&decoded, "&")?;
    let name = cut(more, "=")?.0;
    (name.len() > 3 && name.bytes().all(|c| c.is_ascii_alphabetic())).then(|| decoded.into())
}

/// Finds a link that a mail filter or a redirect has escaped whole, including its `#`.
fn escaped_fragment(address: &str) -> Option<String> {
    let mut rest = cut(address, "%")?.1;
    while !rest.as_bytes().starts_with(b"23") {
        rest = cut(rest, "%")?.1;
    }
    let fragment = cut(rest, "&").map_or(rest, |(fragment, _)| fragment).get(2..)?;
    decode(fragment).ok().filter(|_| cut(fragment, "=").is_none())
}
