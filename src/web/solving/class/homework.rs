//! A pupil's side of a homework: its link, their puzzles, and the hand-in.

use crate::class::homework::{Dealer, HandIn, Homework, Material, Task, Try};
use crate::class::marking::stars;
use crate::play::link::Link;
use crate::puzzle::Move;
use crate::web::solving::MEMORY;
use crate::web::write::{array, object};
use crate::web::{Reply, split_letters};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** `own` is one of the teacher's own words, and has no size. */
export interface HomeworkTask { kind: 'numbers' | 'word' | 'own'; size?: number; par: number }
export interface HomeworkInfo {
  id: string;
  title: string;
  tasks: HomeworkTask[];
  /** The place in the class list, if this is one pupil's own link. */
  pupil?: number;
  language?: string;
  /** The clean form of what goes after the #. */
  link: string;
}
export interface HandedTry {
  /** What goes after the # of a link to the puzzle, and of one that replays the try. */
  link: string;
  replay: string;
  /** The puzzle and the moves, as text. */
  puzzle: string;
  played: string;
  tiles: string[];
  /** Only a word has one. */
  goal?: string;
  moves: number;
  solved: boolean;
  helped: boolean;
  par?: number;
  stars: number;
}
export interface HandInInfo { id: string; tries: (HandedTry | undefined)[] }";

/// Reads a homework's link, and deals nothing.
#[wasm_bindgen(js_name = readHomework, unchecked_return_type = "HomeworkInfo")]
pub fn read_homework(link: &str) -> Reply {
    let homework = Homework::parse(link, split_letters)?;
    Ok(object(&[
        ("id", homework.id().to_string().into()),
        ("title", homework.title().into()),
        ("tasks", array(homework.tasks().iter().copied().map(describe_task))),
        ("pupil", homework.pupil().into()),
        ("language", homework.language().into()),
        ("link", homework.to_string().into()),
    ]))
}

/// One pupil's puzzles, as links with help off. `seed` is any 32 bits that their device keeps.
#[wasm_bindgen(js_name = dealHomework)]
pub fn deal_homework(link: &str, seed: u32) -> Reply<Vec<String>> {
    let dealer = Dealer::new(&Homework::parse(link, split_letters)?, split_letters)?;
    Ok(dealer.links(seed)?.iter().map(Link::to_string).collect())
}

/// The link to hand in. For each puzzle, `tries` has every try from first to last, as a replay link
/// with its `helped` mark, or just the puzzle's link if there was none. The best of each goes in.
#[wasm_bindgen(js_name = writeHandIn)]
pub fn write_hand_in(
    homework: &str,
    #[wasm_bindgen(unchecked_param_type = "string[][]")] tries: &Array,
) -> Reply<String> {
    let best = |links: JsValue| -> Reply<Option<Try>> {
        let read =
            |link: JsValue| Try::from_replay(&link.as_string().unwrap_or_default(), split_letters);
        Ok(Try::best(&Array::from(&links).iter().map(read).collect::<Result<Vec<_>, _>>()?))
    };
    let id = Homework::parse(homework, split_letters)?.id();
    Ok(HandIn::new(id, tries.iter().map(best).collect::<Reply<_>>()?)?.to_string())
}

/// Reads a hand-in, or the feedback on one, and finds each puzzle's par.
#[wasm_bindgen(js_name = readHandIn, unchecked_return_type = "HandInInfo")]
pub fn read_hand_in(link: &str) -> Reply {
    let hand_in = HandIn::parse(link, split_letters)?;
    let tries = hand_in.tries().iter().map(|place| place.as_ref().map(describe_try).transpose());
    let tries = tries.collect::<Reply<Vec<_>>>()?;
    Ok(object(&[("id", hand_in.id().to_string().into()), ("tries", array(tries))]))
}

fn describe_try(one: &Try) -> Reply {
    let link = Link::new(one.puzzle.clone())?;
    let replay = Link { moves: one.moves.clone(), ..link.clone() };
    let mut best = crate::class::usual_search(&one.puzzle, MEMORY);
    let is_solved = one.is_solved();
    if is_solved {
        best.offer(one.moves.clone());
    }
    let earned = if is_solved { stars(one.moves.len(), best.par(), one.helped) } else { 0 };
    Ok(object(&[
        ("link", link.to_string().into()),
        ("replay", format!("{replay}{}", if one.helped { "&helped=yes" } else { "" }).into()),
        ("puzzle", one.puzzle.to_string().into()),
        ("played", Move::write_all(&one.moves).into()),
        ("tiles", array(one.puzzle.tiles())),
        ("goal", super::setting::goal_of(&one.puzzle).into()),
        ("moves", one.moves.len().into()),
        ("solved", is_solved.into()),
        ("helped", one.helped.into()),
        ("par", best.par().into()),
        ("stars", earned.into()),
    ]))
}

pub fn describe_task(task: Task) -> JsValue {
    let kind = if task.material == Material::OwnWord { "own" } else { task.kind().name() };
    object(&[("kind", kind.into()), ("size", task.size().into()), ("par", task.par.into())])
}
