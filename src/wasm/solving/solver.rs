//! Searching for par.

use super::MEMORY;
use crate::puzzle::Move;
use crate::wasm::write::typed;
use crate::wasm::{ApiResult, host, read};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const DEFAULT_MILLISECONDS: usize = 2000;

/// The moves always reach the goal. Their number is par if `optimal` is true.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    moves: Vec<String>,
    lower_bound: usize,
    optimal: bool,
}

/// A search that runs in steps, so that its caller can show progress or stop.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Solver(crate::solver::Solver);

#[wasm_bindgen]
impl Solver {
    /// Finds a first solution of a puzzle such as `3 1 2 4` or `tenalp:planet`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | readonly number[]")] puzzle: &JsValue,
    ) -> ApiResult<Solver> {
        Ok(Self(crate::solver::Solver::with_memory(&read::puzzle(puzzle)?, MEMORY)))
    }

    /// Searches for up to about so many milliseconds, and returns the best so far.
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: &JsValue,
    ) -> ApiResult<Ts<Solution>> {
        let allowed = read::count(milliseconds, "time in milliseconds")?;
        let best = self.0.run_while(host::for_milliseconds(allowed as f64)?);
        let moves = best.moves.iter().map(Move::to_string).collect();
        Ok(typed(Solution { moves, lower_bound: best.lower_bound, optimal: best.is_optimal() }))
    }

    /// Whether par is proved, or the memory budget allows nothing more.
    #[wasm_bindgen(getter)]
    pub fn finished(&self) -> bool {
        self.0.is_finished()
    }
}

/// Solves a puzzle, searching for at most about `milliseconds`, or 2,000.
#[wasm_bindgen]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "string | readonly number[]")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] milliseconds: JsValue,
) -> ApiResult<Ts<Solution>> {
    let allowed =
        if milliseconds.is_undefined() { DEFAULT_MILLISECONDS.into() } else { milliseconds };
    Solver::new(puzzle)?.step(&allowed)
}
