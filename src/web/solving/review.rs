//! The review of a won game.

use super::MEMORY;
use crate::play::game::Game;
use crate::play::link::Link;
use crate::play::review::Moment;
use crate::web::write::{array, move_name, object};
use crate::web::{Answer, host, read};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Stage {
  distance: number; proved: boolean; played?: string; better?: string;
  /** A link to the position as a free puzzle, unless it is solved. */
  link?: string;
  /** Why the better move was better, in sentences that call it 'It'. */
  why?: string;
}";

/// A review that runs in steps.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Review(crate::play::review::Review);

#[wasm_bindgen]
impl Review {
    /// Starts on a puzzle and the moves that won it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] puzzle: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
    ) -> Answer<Review> {
        let puzzle = read::puzzle(puzzle)?;
        let moves = puzzle.parse_moves(&read::text(moves, "moves")?)?;
        let review = crate::play::review::Review::new(&Game::with_moves(puzzle, &moves)?, MEMORY);
        review.map(Self).ok_or_else(|| JsError::new("Only a won game can be reviewed."))
    }

    /// Works for up to about so many milliseconds, and returns the share of positions proved.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: &JsValue,
    ) -> Answer<f64> {
        let go_on =
            host::for_milliseconds(read::count(milliseconds, "time in milliseconds")? as f64)?;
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

    /// Every position from the start to the goal.
    #[wasm_bindgen(unchecked_return_type = "Stage[]")]
    pub fn stages(&self) -> JsValue {
        let describe = |Moment { stage, position, why }| {
            object(&[
                ("distance", stage.distance.into()),
                ("proved", stage.proved.into()),
                ("played", stage.played.map(move_name).into()),
                ("better", stage.better.map(move_name).into()),
                ("link", Link::new(position).ok().map(|link| link.to_string()).into()),
                ("why", why.into()),
            ])
        };
        array(self.0.moments().map(describe))
    }
}
