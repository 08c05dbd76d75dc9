//! Searching for par.

use super::MEMORY;
use crate::message::message;
use crate::puzzle::{Move, Puzzle};
use crate::solver::Solver;
use crate::wasm::write::typed;
use crate::wasm::{ApiResult, PageResult, host};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The moves always reach the goal. Their number is par if `optimal` is true.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    moves: Vec<String>,
    lower_bound: usize,
    optimal: bool,
}

/// The game's search. Unlike the package's `Solver`, it needs no sentences in English.
#[wasm_bindgen]
pub struct Search(Solver);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str) -> PageResult<Search> {
        Ok(Self(Solver::with_memory(&Puzzle::parse(puzzle)?, MEMORY)))
    }

    /// Searches for up to about so many milliseconds, and returns the best so far.
    pub fn step(&mut self, milliseconds: f64) -> PageResult<Ts<Solution>> {
        search_for(&mut self.0, milliseconds).or(Err(message!("error-unexpected")))
    }

    /// Whether par is proved, or the memory budget allows nothing more.
    #[wasm_bindgen(getter)]
    pub fn finished(&self) -> bool {
        self.0.is_finished()
    }
}

pub fn search_for(solver: &mut Solver, milliseconds: f64) -> ApiResult<Ts<Solution>> {
    let best = solver.run_while(host::for_milliseconds(milliseconds)?);
    let moves = best.moves.iter().map(Move::to_string).collect();
    Ok(typed(Solution { moves, lower_bound: best.lower_bound, optimal: best.is_optimal() }))
}
