//! The coach's sentences. None says clockwise, since a ring can be drawn either way round.

use super::reason::{Carry, Change, Direction, Gain, Letter, Reason, Walk};
use crate::numbers::Reversal;
use crate::puzzle::{Move, Puzzle};
use crate::words::Kind;

/// Which letters are named with their position.
#[derive(Clone, Copy)]
pub enum Positions {
    /// Only those that the row has twice, counting from `first`.
    WhereRepeated { first: usize },
    /// All, for a listener who cannot see the row.
    Always,
}

impl Positions {
    pub const SHOWN: Self = Self::WhereRepeated { first: 1 };
}

/// A whole step.
pub fn step(reason: &Reason, positions: Positions) -> String {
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
            format!("{}: that {}.", capitalised(&changing(change, positions)), gain(change.gain))
        }
    }
}

pub fn direction(direction: Direction) -> String {
    let verb = if direction.forced { "must" } else { "is to" };
    format!("The ring {verb} run {}.", way(direction))
}

pub fn direction_and_why(chosen: Direction) -> String {
    let parity = if chosen.as_read { "even" } else { "odd" };
    match chosen.forced {
        true => format!(
            "An {parity} number of pairs is out of order, so the ring must run {}.",
            way(chosen)
        ),
        false => direction(chosen),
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
pub fn carrying(Carry { tile, past, .. }: &Carry) -> String {
    let passed = match past[..] {
        [only] => format!("the {only}"),
        [first, second] => pair([first, second]),
        [first, second, third] => format!("the {first}, {}", pair([second, third])),
        _ => format!("{} tiles, ending with the {}", past.len(), past[past.len() - 1]),
    };
    format!("carry the {tile} past {passed}")
}

/// "walk the gap 2 places, to between the 2 and the 7"
pub fn walking(walk: Walk) -> String {
    match walk.places {
        0 => format!("walk the gap away and back, to between {}", sorted_pair(walk.between)),
        _ => format!("walk the gap {}, to between {}", places(walk), sorted_pair(walk.between)),
    }
}

pub fn way_home(walk: Walk) -> String {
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

/// The order of two tiles at the gap flips with every move, and a sentence should hold still.
pub fn sorted_pair([first, second]: [u16; 2]) -> String {
    pair([first.min(second), first.max(second)])
}

/// "reverse from the d to the r"
pub fn changing(Change { kind, letters: [from, to], .. }: &Change, positions: Positions) -> String {
    let (first, second) = (letter(from, positions), letter(to, positions));
    match kind {
        _ if from.index == to.index => format!("leave {first} where it is"),
        Kind::Swap => format!("swap {first} and {second}"),
        Kind::Insert if from.index < to.index => format!("insert {first} after {second}"),
        Kind::Insert => format!("insert {first} before {second}"),
        Kind::MultipleSwap => format!("reverse from {first} to {second}"),
    }
}

fn letter(Letter { text, index, repeats }: &Letter, positions: Positions) -> String {
    let first = match positions {
        Positions::Always => 1,
        Positions::WhereRepeated { first } if *repeats => first,
        Positions::WhereRepeated { .. } => return format!("the {text}"),
    };
    format!("the {text} at position {}", index + first)
}

/// "puts 3 more letters in place"
pub fn gain(gain: Gain) -> String {
    match gain {
        Gain::Solves => "spells the word".into(),
        Gain::Places(letters) => format!("puts {} in place", count(letters, "more letter")),
        Gain::Joins(pairs) => format!("joins {} of neighbours", count(pairs, "more pair")),
        Gain::Prepares => "only prepares the next move".into(),
        Gain::Nothing => "puts no more letters in place".into(),
    }
}

/// What the first move of a step does, as the rest of a sentence about that move.
pub fn purpose(reason: &Reason) -> String {
    match reason {
        Reason::Carry(carry) if carry.walk.is_some() => {
            format!("walks the gap on, to {}", carrying(carry))
        }
        Reason::Carry(carry) if carry.past.len() > 1 => format!("starts to {}", carrying(carry)),
        Reason::Carry(Carry { tile, past, .. }) => {
            format!("swaps {} while the gap is there", sorted_pair([*tile, past[0]]))
        }
        Reason::Home(walk) if walk.long_way => {
            "walks the gap home the long way, so that the row comes out forwards".into()
        }
        Reason::Home(_) => "walks the gap towards home, as the ring is in order".into(),
        Reason::Walk(_) => "walks the gap on".into(),
        Reason::Change(change) => gain(change.gain),
    }
}

/// Like [`purpose`], set against the move that was `played` in its stead.
pub fn contrast(position: &Puzzle, played: Move, better: &Reason) -> String {
    let Puzzle::Numbers(board) = position else { return purpose(better) };
    match better {
        _ if played == Move::Numbers(Reversal::Center) => {
            let ends = [board.tiles()[0], board.tiles()[board.size() - 1]];
            format!("leaves {} alone for now and {}", sorted_pair(ends), purpose(better))
        }
        Reason::Carry(carry) if carry.walk.is_some() => {
            format!("goes the other way, to {}", carrying(carry))
        }
        Reason::Home(walk) if walk.long_way => {
            "goes home the other way, which is longer but leaves the row forwards".into()
        }
        Reason::Home(_) => "goes home the other way, as the ring is already in order".into(),
        _ => purpose(better),
    }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

fn capitalised(clause: &str) -> String {
    let mut text = clause.to_string();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}
