//! Points for a school's gradebook.

use super::{Gradebook, Pupil};
use crate::class::error::TableError;
use crate::class::import::Verdict;
use crate::text::{cut, excerpt, trim, whole_number};
use std::fmt;
use std::str::FromStr;

const MOST_POINTS: usize = 100_000;
const STARS_A_PUZZLE: usize = 3;

/// A figure with at most two decimals. It is held in hundredths, so that rounding is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points(u64);

impl Points {
    pub fn as_number(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl FromStr for Points {
    type Err = TableError;

    /// Takes a decimal point or a decimal comma. `1,000` is refused, since it could mean 1 or 1000.
    fn from_str(text: &str) -> Result<Self, TableError> {
        let (whole, decimals) = cut(trim(text), ".,٫").unwrap_or((trim(text), "0"));
        let hundredths = match decimals.chars().count() {
            1 => whole_number(decimals).map(|tenths| 10 * tenths),
            2 => whole_number(decimals),
            _ => None,
        };
        let parts = whole_number(whole).filter(|&whole| whole <= MOST_POINTS).zip(hundredths);
        let (whole, hundredths) = parts.ok_or_else(|| TableError::BadPoints(excerpt(text)))?;
        Ok(Self((100 * whole + hundredths) as u64))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_number().fmt(f)
    }
}

/// What the work is out of, and whether the stars or the puzzles solved earn it.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    pub out_of: Points,
    pub by_stars: bool,
}

impl Scale {
    pub fn new(out_of: &str, by_stars: bool) -> Result<Self, TableError> {
        match out_of.parse()? {
            Points(0) => Err(TableError::BadPoints(excerpt(out_of))),
            out_of => Ok(Self { out_of, by_stars }),
        }
    }

    /// The points for a share of the work, rounded to the nearest hundredth.
    pub fn share(self, earned: usize, most: usize) -> Points {
        let (earned, most) = (earned as u64, most as u64);
        Points((2 * self.out_of.0 * earned + most) / (2 * most))
    }
}

impl Gradebook {
    /// Each pupil's points. A form may be used week after week, so points are refused until the
    /// teacher has said which of several homeworks is meant.
    pub fn points(&self, scale: Scale) -> Result<Vec<Points>, TableError> {
        let homeworks = self.homeworks();
        if self.chosen.is_none() && homeworks.len() > 1 {
            let describe = |(id, names): &(_, Vec<_>)| {
                format!("{id} ({})", crate::text::count(names.len(), "hand-in"))
            };
            return Err(TableError::SeveralHomeworks(homeworks.iter().map(describe).collect()));
        }
        let set = self.homework().map(|homework| homework.tasks().len());
        let count = set.or(self.hand_in_length()).unwrap_or_else(|| self.most_puzzles()).max(1);
        let points = |pupil: &Pupil| {
            let answers = self.answers_of(pupil).filter(|_| !pupil.is_for_other_homework);
            // A hand-in's own puzzles come first, and any others are not the homework's.
            let (earned, most) = match scale.by_stars {
                true => (
                    answers.take(count).map(|graded| self.stars(graded)).sum(),
                    STARS_A_PUZZLE * count,
                ),
                false => (
                    answers
                        .take(count)
                        .filter(|graded| graded.answer.verdict == Verdict::Solved)
                        .count(),
                    count,
                ),
            };
            scale.share(earned, most)
        };
        Ok(self.pupils.iter().map(points).collect())
    }
}
