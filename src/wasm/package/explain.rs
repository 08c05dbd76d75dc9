//! A solution as steps with reasons.

use crate::coach;
use crate::puzzle::Move;
use crate::solver::Solver;
use crate::wasm::solving::MEMORY;
use crate::wasm::write::typed;
use crate::wasm::{ApiResult, host, read};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// How long `explain` may search, which is the same as the default of `solve`.
const SOLVING_MILLISECONDS: f64 = 2000.0;

/// A run of moves with one purpose. Each S among them swaps `tile`.
#[derive(Serialize, Tsify)]
pub struct Step {
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<u16>,
    text: String,
}

/// Cuts moves such as `ASAS` into steps with reasons. Without moves, it solves the puzzle first.
#[wasm_bindgen]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "string | readonly number[]")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string | readonly string[]")] moves: JsValue,
) -> ApiResult<Vec<Ts<Step>>> {
    let puzzle = read::puzzle(puzzle)?;
    let moves = if moves.is_undefined() {
        let go_on = host::for_milliseconds(SOLVING_MILLISECONDS)?;
        Solver::with_memory(&puzzle, MEMORY).run_while(go_on).moves
    } else {
        puzzle.parse_moves(&read::text(&read::joined(&moves), "moves")?)?
    };
    let describe = |step: &coach::Step| {
        let moves = step.moves.iter().map(Move::to_string).collect();
        typed(Step { moves, tile: step.tile(), text: step.text() })
    };
    Ok(coach::steps(&puzzle, &moves)?.iter().map(describe).collect())
}
