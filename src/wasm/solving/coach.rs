//! The coach's steps, and parity for “Why it works”.

use super::MEMORY;
use crate::coach;
use crate::numbers::Reversal;
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle};
use crate::solver::Solver;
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

/// What parity says of a row, which need not be solvable.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Parity {
    /// For each tile, how many smaller ones lie to its right.
    smaller_after: Vec<usize>,
    total: usize,
    even: bool,
    solvable: bool,
    /// If only one way can win, whether the ring must run the way the row reads.
    runs_as_read: Option<bool>,
    /// A link to play it, unless it is solved or cannot be.
    link: Option<String>,
    moves: Vec<MoveParity>,
}

/// A move, how many pairs it swaps, and the row that it leaves.
#[derive(Serialize, Tsify)]
pub struct MoveParity {
    key: char,
    swaps: usize,
    tiles: Vec<u16>,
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

/// Counts the pairs out of order in any order of 1..n.
#[wasm_bindgen]
pub fn parity(tiles: &[u16]) -> ApiResult<Ts<Parity>> {
    let parity = coach::parity::Parity::new(tiles)?;
    let link = parity.board.clone().and_then(|board| Link::new(Puzzle::Numbers(board)).ok());
    let describe = |reversal: Reversal| {
        let mut row = tiles.to_vec();
        reversal.apply(&mut row);
        MoveParity { key: reversal.key(), swaps: reversal.range(row.len()).len() / 2, tiles: row }
    };
    Ok(typed(Parity {
        total: parity.pairs_out_of_order(),
        even: parity.is_even(),
        solvable: parity.board.is_some(),
        runs_as_read: parity.direction().map(|direction| direction.as_read),
        link: link.map(|link| link.to_string()),
        moves: Reversal::ALL.map(describe).into(),
        smaller_after: parity.smaller_after,
    }))
}
