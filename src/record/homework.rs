//! Doing a homework: whose puzzles a link opens, which try goes on, and what is handed in.

use super::history::History;
use super::workbook::Workbook;
use crate::class::homework::{HandIn, Homework, HomeworkError, Try};
use crate::play::Save;
use crate::play::calendar::Day;
use crate::play::link::parameter;
use crate::text::whole_number;

/// A workbook, with what has been played of it.
pub(crate) struct Work<'a> {
    pub workbook: &'a Workbook,
    history: &'a History,
}

impl History {
    /// Every pupil's work, from the one that was opened last.
    pub(crate) fn all_work(&self) -> Vec<Work<'_>> {
        let mut all: Vec<_> =
            self.workbooks().map(|workbook| Work { workbook, history: self }).collect();
        all.sort_by_key(|work| std::cmp::Reverse(work.workbook.opened));
        all
    }

    /// The work that a link goes on with: that which holds `attempt`, or else the last opened.
    pub(crate) fn work_on(&self, homework: &Homework, attempt: Option<u64>) -> Option<Work<'_>> {
        let homework = homework.clone().in_language("");
        let all = self.all_work().into_iter().filter(|work| work.workbook.homework == homework);
        all.min_by_key(|work| attempt.is_none_or(|id| !work.workbook.attempts().contains(&id)))
    }
}

impl<'a> Work<'a> {
    /// The workbooks of this homework on this device, in the order in which they were begun.
    pub fn pupils(&self) -> Vec<&'a Workbook> {
        let is_same = |other: &&Workbook| other.homework == self.workbook.homework;
        let mut pupils: Vec<_> = self.history.workbooks().filter(is_same).collect();
        pupils.sort_by_key(|workbook| workbook.began);
        pupils
    }

    /// The tries at one puzzle, from first to last.
    fn tries(&self, place: usize) -> Vec<&'a Save> {
        let puzzle = &self.workbook.puzzles[place].puzzle;
        let own = || self.history.saves_within(self.workbook.attempts());
        // An attempt is won only once, so a line of it that diverged is over too.
        let is_over = |save: &Save| {
            save.marks.discarded || own().any(|line| line.id == save.id && line.is_won())
        };
        let mut tries: Vec<_> = own()
            .filter(|save| save.link.puzzle == *puzzle && (save.is_won() || !is_over(save)))
            .collect();
        tries.sort_by_key(|save| save.updated);
        tries
    }

    pub fn is_solved(&self, place: usize) -> bool {
        self.tries(place).iter().any(|save| save.is_won())
    }

    /// The first unsolved puzzle after this one, going round to the start.
    pub fn next_unsolved(&self, place: usize) -> Option<usize> {
        let count = self.workbook.puzzles.len();
        (1..count).map(|step| (place + step) % count).find(|&other| !self.is_solved(other))
    }

    /// The puzzle that a link opens: the one that it names, or the unsolved one played last.
    pub fn place_in(&self, link: &str) -> usize {
        let places = 0..self.workbook.puzzles.len();
        let number = parameter(link, "puzzle").ok().flatten().and_then(|text| whole_number(&text));
        let named = number.and_then(|number| number.checked_sub(1));
        let played = |&place: &usize| {
            let begun = self.tries(place).into_iter().rfind(|save| !save.actions().is_empty());
            begun.map(|save| save.updated)
        };
        let unsolved = places.clone().rev().filter(|&place| !self.is_solved(place));
        named.filter(|place| places.contains(place)).or(unsolved.max_by_key(played)).unwrap_or(0)
    }

    /// The address of one puzzle.
    pub fn address(&self, place: usize) -> String {
        format!("{}&puzzle={}", self.workbook.homework, place + 1)
    }

    /// The try to show: `attempt`, or else one that is under way, the best win, or a blank one.
    pub fn resume(&self, place: usize, attempt: Option<u64>) -> Option<&'a Save> {
        let claim = |save: &&Save| {
            let is_under_way = !save.is_won() && !save.actions().is_empty();
            let won_in = save.is_won().then(|| std::cmp::Reverse(save.game().played().len()));
            (Some(save.id) == attempt, is_under_way, won_in)
        };
        self.tries(place).into_iter().max_by_key(claim)
    }

    /// A new try, whose id is made from `random`.
    pub fn fresh(&self, place: usize, random: u32, today: Day) -> Save {
        let link = &self.workbook.puzzles[place];
        let id = self.workbook.attempts().start() | u64::from(random);
        let mut save = Save::new(link, id, today);
        save.marks.repeated =
            self.history.saves().any(|other| other.is_of(link) && !other.actions().is_empty());
        save
    }

    /// The best try at a puzzle. An unsolved one has had help if this browser has given it any.
    pub fn best(&self, place: usize) -> Try {
        let puzzle = &self.workbook.puzzles[place].puzzle;
        let as_try =
            |save: &Save| Try::new(puzzle.clone(), save.game().played().to_vec(), save.had_help());
        let tries: Vec<_> = self.tries(place).into_iter().map(as_try).collect();
        let mut best =
            Try::best(&tries).unwrap_or_else(|| Try::new(puzzle.clone(), Vec::new(), false));
        best.helped |= !best.is_solved()
            && self.history.saves().any(|save| save.had_help() && save.link.puzzle == *puzzle);
        best
    }

    pub fn hand_in(&self) -> Result<HandIn, HomeworkError> {
        let tries = (0..self.workbook.puzzles.len()).map(|place| Some(self.best(place)));
        HandIn::new(self.workbook.homework.id(), tries.collect())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
