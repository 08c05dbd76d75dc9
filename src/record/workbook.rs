//! One pupil's copy of a homework: the puzzles that they were dealt.

use super::Time;
use super::line::{HOMEWORK, checksum, field};
use crate::class::homework::Homework;
use crate::error::{Error, Result};
use crate::play::link::Link;
use crate::words::Splitter;
use std::fmt;
use std::ops::RangeInclusive;

/// It holds no moves. Those are in ordinary attempts, whose ids say which workbook they belong to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Workbook {
    pub homework: Homework,
    /// Tells apart the pupils who opened one link.
    seed: u32,
    /// They are stored, so that no change to the dealer can take a pupil's puzzles away.
    pub puzzles: Vec<Link>,
    pub began: Time,
    pub opened: Time,
}

impl Workbook {
    /// `puzzles` are those that were dealt with `seed`.
    pub fn new(homework: Homework, seed: u32, puzzles: Vec<Link>, now: Time) -> Result<Self> {
        if puzzles.len() != homework.tasks().len() {
            return Err(Error::Damaged);
        }
        // A pupil's own link deals the same on every device, so those copies are one workbook.
        let seed = if homework.pupil().is_some() { 0 } else { seed };
        let puzzles = puzzles.iter().map(|link| Link { help: false, ..link.plain() }).collect();
        Ok(Self { homework: homework.in_language(""), seed, puzzles, began: now, opened: now })
    }

    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        let [seed, began, opened, homework, puzzles] = HOMEWORK.read(text)?;
        let homework = Homework::parse(homework, split).map_err(|_| Error::Damaged)?;
        let puzzle = |link| Link::parse(link, split).map_err(|_| Error::Damaged);
        let puzzles = puzzles.split('|').map(puzzle).collect::<Result<_>>()?;
        let fresh = Self::new(homework, field(seed)?, puzzles, field(began)?)?;
        Ok(Self { opened: field(opened)?, ..fresh })
    }

    /// The name that it is stored under.
    pub fn key(&self) -> String {
        format!("{} {}", self.homework, self.seed)
    }

    /// The ids of its attempts. Two pupils who are dealt the same board do not share their tries.
    pub fn attempts(&self) -> RangeInclusive<u64> {
        let first = u64::from(checksum(&self.key())) << 32;
        first..=first | u64::from(u32::MAX)
    }

    pub fn opened_at(self, opened: Time) -> Self {
        Self { opened, ..self }
    }

    /// Of two copies with one key, keeps the puzzles of the one begun first, and the last opening.
    pub fn merge(self, twin: Self) -> Self {
        let opened = self.opened.max(twin.opened);
        let age = |copy: &Self| (copy.began, copy.written_puzzles());
        Self { opened, ..std::cmp::min_by_key(self, twin, age) }
    }

    fn written_puzzles(&self) -> String {
        self.puzzles.iter().map(|link| link.plain().to_string()).collect::<Vec<_>>().join("|")
    }
}

impl fmt::Display for Workbook {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed, began, opened, homework, .. } = self;
        let puzzles = self.written_puzzles();
        f.write_str(&HOMEWORK.write(&format!("{seed} {began} {opened} {homework} {puzzles}")))
    }
}
