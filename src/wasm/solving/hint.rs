//! A hint's sentences and drawing. They are made here, to keep them out of the first download.

use crate::coach::hint::{self, MoveOrGesture};
use crate::error::Error;
use crate::message::{Message, message};
use crate::numbers::Ring;
use crate::play::game::Game;
use crate::puzzle::Puzzle;
use crate::wasm::PageResult;
use crate::wasm::drawing::{gesture_info, move_info};
use crate::wasm::write::typed;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A move or a gesture for a board to draw, with its sentence.
#[derive(Serialize, Tsify)]
pub struct ShownAction {
    #[serde(with = "preserve")]
    #[tsify(type = "MoveInfo | undefined")]
    r#move: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "GestureInfo | undefined")]
    gesture: JsValue,
    text: Message,
}

impl ShownAction {
    pub fn new(action: MoveOrGesture, text: Message, ring: Option<&Ring>, size: usize) -> Self {
        let (step, gesture) = match action {
            MoveOrGesture::Move(step) => (Some(move_info(step, size)), None),
            MoveOrGesture::Gesture(gesture) => (None, ring.map(|ring| gesture_info(ring, gesture))),
        };
        Self { r#move: step.into(), gesture: gesture.into(), text }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(hashmap_as_object)]
pub struct Hint {
    #[serde(flatten)]
    action: ShownAction,
    /// The first stage, which says only what to move.
    nudge: Option<Message>,
    aside: Option<Message>,
    to_go: Message,
}

/// The hint for a game whose `path` to the goal is known, on its ring if that is showing.
#[wasm_bindgen(js_name = hintAlong)]
pub fn hint_along(
    start: &str,
    played: &str,
    path: &str,
    is_proved: bool,
    is_hidden: bool,
    on_ring: bool,
) -> PageResult<Ts<Hint>> {
    let start = Puzzle::parse(start)?;
    let (played, path) = (start.parse_moves(played)?, start.parse_moves(path)?);
    let game = Game::with_moves(start, &played)?;
    let (position, ring) = (game.position(), game.ring().filter(|_| on_ring));
    let hint::Hint { action, nudge, instruction, aside } =
        hint::Hint::new(position, ring.as_ref(), &path, is_hidden).ok_or(Error::AlreadySolved)?;
    let to_go = match is_proved {
        true => message!("hint-to-go", count = path.len()),
        false => message!("hint-to-go-unproved", count = path.len()),
    };
    let action = ShownAction::new(action, instruction, ring.as_ref(), position.size());
    Ok(typed(Hint { action, nudge, aside, to_go }))
}
