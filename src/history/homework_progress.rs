//! Doing a homework: whose puzzles a link opens, which are solved, and what is handed in.

use super::pupil_homework::PupilHomework;
use super::{History, Result};
use crate::class::homework::{Destination, HandIn, Homework, HomeworkError, Try};
use crate::play::Time;
use crate::play::attempt::Attempt;
use crate::play::link::Link;
use crate::puzzle::Puzzle;
use std::cmp::Reverse;

/// One pupil's homework, with what has been played of it. Its puzzles are indexed from 0.
pub struct HomeworkProgress<'a> {
    pub own: &'a PupilHomework,
    history: &'a History,
}

impl History {
    /// Every pupil's homework, from the one that was opened last.
    pub fn all_homework(&self) -> Vec<HomeworkProgress<'_>> {
        let progress = |own| HomeworkProgress { own, history: self };
        let mut all: Vec<_> = self.homework.values().map(progress).collect();
        all.sort_by_key(|progress| Reverse(progress.own.opened));
        all
    }

    pub fn homework_by_key(&self, key: &str) -> Option<HomeworkProgress<'_>> {
        self.homework.get(key).map(|own| HomeworkProgress { own, history: self })
    }

    /// The copy that a link goes on with: the one that holds `attempt`, or else the last opened.
    pub fn find_homework(
        &self,
        homework: &Homework,
        attempt: Option<u64>,
    ) -> Option<&PupilHomework> {
        let holds_attempt =
            |own: &PupilHomework| attempt.is_some_and(|id| id >> 32 == u64::from(own.id_prefix()));
        self.copies_of(homework).into_iter().max_by_key(|own| (holds_attempt(own), own.opened))
    }

    /// The homework that a save belongs to, and the index of its puzzle.
    pub fn homework_of(&self, save: &Attempt) -> Option<(&PupilHomework, usize)> {
        let own = self.homework.values().find(|own| save.id >> 32 == u64::from(own.id_prefix()))?;
        Some((own, own.puzzles.iter().position(|puzzle| *puzzle == save.link.puzzle)?))
    }

    /// The copy of a pupil who has just been dealt `puzzles` with `seed`.
    pub fn new_homework(
        &self,
        homework: Homework,
        seed: u32,
        puzzles: Vec<Puzzle>,
        now: Time,
    ) -> Result<PupilHomework> {
        let began = self.after_all_copies(&homework, now);
        PupilHomework::new(homework, seed, puzzles, began)
    }

    /// The copies of one homework on this device, in the order in which they were begun.
    pub(super) fn copies_of(&self, homework: &Homework) -> Vec<&PupilHomework> {
        let homework = homework.identity();
        let mut copies: Vec<_> =
            self.homework.values().filter(|own| own.homework == homework).collect();
        copies.sort_by_key(|own| own.began);
        copies
    }

    /// Pupils are ordered by time, and must keep their order even if the clock has been set back.
    fn after_all_copies(&self, homework: &Homework, now: Time) -> Time {
        let times = self.copies_of(homework).into_iter().map(|own| own.began.max(own.opened));
        times.map(|time| time.saturating_add(1)).fold(now, Time::max)
    }
}

impl<'a> HomeworkProgress<'a> {
    /// Everyone who has this homework on this device, in the order in which they began.
    pub fn pupils(&self) -> Vec<&'a PupilHomework> {
        self.history.copies_of(&self.own.homework)
    }

    /// The entry to store when it is opened, which makes it the copy that its link goes on with.
    /// A destination that comes with the link takes the place of the last one that any pupil here had.
    pub fn opened_at(&self, now: Time, destination: Option<Destination>) -> PupilHomework {
        let mut own = self.own.clone();
        let last_sent = self
            .pupils()
            .into_iter()
            .filter(|copy| copy.destination.is_some())
            .max_by_key(|copy| copy.opened);
        own.destination = destination.or(last_sent.and_then(|copy| copy.destination.clone()));
        own.opened = self.history.after_all_copies(&own.homework, now);
        own
    }

    /// The link that plays one puzzle.
    pub fn link(&self, index: usize) -> Link {
        Link { help: false, ..Link::new_unchecked(self.own.puzzles[index].clone()) }
    }

    pub fn is_solved(&self, index: usize) -> bool {
        self.tries(index).iter().any(|save| save.is_won())
    }

    /// The first unsolved puzzle after this one, going round to the start.
    pub fn next_unsolved(&self, index: usize) -> Option<usize> {
        let count = self.own.puzzles.len();
        (1..count).map(|step| (index + step) % count).find(|&other| !self.is_solved(other))
    }

    /// The puzzle to open: the one that is `wanted`, or else the unsolved one played last.
    pub fn puzzle_to_open(&self, wanted: Option<usize>) -> usize {
        let all = 0..self.own.puzzles.len();
        let last_played = |&index: &usize| {
            self.tries(index).into_iter().rfind(|save| save.is_begun()).map(|save| save.updated)
        };
        let unsolved = all.clone().rev().filter(|&index| !self.is_solved(index));
        wanted.filter(|index| all.contains(index)).or(unsolved.max_by_key(last_played)).unwrap_or(0)
    }

    /// The best try at a puzzle. An unsolved one has had help if this browser has given it any.
    pub fn best(&self, index: usize) -> Try {
        let puzzle = &self.own.puzzles[index];
        let as_try = |save: &Attempt| {
            Try::new(puzzle.clone(), save.game().played().to_vec(), save.had_help())
        };
        let tries: Vec<_> = self.tries(index).into_iter().map(as_try).collect();
        let mut best =
            Try::best(&tries).unwrap_or_else(|| Try::new(puzzle.clone(), Vec::new(), false));
        best.helped |= !best.is_solved()
            && self.history.saves().any(|save| save.had_help() && save.link.puzzle == *puzzle);
        best
    }

    /// The hand-in, in at most `room` bytes if cutting the unsolved tries short is enough for that.
    pub fn hand_in(&self, room: usize) -> std::result::Result<HandIn, HomeworkError> {
        let tries = (0..self.own.puzzles.len()).map(|index| self.best(index));
        HandIn::within(self.own.homework.id(), tries.collect(), room)
    }

    /// The tries at one puzzle, from first to last.
    pub(super) fn tries(&self, index: usize) -> Vec<&'a Attempt> {
        let first_id = u64::from(self.own.id_prefix()) << 32;
        let mut tries = Vec::new();
        for (_, saves) in self.history.saves.range(first_id..=first_id | u64::from(u32::MAX)) {
            // An attempt is won only once, so its win ends any save of it that has diverged.
            let is_won = saves.iter().any(Attempt::is_won);
            let counts = |save: &&Attempt| save.is_won() || !(is_won || save.flags.discarded);
            tries.extend(saves.iter().filter(counts));
        }
        tries.retain(|save| save.link.puzzle == self.own.puzzles[index]);
        tries.sort_by_key(|save| save.updated);
        tries
    }
}
