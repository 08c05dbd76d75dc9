//! Searching for par.

use crate::wasm::solving::MEMORY;
use crate::wasm::solving::search::{Solution, search_for};
use crate::wasm::{ApiResult, read};
use tsify::Ts;
use wasm_bindgen::prelude::*;

const DEFAULT_MILLISECONDS: usize = 2000;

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
        search_for(&mut self.0, allowed as f64)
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
