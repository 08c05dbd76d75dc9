//! The review of a game, won or not.

use super::MEMORY;
use super::hint::ShownAction;
use crate::coach::gestures::gesture_of;
use crate::coach::hint::MoveOrGesture;
use crate::coach::review::{self, ReviewedChoice, costliest};
use crate::message::{Argument, Message, message};
use crate::numbers::gesture::Gesture;
use crate::numbers::{Reversal, Ring};
use crate::play::attempt::Attempt;
use crate::play::link::Link;
use crate::puzzle::Move;
use crate::wasm::drawing::ring_info;
use crate::wasm::write::{array, typed};
use crate::wasm::{PageResult, host};
use crate::words::Counting;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A review opens on this many choices.
const MOST_SHOWN: usize = 3;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// How many moves came before it.
    after: usize,
    length: usize,
    /// The extra moves that it is proved to have cost. An estimate may have cost more.
    cost: usize,
    is_estimate: bool,
    is_costliest: bool,
    #[tsify(type = "PuzzleKind")]
    kind: &'static str,
    tiles: Vec<String>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "RingState | undefined")]
    ring: JsValue,
    done: ShownAction,
    better: Option<ShownAction>,
    why: Option<Message>,
    first_position: usize,
    /// The best solution found from before it, and the length that none is under.
    best: (String, usize),
}

/// It says which choice it was and what that wasted, and never what was better.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Square {
    /// A tile, a key or a letter. The gap has none.
    label: String,
    is_home: bool,
    name: Message,
    waste: usize,
    is_taken_back: bool,
}

/// A review that runs in steps.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Review(review::Review);

#[wasm_bindgen]
impl Review {
    /// Starts on the link of a replay.
    #[wasm_bindgen(constructor)]
    pub fn new(replay: &str) -> PageResult<Review> {
        let link = Link::parse_any_length(replay)?;
        let choices = Attempt::from_replay(&link, 0, 0).choices();
        Ok(Self(review::Review::new(&link.puzzle, choices, MEMORY)))
    }

    /// Works for up to about so many milliseconds, and returns the share of positions proved.
    pub fn step(&mut self, milliseconds: f64) -> PageResult<f64> {
        let go_on = host::for_milliseconds(milliseconds).or(Err(message!("error-unexpected")))?;
        while !self.0.is_finished() && go_on() {
            self.0.step();
        }
        Ok(self.0.progress())
    }

    /// Whether more steps could change anything.
    #[wasm_bindgen(getter)]
    pub fn finished(&self) -> bool {
        self.0.is_finished()
    }

    /// The choices that were kept, in the order of play. `from_zero` counts a word's positions from
    /// 0, and `all_on_ring` shows a board's single moves on its ring.
    pub fn choices(&self, from_zero: bool, all_on_ring: bool) -> Vec<Ts<Choice>> {
        let choices = self.0.choices(all_on_ring);
        let shown = costliest(&choices, MOST_SHOWN);
        let counting = Counting::from_zero_if(from_zero);
        let numbered = choices.iter().enumerate();
        numbered
            .map(|(index, choice)| typed(describe(choice, shown.contains(&index), counting)))
            .collect()
    }

    /// A square for every choice, if the game is won and their costs are proved.
    pub fn squares(&self) -> Option<Vec<Ts<Square>>> {
        let squares = self.0.squares()?.into_iter().map(|(choice, waste)| {
            let (label, name) = choice.label();
            let is_home = choice.done == MoveOrGesture::Gesture(Gesture::Home);
            typed(Square { label, is_home, name, waste, is_taken_back: choice.is_taken_back })
        });
        Some(squares.collect())
    }

    /// For a board whose par is proved, its first ring with the player's trail, and with par's.
    #[wasm_bindgen(unchecked_return_type = "RingState[]")]
    pub fn trails(&self) -> JsValue {
        let choices = self.0.choices(false);
        let rings = choices.first().and_then(|first| {
            let (ring, best) =
                (first.choice.ring.as_ref()?, first.best.filter(|best| best.is_optimal())?);
            let played: Vec<Move> =
                choices.iter().flat_map(|one| one.choice.moves.clone()).collect();
            Some([&played, &best.moves].map(|moves| with_trail(ring, moves)))
        });
        array(rings.into_iter().flatten())
    }
}

fn reversals(moves: &[Move]) -> Vec<Reversal> {
    moves.iter().filter_map(|step| step.reversal()).collect()
}

fn with_trail(ring: &Ring, moves: &[Move]) -> JsValue {
    ring_info(ring, ring.trail(&reversals(moves)), false)
}

fn describe(reviewed: &ReviewedChoice, is_costliest: bool, counting: Counting) -> Choice {
    let choice = reviewed.choice;
    let ring = choice.ring.as_ref().filter(|_| reviewed.on_ring);
    let shown = |action, text| {
        ShownAction::new(action, counted(text, counting), ring, choice.position.size())
    };
    let drawn = match (choice.done, ring) {
        (MoveOrGesture::Move(_), Some(ring)) => {
            MoveOrGesture::Gesture(gesture_of(ring, &reversals(&choice.moves)))
        }
        (done, _) => done,
    };
    Choice {
        after: choice.after,
        length: choice.moves.len(),
        cost: reviewed.cost,
        is_estimate: reviewed.is_estimate,
        is_costliest,
        kind: choice.position.kind().name(),
        tiles: choice.position.tiles(),
        ring: ring.map(|ring| with_trail(ring, &[])).into(),
        done: shown(drawn, choice.description(reviewed.on_ring)),
        better: reviewed.better.as_ref().map(|hint| shown(hint.action, hint.instruction.clone())),
        why: reviewed.why.clone().map(|why| counted(why, counting)),
        first_position: counting.first(),
        best: reviewed
            .best
            .map(|best| (Move::write_all(&best.moves), best.lower_bound))
            .unwrap_or_default(),
    }
}

/// The coach gives a word's positions as `from` and `to`, counted from 1.
fn counted(mut message: Message, counting: Counting) -> Message {
    for (name, value) in &mut message.args {
        if let ("from" | "to", Argument::Number(position)) = (*name, value) {
            *position = *position + counting.first() - 1;
        }
    }
    message
}
