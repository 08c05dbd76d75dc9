//! The review of a game, won or not.

use super::MEMORY;
use super::hint::ShownAction;
use crate::coach::review::{self, costliest};
use crate::message::{Argument, Message, message};
use crate::puzzle::Puzzle;
use crate::wasm::drawing::ring_info;
use crate::wasm::write::typed;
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
}

/// A review that runs in steps.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Review(review::Review);

#[wasm_bindgen]
impl Review {
    /// Starts on a puzzle and some moves. `on_ring` reads a board's moves as gestures, and `edges`
    /// may say after how many moves one began or ended.
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &str,
        moves: &str,
        on_ring: bool,
        edges: Option<Vec<usize>>,
    ) -> PageResult<Review> {
        let puzzle = Puzzle::parse(puzzle)?;
        let (moves, edges) = (puzzle.parse_moves(moves)?, edges.unwrap_or_default());
        Ok(Self(review::Review::new(&puzzle, &moves, on_ring, &edges, MEMORY)?))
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

    /// Every choice, in the order of play. `from_zero` counts a word's positions from 0.
    pub fn choices(&self, from_zero: Option<bool>) -> Vec<Ts<Choice>> {
        let choices = self.0.choices();
        let shown = costliest(&choices, MOST_SHOWN);
        let counting = Counting::from_zero_if(from_zero == Some(true));
        let numbered = choices.iter().enumerate();
        numbered
            .map(|(index, choice)| typed(describe(choice, shown.contains(&index), counting)))
            .collect()
    }
}

fn describe(choice: &review::Choice, is_costliest: bool, counting: Counting) -> Choice {
    let ring = choice.ring.as_ref();
    let shown = |action, text| {
        ShownAction::new(action, counted(text, counting), ring, choice.position.size())
    };
    Choice {
        after: choice.after,
        length: choice.length,
        cost: choice.cost,
        is_estimate: choice.is_estimate,
        is_costliest,
        kind: choice.position.kind().name(),
        tiles: choice.position.tiles(),
        ring: ring.map(ring_info).into(),
        done: shown(choice.done, choice.what_was_done()),
        better: choice.better.as_ref().map(|hint| shown(hint.action, hint.instruction.clone())),
        why: choice.why().map(|why| counted(why, counting)),
        first_position: counting.first(),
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
