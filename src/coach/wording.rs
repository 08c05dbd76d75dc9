//! The sentences of `--explain`, which only the terminal and the library print. They never say
//! clockwise, because the reader has no drawing of the ring.

use super::reason::{Carry, Change, Direction, Gain, Letter, Reason, Walk};
use crate::text::count;
use crate::words::{Counting, Kind};

/// A whole step.
pub fn step(reason: &Reason, counting: Counting) -> String {
    match reason {
        Reason::Carry(carry) => match carry.walk {
            Some(walk) if walk.places == 0 => {
                format!("Walk the gap away and back, then {}.", carrying(carry))
            }
            Some(walk) => format!("Walk the gap {}, then {}.", places(walk), carrying(carry)),
            None => sentence(&carrying(carry)),
        },
        Reason::Home(walk) => format!("Walk the gap home. {}", way_home(*walk)),
        Reason::Walk(walk) => sentence(&walking(*walk)),
        Reason::Change(change) => {
            format!("{}: that {}.", capitalised(&changing(change, counting)), gain(change.gain))
        }
    }
}

pub fn direction(chosen: Direction) -> String {
    let parity = if chosen.as_read { "even" } else { "odd" };
    match chosen.forced {
        true => format!(
            "An {parity} number of pairs is out of order, so the ring must run {}.",
            way(chosen)
        ),
        false => format!("The ring is to run {}.", way(chosen)),
    }
}

fn way(direction: Direction) -> &'static str {
    if direction.as_read {
        "the way the row now reads"
    } else {
        "against the way the row now reads"
    }
}

/// "carry the 7 past the 2 and the 1"
fn carrying(Carry { tile, past, .. }: &Carry) -> String {
    let passed = match past[..] {
        [only] => format!("the {only}"),
        [first, second] => pair([first, second]),
        [first, second, third] => format!("the {first}, {}", pair([second, third])),
        _ => format!("{} tiles, ending with the {}", past.len(), past[past.len() - 1]),
    };
    format!("carry the {tile} past {passed}")
}

/// "walk the gap 2 places, to between the 2 and the 7"
fn walking(walk: Walk) -> String {
    match walk.places {
        0 => format!("walk the gap away and back, to between {}", sorted_pair(walk.between)),
        _ => format!("walk the gap {}, to between {}", places(walk), sorted_pair(walk.between)),
    }
}

fn way_home(walk: Walk) -> String {
    // The solved row ends with its highest tile, which is also the number of tiles.
    let [lowest, highest] = walk.between;
    match walk.places.unsigned_abs() {
        0 => "It goes away and back.".into(),
        lap if walk.long_way && lap == usize::from(highest) => {
            "A whole lap turns the backwards row round.".into()
        }
        _ if walk.long_way => {
            format!("Go the long way, {}, or the row comes out backwards.", places(walk))
        }
        _ => format!("It goes {}, to between {}.", places(walk), pair([highest, lowest])),
    }
}

fn places(walk: Walk) -> String {
    count(walk.places.unsigned_abs(), "place")
}

fn pair([first, second]: [u16; 2]) -> String {
    format!("the {first} and the {second}")
}

/// Names the lower tile first, because the order of the tiles at the gap flips with every move.
fn sorted_pair([first, second]: [u16; 2]) -> String {
    pair([first.min(second), first.max(second)])
}

/// "reverse from the d to the r"
fn changing(Change { kind, letters: [from, to], .. }: &Change, counting: Counting) -> String {
    let (first, second) = (letter(from, counting), letter(to, counting));
    match kind {
        _ if from.index == to.index => format!("leave {first} where it is"),
        Kind::Swap => format!("swap {first} and {second}"),
        Kind::Insert if from.index < to.index => format!("insert {first} after {second}"),
        Kind::Insert => format!("insert {first} before {second}"),
        Kind::MultipleSwap => format!("reverse from {first} to {second}"),
    }
}

/// A letter that the row has twice is named with its position.
fn letter(Letter { text, index, repeats }: &Letter, counting: Counting) -> String {
    match repeats {
        true => format!("the {text} at position {}", index + counting.first()),
        false => format!("the {text}"),
    }
}

/// "puts 3 more letters in place"
fn gain(gain: Gain) -> String {
    match gain {
        Gain::Solves => "spells the word".into(),
        Gain::Places(letters) => format!("puts {} in place", count(letters, "more letter")),
        Gain::Joins(pairs) => format!("joins {} of neighbours", count(pairs, "more pair")),
        Gain::Prepares => "only prepares the next move".into(),
        Gain::Nothing => "puts no more letters in place".into(),
    }
}

fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

fn capitalised(clause: &str) -> String {
    let mut text = clause.to_string();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}
