//! The daily puzzles. Tests pin them: no change here may alter a day's puzzle.

use super::calendar::{Day, weekday};
use crate::deal::{board_at_par, scramble_at_par};
use crate::error::{Error, Result};
use crate::numbers::Board;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;

/// One line a week, Monday first. Append only.
const SCHEDULE: &str = include_str!("../../data/daily-words.txt");

/// Days past the schedule reuse its first weeks, with new scrambles. This count stays as it is
/// when weeks are appended, so that those days do not shift.
const REUSED_WEEKS: usize = 320;

/// From Monday to Sunday: the par of the numbers puzzle, and the sizes that it is dealt at.
const NUMBERS: [(usize, &[usize]); 7] = [
    (5, &[5, 6, 7]),
    (7, &[6, 7, 8]),
    (9, &[7, 8]),
    (11, &[7, 8]),
    (14, &[7, 8]),
    (18, &[8, 9]),
    (24, &[9, 10]),
];

/// From Monday to Sunday: the par of the word.
const WORD_PARS: [usize; 7] = [1, 2, 2, 3, 3, 4, 5];

/// The par of a day's puzzle.
pub fn par(kind: PuzzleKind, day: Day) -> usize {
    match kind {
        PuzzleKind::Numbers => NUMBERS[weekday(day)].0,
        PuzzleKind::Word => WORD_PARS[weekday(day)],
    }
}

/// Whether a day is a Friday, a Saturday or a Sunday.
pub(crate) fn is_hard(day: Day) -> bool {
    weekday(day) >= 4
}

/// The puzzle for a day, from day 1 on.
pub fn puzzle(kind: PuzzleKind, day: Day) -> Result<Puzzle> {
    let days_before =
        day.checked_sub(1).and_then(|days| usize::try_from(days).ok()).ok_or(Error::NoSuchDay)?;
    let found = match kind {
        PuzzleKind::Numbers => board(day),
        PuzzleKind::Word => {
            let scheduled = |index| SCHEDULE.split_ascii_whitespace().nth(index);
            let word =
                scheduled(days_before).or_else(|| scheduled(days_before % (7 * REUSED_WEEKS)));
            let random = &mut Random::new(day as u64);
            word.and_then(|word| scramble_at_par(&[word], par(kind, day), |_| true, random))
        }
    };
    found.ok_or(Error::NoSuchDay)
}

/// A day's numbers puzzle, which needs no word list or word solver.
pub(crate) fn board(day: Day) -> Option<Puzzle> {
    let random = &mut Random::new(u64::try_from(day).ok().filter(|&day| day >= 1)?);
    let (par, sizes) = NUMBERS[weekday(day)];
    let goal = Board::sorted(random.pick(sizes)).ok()?;
    // A climb can strand on a peak below par, so it may take a few.
    (0..100).find_map(|_| board_at_par(&goal, par, |_| true, random))
}
