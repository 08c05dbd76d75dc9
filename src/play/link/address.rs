//! Finds the link in the page's address.

use super::{Link, Parameters};

/// The part of the address to open. Some apps put a `?` where the `#` belongs, and some add a
/// fragment of their own. A fragment that is neither a link nor a setting is returned too, so that
/// the player is told why it cannot be opened.
pub fn link_in<'a>(query: &'a str, fragment: &'a str) -> &'a str {
    let parameters = Parameters::parse(fragment);
    let has_setting = ["lang", "words", "embed", "_"].iter().any(|name| parameters.has(name));
    let found = [fragment, query].into_iter().find(|part| Link::appears_in(part));
    found.unwrap_or(if fragment.len() <= 1 || has_setting { "" } else { fragment })
}
