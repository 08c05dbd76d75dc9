//! Searching for par.

use super::MEMORY;
use crate::puzzle::Move;
use crate::web::write::{array, object};
use crate::web::{Answer, host, read};
use wasm_bindgen::prelude::*;

const DEFAULT_MILLISECONDS: usize = 2000;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** The moves always reach the goal. Their number is par if `optimal` is true. */
export interface Solution { moves: string[]; lowerBound: number; optimal: boolean }";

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
    ) -> Answer<Solver> {
        Ok(Self(crate::solver::Solver::with_memory(&read::puzzle(puzzle)?, MEMORY)))
    }

    /// Searches for up to about so many milliseconds, and returns the best so far.
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] milliseconds: &JsValue,
    ) -> Answer {
        let allowed = read::count(milliseconds, "time in milliseconds")?;
        let best = self.0.run_while(host::for_milliseconds(allowed as f64)?);
        Ok(object(&[
            ("moves", array(best.moves.iter().map(Move::to_string))),
            ("lowerBound", best.lower_bound.into()),
            ("optimal", best.is_optimal().into()),
        ]))
    }

    /// Whether par is proved, or the memory budget allows nothing more.
    #[wasm_bindgen(getter)]
    pub fn finished(&self) -> bool {
        self.0.is_finished()
    }
}

/// Solves a puzzle, searching for at most about `milliseconds`, or 2,000.
#[wasm_bindgen(unchecked_return_type = "Solution")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "string | readonly number[]")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] milliseconds: JsValue,
) -> Answer {
    let allowed =
        if milliseconds.is_undefined() { DEFAULT_MILLISECONDS.into() } else { milliseconds };
    Solver::new(puzzle)?.step(&allowed)
}
