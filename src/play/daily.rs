//! The daily puzzles. No change here may alter a day's puzzle, and tests check that.

use super::calendar::{Day, weekday};
use crate::deal::{board_at_par, scramble_at_par};
use crate::numbers::Board;
use crate::puzzle::{Puzzle, PuzzleKind};
use crate::random::Random;
use crate::words::Lexicon;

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
pub fn is_hard(day: Day) -> bool {
    weekday(day) >= 4
}

/// A day's word in one language.
pub fn word(lexicon: Lexicon, day: Day) -> Option<Puzzle> {
    let word = lexicon.scheduled(usize::try_from(day.checked_sub(1)?).ok()?)?;
    let (par, random) = (par(PuzzleKind::Word, day), &mut Random::new(day as u64));
    scramble_at_par(lexicon, &[word], par, |_| true, random)
}

/// A day's numbers puzzle, which needs no word list or word solver.
pub fn board(day: Day) -> Option<Puzzle> {
    let random = &mut Random::new(u64::try_from(day).ok().filter(|&day| day >= 1)?);
    let (par, sizes) = NUMBERS[weekday(day)];
    let goal = Board::sorted(random.pick(sizes)).ok()?;
    // The search can get stuck on a board below par, so it may need a few tries.
    (0..100).find_map(|_| board_at_par(&goal, par, |_| true, random))
}
