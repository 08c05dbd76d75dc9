//! Moves, gestures and rings, as the boards draw them.

use super::write::{array, object};
use crate::numbers::Ring;
use crate::numbers::gesture::Gesture;
use crate::puzzle::Move;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface MoveInfo { text: string; kind: string; from: number; to: number; sources: number[] }
/** Places count clockwise. With no tile, it is the gap that goes. `target` is the tile where it ends. */
export interface GestureInfo { tile?: number; places: number; target: number; isHome: boolean }
export interface RingState {
  /** The tiles, clockwise from the top. The gap lies just before slot `gap`. */
  slots: number[]; gap: number;
  /** For each slot, whether its tile and the one before it are in order. */
  joins: boolean[];
  /** The slot that the gap must end just before, and those where it began, turned and is now. */
  home: number; trail: number[];
  isAnticlockwise: boolean;
  /** The moves that Walk home takes, while the ring is in order. */
  homePrice?: number;
  /** Whether Walk home must go the long way round. */
  isLongWayHome: boolean;
  /** Whether it is in order the way round that cannot win. */
  isWrongWay: boolean;
}";

pub fn move_info(step: Move, size: usize) -> JsValue {
    let (kind, from, to) = match step {
        Move::Numbers(reversal) => {
            ("reverse", reversal.range(size).start, reversal.range(size).end - 1)
        }
        Move::Word(transformation) => {
            (transformation.kind.name(), transformation.i, transformation.j)
        }
    };
    object(&[
        ("text", step.to_string().into()),
        ("kind", kind.into()),
        ("from", from.into()),
        ("to", to.into()),
        ("sources", array(step.sources(size).unwrap_or_default())),
    ])
}

pub fn gesture_info(ring: &Ring, gesture: Gesture) -> JsValue {
    let (tile, places) = match gesture {
        Gesture::Carry { tile, places } => (Some(tile), places),
        Gesture::Walk(places) => (None, places),
        Gesture::Home => (None, ring.way_home().unwrap_or(0)),
    };
    let passed = tile.and_then(|tile| ring.passed(tile, places).last().copied());
    object(&[
        ("tile", tile.into()),
        ("places", places.into()),
        ("target", passed.unwrap_or(ring.beside_gap(places)[0]).into()),
        ("isHome", (gesture == Gesture::Home).into()),
    ])
}

pub fn ring_info(ring: &Ring, trail: Vec<isize>, is_anticlockwise: bool) -> JsValue {
    let in_order = if is_anticlockwise { -1 } else { 1 };
    let home = ring.way_home();
    object(&[
        ("slots", array(ring.slots.iter().copied())),
        ("gap", ring.gap.into()),
        ("joins", array(ring.joins().into_iter().map(|join| join == in_order))),
        ("home", ring.home(!is_anticlockwise).into()),
        ("trail", array(trail)),
        ("isAnticlockwise", is_anticlockwise.into()),
        ("homePrice", home.map(isize::unsigned_abs).filter(|&price| price > 0).into()),
        (
            "isLongWayHome",
            home.is_some_and(|places| 2 * places.unsigned_abs() > ring.slots.len()).into(),
        ),
        ("isWrongWay", (home.is_none() && ring.runs_clockwise().is_some()).into()),
    ])
}
