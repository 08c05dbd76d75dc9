//! A hidden word's goal as numbers, so that a glance at its link does not give it away.

use super::LinkError;
use crate::text::{cut, whole_number};
use crate::words::Scramble;

/// Each number says how far on in the scramble the next letter of the goal is.
pub fn encode(word: &Scramble) -> String {
    let (sources, length) = (word.goal_sources().unwrap_or_default(), word.goal().len());
    let previous = [0].into_iter().chain(sources.iter().copied());
    let hops = sources.iter().zip(previous).map(|(source, from)| (source + length - from) % length);
    hops.map(|hop| hop.to_string()).collect::<Vec<_>>().join("-")
}

pub fn decode(text: &str) -> Result<Scramble, LinkError> {
    let (scramble, hops) = cut(text, ":").ok_or(LinkError::Damaged)?;
    let row = Scramble::new(scramble, scramble)?;
    let (letters, mut source, mut goal) = (row.letters(), 0, String::new());
    for hop in hops.split('-').take(letters.len() + 1) {
        source =
            (source + whole_number(hop).ok_or(LinkError::Damaged)? % letters.len()) % letters.len();
        goal.push_str(&letters[source]);
    }
    // The usual error message would quote the goal, and so give the hidden word away.
    Scramble::new(scramble, &goal).map_err(|_| LinkError::Damaged)
}
