//! One pupil's copy of a homework: the puzzles that they were dealt.

use super::Result;
use super::StorageError::Damaged;
use super::line::{HOMEWORK, checksum, field};
use crate::class::homework::{Destination, Homework};
use crate::play::Time;
use crate::play::link::Link;
use crate::puzzle::Puzzle;
use std::fmt;

/// A pupil's puzzles, without their moves. The moves are in ordinary attempts, whose ids say which
/// homework they belong to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilHomework {
    /// Without the language and the destination that its link had.
    pub homework: Homework,
    pub destination: Option<Destination>,
    /// Tells apart the pupils who opened one link.
    seed: u32,
    /// They are stored, so that no change to the dealer can take a pupil's puzzles away.
    pub puzzles: Vec<Puzzle>,
    pub began: Time,
    pub opened: Time,
}

impl PupilHomework {
    /// `puzzles` are those that were dealt with `seed`.
    pub fn new(homework: Homework, seed: u32, puzzles: Vec<Puzzle>, now: Time) -> Result<Self> {
        if puzzles.len() != homework.tasks().len() {
            return Err(Damaged);
        }
        // A pupil's own link deals the same on every device, so those copies share one key.
        let seed = if homework.pupil().is_some() { 0 } else { seed };
        let destination = homework.destination().cloned();
        Ok(Self {
            homework: homework.identity(),
            destination,
            seed,
            puzzles,
            began: now,
            opened: now,
        })
    }

    pub fn parse(text: &str) -> Result<Self> {
        let [seed, began, opened, homework, puzzles] = HOMEWORK.read(text)?;
        let homework = Homework::parse(homework).or(Err(Damaged))?;
        let puzzle = |link| Link::parse(link).map(|link| link.puzzle).or(Err(Damaged));
        let puzzles = puzzles.split('|').map(puzzle).collect::<Result<_>>()?;
        let fresh = Self::new(homework, field(seed)?, puzzles, field(began)?)?;
        Ok(Self { opened: field(opened)?, ..fresh })
    }

    /// The homework's link, with its destination.
    pub fn link(&self) -> Homework {
        self.homework.clone().sent_to(self.destination.clone())
    }

    /// The name that it is stored under.
    pub fn key(&self) -> String {
        format!("{} {}", self.homework, self.seed)
    }

    /// The upper 32 bits of its attempts' ids.
    pub fn id_prefix(&self) -> u32 {
        checksum(&self.key())
    }

    /// Of two copies with one key, keeps the puzzles of the one begun first, and the last opening,
    /// with its destination.
    pub fn merge(self, other: Self) -> Self {
        let last = |copy: &Self| (copy.opened, copy.destination.clone());
        let (opened, destination) = last(&self).max(last(&other));
        let age = |copy: &Self| (copy.began, copy.written_puzzles());
        Self { opened, destination, ..std::cmp::min_by_key(self, other, age) }
    }

    fn written_puzzles(&self) -> String {
        self.puzzles
            .iter()
            .map(|puzzle| Link::new_unchecked(puzzle.clone()).to_string())
            .collect::<Vec<_>>()
            .join("|")
    }
}

impl fmt::Display for PupilHomework {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed, began, opened, .. } = self;
        let (homework, puzzles) = (self.link(), self.written_puzzles());
        f.write_str(&HOMEWORK.write(&format!("{seed} {began} {opened} {homework} {puzzles}")))
    }
}
