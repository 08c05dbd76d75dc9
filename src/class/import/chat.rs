//! Lines copied from a chat, where a time stands beside the sender's name.

use super::cell::find_link;
use crate::text::{digit, is_invisible, unwrap};

/// Words that belong to a time only where they follow it. Elsewhere they may be part of a name.
const AFTER_TIME: &[&str] =
    &["am", "pm", "AM", "PM", "a.m", "p.m", "a", "p", "m", "Uhr", "ص", "م", "-", "–", "From"];
const BEFORE_TIME: &[&str] = &["Today", "Yesterday", "at"];

/// A date or a time, such as `[05/10/2026,` or `09:01`.
fn is_stamp(word: &str) -> bool {
    let word = unwrap(word);
    word.contains([':', '/', '.', '-']) && word.starts_with(|c| digit(c).is_some()) && {
        word.chars().all(|c| digit(c).is_some() || ":/.-".contains(c))
    }
}

fn has_time(text: &str) -> bool {
    text.split_whitespace().any(|word| is_stamp(word) && unwrap(word).contains(':'))
}

/// Whether the first link follows a time in brackets or before a dash, as no table's does. A chat's
/// commas would otherwise make it look like a table.
pub fn is_chat(text: &str) -> bool {
    let before_link = text.lines().find_map(|line| Some(&line[..find_link(line)?])).unwrap_or("");
    let before_link = before_link.trim_start_matches(is_invisible);
    let stamp = before_link.split_once("] ").or(before_link.split_once(" - "));
    stamp.is_some_and(|(stamp, _)| has_time(stamp) && sender(stamp).is_empty())
}

/// The text without its time, and without the message that follows the name.
pub fn sender(text: &str) -> String {
    if !has_time(text) {
        return text.into();
    }
    let (mut kept, mut follows_time) = (Vec::new(), false);
    for word in text.split_whitespace() {
        follows_time = is_stamp(word) || (follows_time && AFTER_TIME.contains(&unwrap(word)));
        if !follows_time && !BEFORE_TIME.contains(&word) {
            kept.push(word);
        }
    }
    let rest = kept.join(" ");
    let name = rest.split(':').next().unwrap_or("");
    name.trim_end_matches(" to Everyone").into()
}
