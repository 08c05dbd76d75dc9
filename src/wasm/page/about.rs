//! The facts about a game that stay the same from move to move, such as its name and its level.

use crate::limits::LISTED_LENGTHS;
use crate::play::climb::Climb;
use crate::play::link::{FriendsWord, Link, Source};
use crate::play::session::Session;
use crate::play::{daily, levels};
use crate::puzzle::{Move, Puzzle};
use crate::wasm::drawing::{gesture_info, move_info};
use crate::wasm::write::{GameTitle, object};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** The levels of every word list share the English ones' lessons, and `id` is the English level's. */
export interface Lesson { id: string; chapter: string; next?: string }
export interface About extends GameTitle {
  lesson?: Lesson;
  /** Which of a daily's tries this is, unless it comes too late to count. */
  dailyTry?: number;
  friendsWord?: { language: string; beat?: number };
  /** The file in data/ that has a hidden word's clue. */
  clues?: string;
  attempt: string; bookmark: string; address: string; start: string;
  helpAllowed: boolean; isEarly: boolean; isHardDay: boolean; isUnverified: boolean;
  /** The language of a word that comes from a list. */
  wordLanguage?: string;
  /** Whether a lesson or a link sets it on the ring, or on the row alone. */
  ring?: boolean;
  /** The first step of a level's solution, if its lesson acts that out. */
  demonstration?: { move?: MoveInfo; gesture?: GestureInfo };
  replay?: { helped?: boolean; solves: boolean };
}";

pub fn about(session: &Session) -> JsValue {
    let (attempt, address) = (session.attempt(), session.address());
    let GameTitle { kind, size, daily: day, level: number, climb } = (&attempt.subject()).into();
    let level = if let Source::Level(level) = attempt.source() { Some(level) } else { None };
    let replay = session.is_replay().then(|| {
        object(&[("helped", address.helped.into()), ("solves", session.is_solving_replay().into())])
    });
    object(&[
        ("kind", kind.into()),
        ("size", size.into()),
        ("daily", day.into()),
        ("level", number.into()),
        ("climb", climb.into()),
        ("dailyTry", session.daily_try().into()),
        ("friendsWord", address.then.map(friends_word).into()),
        ("clues", clues_of(&address).into()),
        ("lesson", level.map(|level| lesson(level, address.help)).into()),
        ("attempt", attempt.id.to_string().into()),
        ("bookmark", attempt.bookmark().into()),
        ("address", attempt.climb().map_or_else(|| address.to_string(), Climb::address).into()),
        ("start", address.puzzle.to_string().into()),
        ("helpAllowed", address.help.into()),
        ("isEarly", session.is_early().into()),
        ("isHardDay", day.is_some_and(daily::is_hard).into()),
        ("isUnverified", attempt.flags.unverified.into()),
        ("wordLanguage", word_language(&address).into()),
        ("ring", (if address.ring { level.map(|level| level.ring) } else { Some(false) }).into()),
        ("demonstration", demonstration(session, level.filter(|_| address.help)).into()),
        ("replay", replay.into()),
    ])
}

fn friends_word(FriendsWord { list, beat }: FriendsWord) -> JsValue {
    object(&[("language", list.map_or("en", |list| list.name).into()), ("beat", beat.into())])
}

fn clues_of(link: &Link) -> Option<String> {
    let folder = link.puzzle.word_list().map_or(String::new(), |list| format!("{}/", list.name));
    let is_listed = link.hidden && LISTED_LENGTHS.contains(&link.puzzle.size());
    is_listed.then(|| format!("{folder}clues-{}.txt", link.puzzle.size()))
}

fn word_language(link: &Link) -> Option<&'static str> {
    let is_listed =
        matches!(link.puzzle, Puzzle::Word(_)) && (link.hidden || link.source != Source::Free);
    link.puzzle.word_list().map(|list| list.name).or(is_listed.then_some("en"))
}

fn lesson(level: &levels::Level, help: bool) -> JsValue {
    let next = levels::next(level).and_then(|next| Link::level(next).ok());
    object(&[
        ("id", levels::in_english(level).id.into()),
        ("chapter", levels::chapter_of(level).into()),
        ("next", next.map(|next| Link { help, ..next }.to_string()).into()),
    ])
}

fn demonstration(session: &Session, level: Option<&levels::Level>) -> Option<JsValue> {
    let size = session.game().start().size();
    let field = match session.ring() {
        Some(ring) => ("gesture", gesture_info(&ring, levels::demonstrated_gesture(level?)?)),
        None => ("move", move_info(Move::Word(levels::demonstration(level?)?), size)),
    };
    Some(object(&[field]))
}
