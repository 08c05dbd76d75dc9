//! Bindings for doing a homework. A pupil's copy of one is named by its key.

use super::{History, StoredEntry};
use crate::class::homework::{Destination, HandIn, Homework, Task, Try};
use crate::history::Entry;
use crate::history::homework_progress;
use crate::history::homework_transfer::Transfer;
use crate::limits::MAX_HAND_IN_BYTES;
use crate::message::message;
use crate::play::attempt::Attempt;
use crate::play::calendar::Day;
use crate::play::link::{Link, Parameters};
use crate::play::stars;
use crate::text::whole_number;
use crate::wasm::PageResult;
use crate::wasm::write::typed;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct HomeworkProgress {
    key: String,
    link: String,
    title: String,
    began: f64,
    opened: f64,
    /// Its number, from 1, among the pupils who opened this link on this device.
    pupil: usize,
    pupils: usize,
    /// Its number in the class list, if the link is one pupil's own.
    listed: Option<usize>,
    solved: usize,
    puzzles: Vec<PuzzleProgress>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleProgress {
    is_solved: bool,
    /// The index of the next unsolved puzzle.
    next: Option<usize>,
}

/// One puzzle of a homework, ready for a session to open.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OpenedHomework {
    progress: HomeworkProgress,
    index: usize,
    link: String,
    id_prefix: u32,
    /// What the address bar shows, which holds no board.
    address: String,
    /// The homework's entry, to be stored with its new time of opening.
    entry: StoredEntry,
}

#[derive(Serialize, Tsify)]
pub struct BestTry {
    #[tsify(type = "PuzzleKind")]
    kind: &'static str,
    tiles: Vec<String>,
    par: usize,
    moves: usize,
    helped: bool,
    stars: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct HandInSummary {
    /// The whole address, as is `transfer`, which goes on with the work on another device.
    link: String,
    transfer: String,
    send: Option<SendLink>,
    tries: Vec<BestTry>,
}

/// What opens the teacher's form or a mail to them, with the hand-in in place.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SendLink {
    address: String,
    label: String,
    is_email: bool,
}

#[wasm_bindgen]
impl History {
    /// Every pupil's homework, from the one that was opened last.
    #[wasm_bindgen(js_name = allHomework)]
    pub fn all_homework(&self) -> Vec<Ts<HomeworkProgress>> {
        self.0.all_homework().iter().map(describe).map(typed).collect()
    }

    #[wasm_bindgen(js_name = homeworkProgress)]
    pub fn homework_progress(&self, key: &str) -> PageResult<Ts<HomeworkProgress>> {
        Ok(typed(describe(&self.progress(key)?)))
    }

    /// The key of the copy that a link goes on with, if it has one. Throws if the link is bad.
    #[wasm_bindgen(js_name = findHomework)]
    pub fn find_homework(&self, link: &str, bookmark: &str) -> PageResult<Option<String>> {
        if !Homework::appears_in(link) {
            let hand_in = HandIn::parse(link)?;
            let solved = hand_in.tries().iter().flatten().filter(|one| one.is_solved()).count();
            return Err(message!(
                "homework-is-hand-in",
                solved = solved,
                count = hand_in.tries().len()
            ));
        }
        let found = self.0.find_homework(&Homework::parse(link)?, Attempt::id_in(bookmark));
        Ok(found.map(|own| own.key()))
    }

    /// If a link brings work from another device, finds or adds its copy, and returns the key.
    #[wasm_bindgen(js_name = addTransferredHomework)]
    pub fn add_transferred_homework(&mut self, link: &str, now: f64) -> PageResult<Option<String>> {
        let Some(transfer) = Transfer::parse(link)? else { return Ok(None) };
        let own = transfer.copy_in(&self.0, now as u64)?;
        let key = own.key();
        self.0.add(own.into());
        Ok(Some(key))
    }

    /// Adds the tries that such a link brings, and returns them to be stored.
    #[wasm_bindgen(js_name = addTransferredTries)]
    pub fn add_transferred_tries(
        &mut self,
        key: &str,
        link: &str,
        now: f64,
        today: Day,
    ) -> PageResult<Vec<Ts<StoredEntry>>> {
        let Some(transfer) = Transfer::parse(link)? else { return Ok(Vec::new()) };
        let attempts = transfer.new_attempts(&self.progress(key)?, now as u64, today);
        let add = |attempt: Attempt| {
            self.0.add(attempt.clone().into());
            typed(StoredEntry::from(Entry::from(attempt)))
        };
        Ok(attempts.into_iter().map(add).collect())
    }

    /// Adds the copy of a pupil who was dealt these links with `seed`, and returns its key.
    #[wasm_bindgen(js_name = addHomework)]
    pub fn add_homework(
        &mut self,
        link: &str,
        seed: u32,
        dealt: Vec<String>,
        now: f64,
    ) -> PageResult<String> {
        let puzzles = dealt.iter().map(|link| Link::parse(link).map(|link| link.puzzle));
        let puzzles = puzzles.collect::<Result<_, _>>()?;
        let own = self.0.new_homework(Homework::parse(link)?, seed, puzzles, now as u64)?;
        let key = own.key();
        self.0.add(own.into());
        Ok(key)
    }

    /// The link prefixes by which the page looks up the saves of this homework's puzzles.
    #[wasm_bindgen(js_name = homeworkPrefixes)]
    pub fn homework_prefixes(&self, key: &str) -> PageResult<Vec<String>> {
        Ok(self.progress(key)?.own.puzzles.iter().flat_map(Link::prefixes).collect())
    }

    /// Opens the puzzle at `index`, or else the one that `link` names, or else the next to do.
    /// `is_returning` is for Back and reload, whose address may have an outdated destination.
    #[wasm_bindgen(js_name = openHomework)]
    pub fn open_homework(
        &self,
        key: &str,
        index: Option<usize>,
        link: &str,
        is_returning: bool,
        now: f64,
    ) -> PageResult<Ts<OpenedHomework>> {
        let progress = self.progress(key)?;
        let named = || whole_number(&Parameters::parse(link).optional("puzzle")?)?.checked_sub(1);
        let index = progress.puzzle_to_open(index.or_else(named));
        let linked = Homework::parse(link).ok().filter(|_| !is_returning);
        let opened =
            progress.opened_at(now as u64, linked.and_then(|linked| linked.destination().cloned()));
        Ok(typed(OpenedHomework {
            progress: describe(&progress),
            index,
            link: progress.link(index).to_string(),
            id_prefix: progress.own.id_prefix(),
            address: format!("{}&puzzle={}", opened.link(), index + 1),
            entry: Entry::from(opened).into(),
        }))
    }

    /// The link to hand in, and what it holds. `site` is the game's address, with its `#`.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, key: &str, site: &str) -> PageResult<Ts<HandInSummary>> {
        let progress = self.progress(key)?;
        let hand_in = progress.hand_in(MAX_HAND_IN_BYTES.saturating_sub(site.len()))?;
        let (homework, link) = (progress.own.link(), format!("{site}{hand_in}"));
        let send = homework.destination().map(|destination| SendLink {
            address: destination.address(&link, homework.title()),
            label: destination.label().into(),
            is_email: matches!(destination, Destination::Email(_)),
        });
        let describe = |(best, task): (Try, &Task)| BestTry {
            kind: best.puzzle.kind().name(),
            tiles: best.puzzle.tiles(),
            par: task.par,
            moves: best.moves.len(),
            helped: best.helped,
            stars: best.is_solved().then(|| stars(best.moves.len(), Some(task.par), best.helped)),
        };
        let tries = (0..).map(|index| progress.best(index)).take(homework.tasks().len());
        let tries = tries.zip(homework.tasks()).map(describe).collect();
        let transfer = format!("{site}{}", Transfer { homework, hand_in });
        Ok(typed(HandInSummary { link, transfer, send, tries }))
    }

    fn progress(&self, key: &str) -> PageResult<homework_progress::HomeworkProgress<'_>> {
        self.0.homework_by_key(key).ok_or_else(|| message!("homework-is-gone"))
    }
}

fn describe(progress: &homework_progress::HomeworkProgress) -> HomeworkProgress {
    let (own, pupils) = (progress.own, progress.pupils());
    let puzzle = |index| PuzzleProgress {
        is_solved: progress.is_solved(index),
        next: progress.next_unsolved(index),
    };
    let puzzles: Vec<_> = (0..own.puzzles.len()).map(puzzle).collect();
    HomeworkProgress {
        key: own.key(),
        link: own.homework.to_string(),
        title: own.homework.title().into(),
        began: own.began as f64,
        opened: own.opened as f64,
        pupil: 1 + pupils.iter().take_while(|&&other| other != own).count(),
        pupils: pupils.len(),
        listed: own.homework.pupil(),
        solved: puzzles.iter().filter(|puzzle| puzzle.is_solved).count(),
        puzzles,
    }
}
