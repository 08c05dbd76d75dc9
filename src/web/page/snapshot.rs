//! What the page needs to know to draw a game and its moves.

use crate::numbers::{Impasse, Ring};
use crate::play::game::Game;
use crate::play::levels::{self, Level};
use crate::play::link::{Link, Source};
use crate::play::{Clock, Mode, Session};
use crate::puzzle::{Move, Puzzle};
use crate::record::Subject;
use crate::web::write::{array, move_name, object, subject_fields};
use crate::web::{Answer, split_letters};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Kind = 'numbers' | 'word';
export interface MoveInfo {
  text: string; name: string; kind: string; from: number; to: number; sources: number[];
}
export interface Lesson {
  text: string; chapter: string; ring: boolean; next?: string; demonstration?: MoveInfo;
}
export interface About {
  kind: Kind; size?: number; daily?: number; level?: number; lesson?: Lesson;
  attempt: string; address: string; puzzle: string; start: string; helpAllowed: boolean; timed: boolean;
  replay?: { helped?: boolean; solves: boolean };
  practice?: { skill: 'carry' | 'direction' | 'move' | 'moment'; isOneMove: boolean };
}
export interface RingState {
  slots: number[]; gap: number; forwards: boolean; joins: number[]; clockwiseMove: string;
  impasse?: 'dead-way' | 'reversed';
}
export interface Best { length: number; lowerBound: number; proved: boolean }
export interface Snapshot {
  tiles: string[]; inPlace: boolean[]; goal?: string; ring?: RingState; position: string;
  moves: number; movesInAll: number; best?: Best; solved: boolean; helped: boolean;
  canMove: boolean; canUndo: boolean; canRedo: boolean; canRestart: boolean; clockStarted?: number;
  win?: { stars?: number; firstTry: boolean; time?: number; canReview: boolean };
}";

pub fn about(session: &Session) -> Answer {
    let (save, link) = (session.save(), &session.save().link);
    let lesson = match link.source {
        Source::Level(level) => Some(lesson(level, link)?),
        _ => None,
    };
    let mode = match session.mode() {
        Mode::Play => None,
        Mode::Replay { helped, solves } => {
            Some(("replay", object(&[("helped", helped.into()), ("solves", solves.into())])))
        }
        Mode::Practice(kind) => {
            let fields = [("skill", kind.name().into()), ("isOneMove", kind.is_one_move().into())];
            Some(("practice", object(&fields)))
        }
    };
    let mut fields = vec![
        ("lesson", lesson.into()),
        ("attempt", save.id.to_string().into()),
        ("address", session.address().to_string().into()),
        ("puzzle", link.plain().to_string().into()),
        ("start", link.puzzle.to_string().into()),
        ("helpAllowed", link.help.into()),
        ("timed", (save.clock != Clock::Off).into()),
    ];
    fields.extend(subject_fields(&Subject::of(link)).into_iter().chain(mode));
    Ok(object(&fields))
}

fn lesson(level: &Level, link: &Link) -> Answer {
    let kind = link.puzzle.kind();
    let chapter = levels::chapters(kind).find(|chapter| chapter.levels.contains(level));
    let next = levels::of(kind).iter().skip_while(|other| other.id != level.id).nth(1);
    let next = next.map(|next| Link::level(next, split_letters)).transpose()?;
    let demonstration = levels::demonstration(level)
        .filter(|_| link.help)
        .map(|step| move_info(Move::Word(step), link.puzzle.size()));
    Ok(object(&[
        ("text", level.lesson.into()),
        ("chapter", chapter.map(|chapter| chapter.name).into()),
        ("ring", level.ring.into()),
        ("next", next.map(|next| Link { help: link.help, ..next }.to_string()).into()),
        ("demonstration", demonstration.transpose()?.into()),
    ]))
}

pub fn snapshot(session: &Session) -> JsValue {
    let (save, game) = (session.save(), session.game());
    let (in_place, goal) = match game.position() {
        Puzzle::Numbers(_) => (Vec::new(), None),
        Puzzle::Word(word) => {
            (word.in_place().collect(), (!save.hides_goal()).then(|| word.written_goal()))
        }
    };
    let best = session.best().map(|(length, lower_bound)| {
        let proved = ("proved", session.par().is_some().into());
        object(&[("length", length.into()), ("lowerBound", lower_bound.into()), proved])
    });
    let clock_started = match save.clock {
        Clock::Started(began) => Some(began as f64),
        _ => None,
    };
    let is_open = !session.is_won();
    object(&[
        ("tiles", array(game.position().tiles())),
        ("inPlace", array(in_place)),
        ("goal", goal.into()),
        ("ring", ring_of(game).map(describe_ring).into()),
        ("position", game.position().to_string().into()),
        ("moves", game.played().len().into()),
        ("movesInAll", game.history().len().into()),
        ("best", best.into()),
        ("solved", game.is_solved().into()),
        ("helped", save.marks.helped.into()),
        ("canMove", session.check_move().is_ok().into()),
        ("canUndo", (is_open && game.can_undo()).into()),
        ("canRedo", (is_open && game.can_redo()).into()),
        ("canRestart", (is_open && !game.played().is_empty()).into()),
        ("clockStarted", clock_started.into()),
        ("win", session.is_won().then(|| describe_win(session)).into()),
    ])
}

fn describe_win(session: &Session) -> JsValue {
    let save = session.save();
    let rated = save.win().filter(|win| win.par.is_some());
    object(&[
        ("stars", rated.map(|win| win.stars()).into()),
        ("firstTry", save.is_first_try().into()),
        ("time", save.time().map(|time| time as f64).into()),
        ("canReview", session.check_review().is_ok().into()),
    ])
}

/// The ring as the game has turned it. Its tiles stay in the slots that they were dealt.
pub fn ring_of(game: &Game) -> Option<Ring> {
    let Puzzle::Numbers(start) = game.start() else { return None };
    let mut ring = Ring::new(start);
    for step in game.played() {
        if let Move::Numbers(reversal) = step {
            ring.play(*reversal);
        }
    }
    Some(ring)
}

fn describe_ring(ring: Ring) -> JsValue {
    let impasse = ring.impasse().map(|impasse| match impasse {
        Impasse::DeadWay => "dead-way",
        Impasse::Reversed => "reversed",
    });
    object(&[
        ("joins", array(ring.joins())),
        ("impasse", impasse.into()),
        ("clockwiseMove", ring.walk(1).first().map(ToString::to_string).into()),
        ("gap", ring.gap.into()),
        ("forwards", ring.forwards.into()),
        ("slots", array(ring.slots)),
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
