//! What the page needs to know to draw a game as it stands.

use crate::numbers::Reversal;
use crate::numbers::gesture::Gesture;
use crate::play::session::Session;
use crate::puzzle::Puzzle;
use crate::wasm::drawing::{gesture_info, ring_info};
use crate::wasm::write::{array, object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Best { length: number; lowerBound: number; proved: boolean }
export interface Outcome { moves: number; par?: number; hadHelp: boolean; stars?: number }
export interface Snapshot {
  tiles: string[]; inPlace: boolean[]; goal?: string; firstLetter?: string; ring?: RingState;
  position: string; moves: number; movesInAll: number; best?: Best; beat?: number;
  solved: boolean; helped: boolean;
  canMove: boolean; canUndo: boolean; canRedo: boolean; canRestart: boolean; canReview: boolean;
  win?: Outcome; clue?: string;
  /** The lives that are left in a climb, and the boards that have been passed. */
  lives?: number; climbed?: number;
}
export interface Preview {
  gesture: GestureInfo; ring: RingState; tiles: string[];
  /** The moves in all, and those of them that only take the gap to the tile. */
  price: number; approach: number;
  /** What the dragged tile or gap would lie between, clockwise. */
  between: [number, number]; wins: boolean;
}";

pub fn snapshot(session: &Session) -> JsValue {
    let (attempt, game) = (session.attempt(), session.game());
    let (in_place, goal) = match game.position() {
        Puzzle::Numbers(_) => (Vec::new(), None),
        Puzzle::Word(word) => {
            (word.in_place().collect(), (!attempt.hides_goal()).then(|| word.written_goal()))
        }
    };
    let best = session.par_bounds().map(|(length, lower_bound)| {
        let proved = ("proved", session.par().is_some().into());
        object(&[("length", length.into()), ("lowerBound", lower_bound.into()), proved])
    });
    let win = session.outcome().map(|won| {
        object(&[
            ("moves", won.moves.into()),
            ("par", won.par.into()),
            ("hadHelp", won.had_help.into()),
            ("stars", won.stars().into()),
        ])
    });
    let ring = session
        .ring()
        .map(|ring| ring_info(&ring, session.trail(&[]), session.aims_anticlockwise(&ring)));
    let climb = attempt.climb();
    let is_open = !session.is_won();
    object(&[
        ("tiles", array(game.position().tiles())),
        ("inPlace", array(in_place)),
        ("goal", goal.into()),
        ("firstLetter", session.first_letter().into()),
        ("ring", ring.into()),
        ("position", game.position().to_string().into()),
        ("moves", game.played().len().into()),
        ("movesInAll", game.history().len().into()),
        ("best", best.into()),
        ("beat", session.count_to_beat().into()),
        ("solved", game.is_solved().into()),
        ("helped", attempt.had_help().into()),
        ("canMove", session.check_move().is_ok().into()),
        ("canUndo", (is_open && game.can_undo()).into()),
        ("canRedo", (is_open && game.can_redo()).into()),
        ("canRestart", (is_open && !game.played().is_empty()).into()),
        ("canReview", session.check_review().is_ok().into()),
        ("win", win.into()),
        ("clue", session.clue().into()),
        ("lives", climb.map(|climb| climb.lives).into()),
        ("climbed", climb.map(|climb| climb.board - 1).into()),
    ])
}

pub fn preview(session: &Session, asked: Gesture) -> Option<JsValue> {
    let ring = &session.ring()?;
    let (gesture, moves) = ring.make(asked)?;
    let after = ring.after(&moves);
    let between = match gesture {
        Gesture::Carry { tile, .. } => {
            let slot = after.slot_of(tile)? as isize;
            [after.tile_at(slot - 1), after.tile_at(slot + 1)]
        }
        _ => after.beside_gap(0),
    };
    Some(object(&[
        ("gesture", gesture_info(ring, gesture)),
        ("ring", ring_info(&after, session.trail(&moves), session.aims_anticlockwise(&after))),
        ("tiles", array(after.row().iter().map(u16::to_string))),
        ("price", moves.len().into()),
        ("approach", moves.iter().take_while(|&&step| step != Reversal::Center).count().into()),
        ("between", array(between)),
        ("wins", after.row().is_sorted().into()),
    ]))
}
