//! The library's English for the course, read from the site's catalogue as the crate compiles.

/// The site's small modules hand over a level's id, and so leave its English out.
const IS_LEFT_OUT: bool = cfg!(all(
    target_arch = "wasm32",
    any(feature = "page-bindings", feature = "history-bindings"),
    not(feature = "solver-bindings")
));

const CATALOGUE: &str = include_str!("../../../www/locales/en/lessons.ftl");

/// The message whose key is `prefix` and then `id`. One that is missing stops the build.
pub const fn message(prefix: &str, id: &str) -> &'static str {
    let mut rest = CATALOGUE;
    while !IS_LEFT_OUT {
        assert!(!rest.is_empty(), "lessons.ftl lacks a message");
        let mut length = 0;
        while rest.as_bytes()[length] != b'\n' {
            length += 1;
        }
        let line = rest.split_at(length).0.trim_ascii_end();
        if let Some(line) = after(line, prefix)
            && let Some(line) = after(line, id)
            && let Some(text) = after(line, " = ")
        {
            return text;
        }
        rest = rest.split_at(length + 1).1;
    }
    ""
}

/// `strip_prefix`, which cannot be called in a constant.
const fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let mut index = 0;
    while index < start.len() {
        if index >= text.len() || text.as_bytes()[index] != start.as_bytes()[index] {
            return None;
        }
        index += 1;
    }
    Some(text.split_at(index).1)
}
