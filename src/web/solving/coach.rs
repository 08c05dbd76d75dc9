//! The coach's steps, reasons and exercises.

use super::MEMORY;
use crate::coach::{self, Advice, Outcome, Parity, Skill, Step};
use crate::numbers::Reversal;
use crate::play::link::Link;
use crate::puzzle::{Move, Puzzle};
use crate::random::Random;
use crate::solver::Solver;
use crate::web::write::{array, object};
use crate::web::{Answer, host, read};
use wasm_bindgen::prelude::*;

/// How long `explain` may search, which is as long as `solve` does unless told.
const SOLVING_MILLISECONDS: f64 = 2000.0;
/// What a verdict may cost: as much as a review spends on one position.
const JUDGING_WORK: u64 = 1000 * Solver::SLICE;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A run of moves with one purpose. Each S among them swaps `tile`. */
export interface Step { moves: string[]; tile?: number; text: string }
/** Why one move is played. All of it is true of the position just before that move. */
export interface Advice {
  title: string;
  /** One more sentence, or empty. */
  detail: string;
  spoken: string;
  tile?: number;
  past: number[];
  /** The net places that the gap has still to go in this step, positive the way the row reads. */
  travel: number;
  /** A sentence on which way the ring is to run. */
  direction?: string;
}
/** `gained` is false only if the move is proved to get no nearer. */
export interface MoveVerdict { gained: boolean; text: string }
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
  moves: { name: string; swaps: number; tiles: number[] }[];
}
export type Skill = 'carry' | 'direction' | 'move';";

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

/// Advice for each move of a solution. For a hidden word it names the move and no more.
#[wasm_bindgen(unchecked_return_type = "Advice[]")]
pub fn advise(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
    hidden: bool,
) -> Answer {
    let position = read::puzzle(position)?;
    let moves = position.parse_moves(&read::text(moves, "moves")?)?;
    let describe = |advice: Advice| {
        object(&[
            ("title", advice.title.into()),
            ("detail", advice.detail.into()),
            ("spoken", advice.spoken.into()),
            ("tile", advice.tile.into()),
            ("past", array(advice.past)),
            ("travel", advice.travel.into()),
            ("direction", advice.direction.into()),
        ])
    };
    Ok(array(coach::advise(&position, &moves, hidden)?.into_iter().map(describe)))
}

/// The verdict on one move, with why. A long word can take a few seconds.
#[wasm_bindgen(js_name = judgeMove, unchecked_return_type = "MoveVerdict")]
pub fn judge_move(
    #[wasm_bindgen(unchecked_param_type = "string")] position: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] played: &JsValue,
    hidden: bool,
) -> Answer {
    let position = read::puzzle(position)?;
    let [played] = position.parse_some_moves(&read::text(played, "move")?)?[..] else {
        return Err(JsError::new("Only one move can be judged at a time."));
    };
    let verdict = coach::judge(&position, played, hidden, JUDGING_WORK, MEMORY)?;
    let gained = verdict.outcome != Outcome::Lost;
    Ok(object(&[("gained", gained.into()), ("text", verdict.text.into())]))
}

/// The link to a fresh short exercise.
#[wasm_bindgen(js_name = practiceLink)]
pub fn practice_link(
    #[wasm_bindgen(unchecked_param_type = "Skill")] skill: &JsValue,
) -> Answer<String> {
    let skill = Skill::named(&read::text(skill, "skill")?)
        .ok_or_else(|| JsError::new("The skill must be carry, direction or move."))?;
    let random = &mut Random::new(host::random_bits()?);
    Ok(Link::new(coach::practice(skill, random))?.to_string())
}

/// What the course's plain method does next on a board, unless it is solved.
#[wasm_bindgen(js_name = nextByMethod, unchecked_return_type = "Step | undefined")]
pub fn next_by_method(board: &str) -> Answer {
    let describe = |step: coach::MethodStep| {
        let moves = array(step.moves.iter().map(Reversal::to_string));
        object(&[("moves", moves), ("text", step.text.into())])
    };
    Ok(coach::next_by_method(&board.parse()?).map(describe).into())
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
            ("name", reversal.name().into()),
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
