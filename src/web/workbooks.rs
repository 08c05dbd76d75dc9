//! Bindings for doing a homework, in the worker that keeps the history.

use super::history::History;
use super::write::{array, object};
use super::{Reply, split_letters};
use crate::class::homework::{HandIn, Homework};
use crate::message::message;
use crate::play::calendar::Day;
use crate::play::link::Link;
use crate::record::homework::Work;
use crate::record::win::stars;
use crate::record::workbook::Workbook;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** One pupil's copy of a homework. Places count from 0, and pupils from 1. */
export interface Workbook {
  key: string; link: string; title: string; began: number; opened: number;
  /** Its place among the pupils who opened this link on this device, and their number. */
  pupil: number; pupils: number;
  /** Its place in the class list, if the link is one pupil's own. */
  listed?: number;
  solved: number;
  puzzles: { isSolved: boolean; next?: number }[];
}
export interface OpenedTry { entry: string; save: string; place: number; address: string }
export interface BestTry {
  kind: Kind; tiles: string[]; par: number; moves: number; helped: boolean; stars?: number;
}";

#[wasm_bindgen]
impl History {
    /// Every workbook, from the one that was opened last.
    #[wasm_bindgen(unchecked_return_type = "Workbook[]")]
    pub fn workbooks(&self) -> JsValue {
        array(self.0.all_work().iter().map(describe))
    }

    /// The workbook that has this key.
    #[wasm_bindgen(unchecked_return_type = "Workbook")]
    pub fn workbook(&self, key: &str) -> Reply {
        Ok(describe(&self.work(key)?))
    }

    /// The key of the workbook that a link goes on with, if it has one. Throws if the link is bad.
    #[wasm_bindgen(js_name = findWorkbook)]
    pub fn find_workbook(&self, link: &str, attempt: &str) -> Reply<Option<String>> {
        if !Homework::is_meant(link) {
            let hand_in = HandIn::parse(link, split_letters)?;
            let solved = hand_in.tries().iter().flatten().filter(|one| one.is_solved()).count();
            return Err(message!(
                "homework-is-hand-in",
                solved = solved,
                count = hand_in.tries().len()
            ));
        }
        let work = self.0.work_on(&Homework::parse(link, split_letters)?, attempt.parse().ok());
        Ok(work.map(|work| work.workbook.key()))
    }

    /// The try to open at `place`, or else where `link` says, and the workbook's entry to store.
    /// With no `attempt` at all, not even an empty one, the try is a new one.
    #[wasm_bindgen(js_name = openTry, unchecked_return_type = "OpenedTry")]
    pub fn open_try(
        &self,
        key: &str,
        link: &str,
        place: Option<usize>,
        attempt: Option<String>,
        now: f64,
        today: Day,
    ) -> Reply {
        let work = self.work(key)?;
        let place = place.unwrap_or_else(|| work.place_in(link));
        let resumed = attempt.and_then(|attempt| work.resume(place, attempt.parse().ok()).cloned());
        let random = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let save = resumed.unwrap_or_else(|| work.fresh(place, random, today));
        // It must become the last one opened, even if the clock has been set back.
        let latest = work.pupils().iter().map(|other| other.opened).max().unwrap_or(0);
        let opened = latest.saturating_add(1).max(now as u64);
        Ok(object(&[
            ("entry", work.workbook.clone().opened_at(opened).to_string().into()),
            ("save", save.to_string().into()),
            ("place", place.into()),
            ("address", work.address(place).into()),
        ]))
    }

    /// The link to hand in, and what it holds.
    #[wasm_bindgen(js_name = handIn, unchecked_return_type = "{ link: string; tries: BestTry[] }")]
    pub fn hand_in(&self, key: &str) -> Reply {
        let work = self.work(key)?;
        let hand_in = work.hand_in()?;
        let tries = hand_in.tries().iter().flatten().zip(work.workbook.homework.tasks());
        let tries = tries.map(|(best, task)| {
            let earned = stars(best.moves.len(), Some(task.par), best.helped);
            object(&[
                ("kind", best.puzzle.kind().name().into()),
                ("tiles", array(best.puzzle.tiles())),
                ("par", task.par.into()),
                ("moves", best.moves.len().into()),
                ("helped", best.helped.into()),
                ("stars", best.is_solved().then_some(earned).into()),
            ])
        });
        Ok(object(&[("link", hand_in.to_string().into()), ("tries", array(tries))]))
    }

    fn work(&self, key: &str) -> Reply<Work<'_>> {
        let found = self.0.all_work().into_iter().find(|work| work.workbook.key() == key);
        found.ok_or_else(|| message!("homework-is-gone"))
    }
}

/// The workbook of a pupil who was dealt these puzzles with `seed`.
#[wasm_bindgen(js_name = newWorkbook, unchecked_return_type = "Row")]
pub fn new_workbook(link: &str, seed: u32, puzzles: Vec<String>, now: f64) -> Reply {
    let puzzles = puzzles.iter().map(|puzzle| Link::parse(puzzle, split_letters));
    let homework = Homework::parse(link, split_letters)?;
    let workbook = Workbook::new(homework, seed, puzzles.collect::<Result<_, _>>()?, now as u64)?;
    Ok(object(&[("key", workbook.key().into()), ("text", workbook.to_string().into())]))
}

fn describe(work: &Work) -> JsValue {
    let Workbook { homework, puzzles, began, opened, .. } = work.workbook;
    let pupils = work.pupils();
    let own = pupils.iter().position(|&other| other == work.workbook);
    let places = 0..puzzles.len();
    let puzzle = |place| {
        let next = work.next_unsolved(place);
        object(&[("isSolved", work.is_solved(place).into()), ("next", next.into())])
    };
    object(&[
        ("key", work.workbook.key().into()),
        ("link", homework.to_string().into()),
        ("title", homework.title().into()),
        ("began", (*began as f64).into()),
        ("opened", (*opened as f64).into()),
        ("pupil", own.map(|index| index + 1).into()),
        ("pupils", pupils.len().into()),
        ("listed", homework.pupil().into()),
        ("solved", places.clone().filter(|&place| work.is_solved(place)).count().into()),
        ("puzzles", array(places.map(puzzle))),
    ])
}
