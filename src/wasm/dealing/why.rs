//! Parity and the plain method, for “Why it works”.

use crate::coach;
use crate::numbers::Reversal;
use crate::play::game::Game;
use crate::play::link::Link;
use crate::puzzle::Puzzle;
use crate::wasm::PageResult;
use crate::wasm::drawing::gesture_info;
use crate::wasm::write::typed;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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

/// Counts the pairs out of order in any order of 1..n.
#[wasm_bindgen]
pub fn parity(tiles: &[u16]) -> PageResult<Ts<Parity>> {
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

/// After the moves of a replay's link: the gesture that puts the next tile after the one before
/// it or, when all are in order, walks home.
#[wasm_bindgen(js_name = nextInOrder, unchecked_return_type = "GestureInfo | undefined")]
pub fn next_in_order(replay: &str) -> PageResult {
    let Link { puzzle, moves, .. } = Link::parse(replay)?;
    let ring = Game::with_moves(puzzle, &moves)?.ring();
    Ok(ring.and_then(|ring| Some(gesture_info(&ring, ring.next_in_order()?))).into())
}
