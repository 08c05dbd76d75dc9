//! The coach's steps, reasons and exercises.

use super::MEMORY;
use crate::coach::{self, Parity, Step};
use crate::numbers::Reversal;
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle};
use crate::solver::Solver;
use crate::web::write::{array, object};
use crate::web::{Answer, host, read};
use wasm_bindgen::prelude::*;

/// How long `explain` may search, which is as long as `solve` does unless told.
const SOLVING_MILLISECONDS: f64 = 2000.0;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A run of moves with one purpose. Each S among them swaps `tile`. */
export interface Step { moves: string[]; tile?: number; text: string }
/** What parity says of a row, which need not be solvable. */
export interface Parity {
  /** For each tile, how many smaller ones lie to its right. */
  smallerAfter: number[];
  total: number;
  even: boolean;
  solvable: boolean;
  /** If only one way can win, whether the ring must run the way the row reads. */
  runsAsRead?: boolean;
  /** A link to play it, unless it is solved or cannot be. */
  link?: string;
  /** Each move, how many pairs it swaps, and the row that it leaves. */
  moves: { key: string; swaps: number; tiles: number[] }[];
}";

/// Cuts moves such as `ASAS` into steps with reasons. Without moves, it solves the puzzle first.
#[wasm_bindgen(unchecked_return_type = "Step[]")]
pub fn explain(
    #[wasm_bindgen(unchecked_param_type = "string | readonly number[]")] puzzle: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string | readonly string[]")] moves: JsValue,
) -> Answer {
    let puzzle = read::puzzle(puzzle)?;
    let moves = if moves.is_undefined() {
        let go_on = host::for_milliseconds(SOLVING_MILLISECONDS)?;
        Solver::with_memory(&puzzle, MEMORY).run_while(go_on).moves
    } else {
        puzzle.parse_moves(&read::text(&read::joined(&moves), "moves")?)?
    };
    let describe = |step: &Step| {
        let mut fields = vec![("moves", array(step.moves.iter().map(Move::to_string)))];
        fields.extend(step.tile().map(|tile| ("tile", tile.into())));
        fields.push(("text", step.text().into()));
        object(&fields)
    };
    Ok(array(coach::steps(&puzzle, &moves)?.iter().map(describe)))
}

/// Counts the pairs out of order in any order of 1..n.
#[wasm_bindgen(unchecked_return_type = "Parity")]
pub fn parity(tiles: &[u16]) -> Answer {
    let parity = Parity::new(tiles)?;
    let link = parity.board.clone().and_then(|board| Link::new(Puzzle::Numbers(board)).ok());
    let describe = |reversal: Reversal| {
        let mut row = tiles.to_vec();
        reversal.apply(&mut row);
        object(&[
            ("key", reversal.key().to_string().into()),
            ("swaps", (reversal.range(tiles.len()).len() / 2).into()),
            ("tiles", array(row)),
        ])
    };
    Ok(object(&[
        ("smallerAfter", array(parity.smaller_after.iter().copied())),
        ("total", parity.pairs_out_of_order().into()),
        ("even", parity.is_even().into()),
        ("solvable", parity.board.is_some().into()),
        ("runsAsRead", parity.direction().map(|direction| direction.as_read).into()),
        ("link", link.map(|link| link.to_string()).into()),
        ("moves", array(Reversal::ALL.map(describe))),
    ]))
}
