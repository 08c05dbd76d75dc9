//! What the page needs to know to draw a game and its moves.

use crate::numbers::{Board, Ring};
use crate::play::link::{Link, Source};
use crate::play::{daily, levels};
use crate::puzzle::{Move, Puzzle};
use crate::record::Attempt;
use crate::web::write::{array, move_name, object};
use crate::web::{Answer, split_letters};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Kind = 'numbers' | 'word';
export interface MoveInfo {
  text: string; name: string; kind: string; from: number; to: number; sources: number[];
}
export interface Snapshot {
  kind: Kind; tiles: string[]; inPlace: boolean[]; goal?: string;
  ring?: { slots: number[]; gap: number; forwards: boolean };
  moves: number; movesInAll: number; solved: boolean; canUndo: boolean; canRedo: boolean;
  helped: boolean; helpAllowed: boolean; updated: number;
  start: string; position: string; link: string; saveKey: string; par?: number; daily?: number;
  level?: { number: number; lesson: string; ring: boolean; next?: string };
}";

pub fn snapshot(attempt: &Attempt) -> JsValue {
    let (game, link) = (&attempt.game, &attempt.link);
    let (kind, position) = (link.puzzle.kind(), game.position());
    let (in_place, goal) = match position {
        Puzzle::Numbers(_) => (Vec::new(), None),
        Puzzle::Word(word) => {
            (word.in_place().collect(), (!attempt.hides_goal()).then(|| word.written_goal()))
        }
    };
    let (par, level, day) = match link.source {
        Source::Free => (None, None, None),
        Source::Daily(day) => (Some(daily::par(kind, day)), None, Some(day)),
        Source::Level(level) => {
            let number =
                1 + levels::of(kind).iter().take_while(|other| other.id != level.id).count();
            let next =
                levels::of(kind).get(number).and_then(|next| Link::level(next, split_letters).ok());
            let fields = [
                ("number", number.into()),
                ("lesson", level.lesson.into()),
                ("ring", level.ring.into()),
                ("next", next.map(|next| Link { help: link.help, ..next }.to_string()).into()),
            ];
            (Some(level.par), Some(object(&fields)), None)
        }
    };
    let ring = match game.start() {
        Puzzle::Numbers(board) => ring(board, game.played()),
        Puzzle::Word(_) => JsValue::UNDEFINED,
    };
    object(&[
        ("kind", kind.name().into()),
        ("tiles", array(position.tiles())),
        ("inPlace", array(in_place)),
        ("goal", goal.into()),
        ("ring", ring),
        ("moves", game.played().len().into()),
        ("movesInAll", game.history().len().into()),
        ("solved", game.is_solved().into()),
        ("canUndo", game.can_undo().into()),
        ("canRedo", game.can_redo().into()),
        ("helped", attempt.helped.into()),
        ("helpAllowed", link.help.into()),
        ("updated", (attempt.updated as f64).into()),
        ("start", game.start().to_string().into()),
        ("position", position.to_string().into()),
        ("link", link.to_string().into()),
        ("saveKey", link.plain().to_string().into()),
        ("par", par.into()),
        ("daily", day.into()),
        ("level", level.unwrap_or(JsValue::UNDEFINED)),
    ])
}

fn ring(start: &Board, moves: &[Move]) -> JsValue {
    let mut ring = Ring::new(start);
    for step in moves {
        if let Move::Numbers(reversal) = step {
            ring.play(*reversal);
        }
    }
    object(&[
        ("slots", array(ring.slots)),
        ("gap", ring.gap.into()),
        ("forwards", ring.forwards.into()),
    ])
}

pub fn move_info(step: Move, size: usize) -> Answer {
    let (kind, from, to) = match step {
        Move::Numbers(reversal) => {
            ("reverse", reversal.range(size).start, reversal.range(size).end - 1)
        }
        Move::Word(transformation) => {
            (transformation.kind.name(), transformation.i, transformation.j)
        }
    };
    Ok(object(&[
        ("text", step.to_string().into()),
        ("name", move_name(step).into()),
        ("kind", kind.into()),
        ("from", from.into()),
        ("to", to.into()),
        ("sources", array(step.sources(size)?)),
    ]))
}
