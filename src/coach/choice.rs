//! One thing that a player chose to do: a gesture on the ring, a button on the row or a word move.

use super::hint::MoveOrGesture;
use crate::message::{Message, message};
use crate::numbers::gesture::Gesture;
use crate::numbers::{Reversal, Ring};
use crate::puzzle::{Move, Puzzle};
use crate::words::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// How many moves came before it.
    pub after: usize,
    /// The position that it was made in, and its ring if it is a board.
    pub position: Puzzle,
    pub ring: Option<Ring>,
    pub done: MoveOrGesture,
    pub moves: Vec<Move>,
    pub is_taken_back: bool,
}

impl Choice {
    /// The position that it leads to.
    pub fn result(&self) -> Puzzle {
        let mut position = self.position.clone();
        for &step in &self.moves {
            position.play(step).expect("the move was checked when it was first played");
        }
        position
    }

    /// The text for its square, which is empty for the gap, and its name in a sentence.
    pub fn label(&self) -> (String, Message) {
        match self.done {
            MoveOrGesture::Gesture(Gesture::Carry { tile, .. }) => {
                (tile.to_string(), message!("square-tile", tile = tile))
            }
            MoveOrGesture::Gesture(Gesture::Walk(_)) => (String::new(), message!("square-gap")),
            MoveOrGesture::Gesture(Gesture::Home) => (String::new(), message!("walk-home")),
            MoveOrGesture::Move(Move::Numbers(reversal)) => {
                (reversal.to_string(), message!("reversal", name = reversal.to_string()))
            }
            MoveOrGesture::Move(Move::Word(step)) => {
                let (kind, from, to) = (step.kind.name(), step.i + 1, step.j + 1);
                let name = message!("word-move", kind = kind, from = from, to = to);
                (self.position.tiles().swap_remove(step.i), name)
            }
        }
    }

    /// What the player did. `on_ring` describes a single move by what it does on the ring.
    pub fn description(&self, on_ring: bool) -> Message {
        match (self.done, self.ring.as_ref().filter(|_| on_ring)) {
            (MoveOrGesture::Gesture(Gesture::Carry { tile, places }), _) => {
                message!("choice-carried", tile = tile, count = places.unsigned_abs())
            }
            (MoveOrGesture::Gesture(Gesture::Walk(_)), _) => message!("choice-walked"),
            (MoveOrGesture::Gesture(Gesture::Home), _) => message!("choice-walked-home"),
            (MoveOrGesture::Move(Move::Numbers(Reversal::Center)), Some(ring)) => {
                let [behind, ahead] = ring.beside_gap(0);
                message!("choice-ring-swap", behind = behind, ahead = ahead)
            }
            (MoveOrGesture::Move(Move::Numbers(_)), Some(_)) => message!("choice-ring-step"),
            (MoveOrGesture::Move(Move::Numbers(reversal)), None) => {
                message!("choice-reversed", name = reversal.to_string())
            }
            (MoveOrGesture::Move(Move::Word(step)), _) => {
                let (from, to) = (step.i + 1, step.j + 1);
                match step.kind {
                    Kind::Swap => message!("choice-swapped", from = from, to = to),
                    Kind::Insert => message!("choice-inserted", from = from, to = to),
                    Kind::MultipleSwap => message!("choice-reversed-letters", from = from, to = to),
                }
            }
        }
    }
}
