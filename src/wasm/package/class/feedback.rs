//! Reading a hand-in for its feedback.

use super::setting::goal_of;
use crate::class::homework::{Feedback, Try, WrongRow};
use crate::class::import::row_of;
use crate::class::usual_search;
use crate::message::{Message, message};
use crate::play::game::Game;
use crate::play::link::Link;
use crate::play::stars;
use crate::wasm::PageResult;
use crate::wasm::solving::MEMORY;
use crate::wasm::write::typed;
use crate::words::Counting;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HandedTry {
    /// What goes after the # of a link to the puzzle.
    link: String,
    /// The same for a link that replays the try.
    replay: String,
    puzzle: String,
    tiles: Vec<String>,
    /// Only a word has one.
    goal: Option<String>,
    moves: usize,
    solved: bool,
    helped: bool,
    par: Option<usize>,
    stars: usize,
    /// Names the written row at which the moves stop, if it was wrong.
    wrong_row: Option<Message>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HandInInfo {
    from_zero: bool,
    tries: Vec<Option<HandedTry>>,
}

/// Reads a hand-in, or the feedback on one, and finds each puzzle's par.
#[wasm_bindgen(js_name = readHandIn)]
pub fn read_hand_in(link: &str) -> PageResult<Ts<HandInInfo>> {
    let Feedback { hand_in, counting, wrong_rows } = Feedback::parse(link)?;
    let tries = hand_in.tries().iter().zip(wrong_rows);
    let tries = tries.map(|(one, wrong_row)| one.as_ref().map(|one| describe_try(one, wrong_row)));
    Ok(typed(HandInInfo { tries: tries.collect(), from_zero: counting == Counting::FromZero }))
}

fn describe_try(one: &Try, wrong_row: Option<WrongRow>) -> HandedTry {
    let link = Link::new_unchecked(one.puzzle.clone());
    let replay =
        Link { moves: one.moves.clone(), helped: one.helped.then_some(true), ..link.clone() };
    let (mut best, solved) = (usual_search(&one.puzzle, MEMORY), one.is_solved());
    if solved {
        best.offer(one.moves.clone());
    }
    HandedTry {
        link: link.to_string(),
        replay: replay.to_string(),
        puzzle: one.puzzle.to_string(),
        tiles: one.puzzle.tiles(),
        goal: goal_of(&one.puzzle),
        moves: one.moves.len(),
        solved,
        helped: one.helped,
        par: best.par(),
        stars: if solved { stars(one.moves.len(), best.par(), one.helped) } else { 0 },
        wrong_row: wrong_row.zip(Game::with_moves(one.puzzle.clone(), &one.moves).ok()).map(
            |(wrong, game)| {
                message!(
                    "feedback-wrong-row",
                    number = wrong.number,
                    row = wrong.text,
                    last = row_of(game.position())
                )
            },
        ),
    }
}
