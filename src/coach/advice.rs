//! A reason for each single move, for hints and captions.

use super::reason::{Carry, Change, Direction, Reason};
use super::wording::{self, Positions, sentence};
use super::{letters, tiles};
use crate::error::Result;
use crate::puzzle::{Move, Puzzle};

/// Why one move is played. All of it is true of the position just before that move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// What is left of the step, in a short sentence.
    pub title: String,
    /// One more short sentence, or nothing.
    pub detail: String,
    /// Both, with the position of each letter.
    pub spoken: String,
    /// The number being carried.
    pub tile: Option<u16>,
    /// The numbers that it has still to pass, in order.
    pub past: Vec<u16>,
    /// The net places that the gap has still to go in this step, positive the way the row reads.
    pub travel: isize,
    /// A sentence on which way the ring is to run.
    pub direction: Option<String>,
}

/// Advice for each move. Its sentences depend only on the position and the moves still to come,
/// so asking again on the way changes none. For a `hidden` word they name the move and no more.
pub fn advise(position: &Puzzle, moves: &[Move], hidden: bool) -> Result<Vec<Advice>> {
    match position {
        Puzzle::Numbers(board) => {
            let reversals = tiles::reversals(moves)?;
            let route = tiles::Route::new(board, &reversals);
            let advice = |(played, (reason, travel))| Advice {
                travel,
                ..advice(reason, route.direction(played), hidden)
            };
            Ok(route.remainders().into_iter().enumerate().map(advice).collect())
        }
        Puzzle::Word(word) => {
            let advice = |change| advice(Reason::Change(change), None, hidden);
            Ok(letters::changes(word, moves)?.into_iter().map(advice).collect())
        }
    }
}

fn advice(reason: Reason, direction: Option<Direction>, hidden: bool) -> Advice {
    let direction = direction.map(wording::direction);
    let advice = match reason {
        Reason::Carry(carry) => carrying(carry, direction.clone()),
        Reason::Home(walk) => said("Walk the gap home.".into(), wording::way_home(walk)),
        Reason::Walk(walk) => said(sentence(&wording::walking(walk)), String::new()),
        Reason::Change(change) => changing(&change, hidden),
    };
    Advice { direction, ..advice }
}

fn carrying(carry: Carry, direction: Option<String>) -> Advice {
    let title = match (carry.walk, &carry.past[..]) {
        // The moves to come cannot tell which of these two tiles was being carried.
        (None, &[last]) => format!("Swap {}.", wording::sorted_pair([carry.tile, last])),
        _ => sentence(&wording::carrying(&carry)),
    };
    let detail = match carry.walk {
        Some(walk) => sentence(&wording::walking(walk)),
        None => direction.unwrap_or_default(),
    };
    Advice { tile: Some(carry.tile), past: carry.past, ..said(title, detail) }
}

fn changing(change: &Change, hidden: bool) -> Advice {
    let title = |positions| sentence(&wording::changing(change, positions));
    let detail = match hidden {
        true => String::new(),
        false => format!("That {}.", wording::gain(change.gain)),
    };
    Advice { title: title(Positions::SHOWN), ..said(title(Positions::Always), detail) }
}

fn said(title: String, detail: String) -> Advice {
    let spoken = format!("{title} {detail}").trim_end().into();
    Advice { title, detail, spoken, ..Advice::default() }
}
