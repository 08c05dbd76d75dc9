//! Dealing a pupil's homework, and reading a hand-in for its feedback.

use super::setting::goal_of;
use crate::class::homework::{Dealer, HandIn, Homework, Try};
use crate::class::usual_search;
use crate::play::link::Link;
use crate::play::stars;
use crate::puzzle::Move;
use crate::wasm::PageResult;
use crate::wasm::solving::MEMORY;
use crate::wasm::write::typed;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct HandedTry {
    /// What goes after the # of a link to the puzzle.
    link: String,
    /// The same for a link that replays the try.
    replay: String,
    puzzle: String,
    played: String,
    tiles: Vec<String>,
    /// Only a word has one.
    goal: Option<String>,
    moves: usize,
    solved: bool,
    helped: bool,
    par: Option<usize>,
    stars: usize,
}

#[derive(Serialize, Tsify)]
pub struct HandInInfo {
    tries: Vec<Option<HandedTry>>,
}

/// One pupil's puzzles, as links. `seed` is any 32 bits that their device keeps.
#[wasm_bindgen(js_name = dealHomework)]
pub fn deal_homework(link: &str, seed: u32) -> PageResult<Vec<String>> {
    let puzzles = Dealer::new(&Homework::parse(link)?)?.deal(seed)?;
    Ok(puzzles.into_iter().map(|puzzle| Link::bare(puzzle).to_string()).collect())
}

/// Reads a hand-in, or the feedback on one, and finds each puzzle's par.
#[wasm_bindgen(js_name = readHandIn)]
pub fn read_hand_in(link: &str) -> PageResult<Ts<HandInInfo>> {
    let hand_in = HandIn::parse(link)?;
    let tries = hand_in.tries().iter().map(|place| place.as_ref().map(describe_try));
    Ok(typed(HandInInfo { tries: tries.collect() }))
}

fn describe_try(one: &Try) -> HandedTry {
    let link = Link::bare(one.puzzle.clone());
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
        played: Move::write_all(&one.moves),
        tiles: one.puzzle.tiles(),
        goal: goal_of(&one.puzzle),
        moves: one.moves.len(),
        solved,
        helped: one.helped,
        par: best.par(),
        stars: if solved { stars(one.moves.len(), best.par(), one.helped) } else { 0 },
    }
}
