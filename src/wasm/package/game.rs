//! A game for programs to play.

use crate::numbers::Reversal;
use crate::puzzle::Move;
use crate::wasm::{ApiResult, read};
use crate::words::{Kind, Transformation};
use wasm_bindgen::prelude::*;

/// A game of either puzzle. A refused call throws an `Error` and changes nothing.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(crate::play::game::Game);

#[wasm_bindgen]
impl Game {
    /// Starts a puzzle such as `3 1 2 4` or `tenalp:planet`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | readonly number[]")] puzzle: &JsValue,
    ) -> ApiResult<Game> {
        Ok(Self(crate::play::game::Game::new(read::puzzle(puzzle)?)))
    }

    /// The text on each tile, from left to right.
    #[wasm_bindgen(getter)]
    pub fn tiles(&self) -> Vec<String> {
        self.0.position().tiles()
    }

    /// The puzzle as it stands, in the form that `solve` takes.
    #[wasm_bindgen(getter)]
    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    /// The moves played.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> Vec<String> {
        self.0.played().iter().map(Move::to_string).collect()
    }

    /// Whether the position is the goal.
    #[wasm_bindgen(getter)]
    pub fn solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Plays moves such as `ASAS` or `swap 1 6, insert 2 4`. Positions count from 1.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
    ) -> ApiResult<()> {
        let moves = self.0.position().parse_moves(&read::text(moves, "moves")?)?;
        Ok(moves.into_iter().try_for_each(|step| self.0.play(step))?)
    }

    /// Reverses every number but the last.
    #[wasm_bindgen(js_name = reverseLeft)]
    pub fn reverse_left(&mut self) -> ApiResult<()> {
        Ok(self.0.play(Move::Numbers(Reversal::Left))?)
    }

    /// Reverses every number but the first and the last.
    #[wasm_bindgen(js_name = reverseCenter)]
    pub fn reverse_center(&mut self) -> ApiResult<()> {
        Ok(self.0.play(Move::Numbers(Reversal::Center))?)
    }

    /// Reverses every number but the first.
    #[wasm_bindgen(js_name = reverseRight)]
    pub fn reverse_right(&mut self) -> ApiResult<()> {
        Ok(self.0.play(Move::Numbers(Reversal::Right))?)
    }

    /// Exchanges the letters at two indices, which count from 0.
    pub fn swap(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] i: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] j: &JsValue,
    ) -> ApiResult<()> {
        self.transform(Kind::Swap, i, j)
    }

    /// Takes the letter at index `i` and leaves it at index `j`.
    pub fn insert(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] i: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] j: &JsValue,
    ) -> ApiResult<()> {
        self.transform(Kind::Insert, i, j)
    }

    /// Reverses the letters from index `i` to index `j`, both included.
    #[wasm_bindgen(js_name = multipleSwap)]
    pub fn multiple_swap(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] i: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] j: &JsValue,
    ) -> ApiResult<()> {
        self.transform(Kind::MultipleSwap, i, j)
    }

    /// Takes back a move or a restart. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Plays an undone move again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// Goes back to the start.
    pub fn restart(&mut self) {
        self.0.restart();
    }

    fn transform(&mut self, kind: Kind, i: &JsValue, j: &JsValue) -> ApiResult<()> {
        let size = self.0.position().size();
        let (i, j) = (read::index(i, size)?, read::index(j, size)?);
        Ok(self.0.play(Move::Word(Transformation { kind, i, j }))?)
    }
}
