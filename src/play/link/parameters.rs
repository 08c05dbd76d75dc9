//! Finding a link's parameters, after mail, chat and word processors have had their way with it.

use crate::error::{Error, Result};
use crate::text::{trim, trim_ending, unwrap};
use percent_encoding::percent_decode_str;

/// The decoded value of one of a link's parameters, without the punctuation that a sentence put
/// after it. A name with no `=` has an empty value.
pub(crate) fn parameter(link: &str, name: &str) -> Result<Option<String>> {
    let clean = |raw: String| Ok(trim_ending(trim(&decode(&raw)?)).into());
    raw_parameter(link, name).map(clean).transpose()
}

/// A parameter's value as it stands in the link. The fragment comes before the query.
pub fn raw_parameter(link: &str, name: &str) -> Option<String> {
    let (address, fragment) = split_address(trim(link));
    fragment.split(['&']).chain(address.split(['&'])).find_map(|pair| {
        let (key, value) = pair.split_once(['=']).unwrap_or((pair, ""));
        // Before a name may come the rest of an address, or what is left of `&amp;`.
        let key = decode(key).ok()?;
        let key = unwrap(trim_ending(&key).rsplit(['#', '?', ';']).next()?);
        key.eq_ignore_ascii_case(name).then(|| value.into())
    })
}

pub fn decode(value: &str) -> Result<String> {
    let decoded = percent_decode_str(value).decode_utf8();
    decoded.map(String::from).map_err(|_| Error::Link("has a broken character"))
}

/// What comes before the fragment, and the fragment.
fn split_address(link: &str) -> (&str, String) {
    // After the first parameter of a bare fragment, `#` and `?` may be a word's tiles.
    let head = link.split(['=']).next().unwrap_or(link);
    if link.starts_with(['#']) || !head.contains(['/', '?', '%']) {
        return ("", link.into());
    }
    let (address, fragment) = link.split_once(['#']).unwrap_or((link, ""));
    (address, if fragment.is_empty() { escaped_fragment(address) } else { fragment.into() })
}

/// A mail filter or a redirect carries the whole link escaped, from its `#` to its last `=`.
fn escaped_fragment(address: &str) -> String {
    let escaped = address.as_bytes().windows(3).position(|run| run == b"%23");
    let fragment = escaped.and_then(|start| address[start..].split(['&']).next());
    match fragment {
        Some(fragment) if !fragment.contains(['=']) => decode(fragment).unwrap_or_default(),
        _ => String::new(),
    }
}
