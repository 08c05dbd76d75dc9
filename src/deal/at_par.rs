//! Searching at random for one puzzle with a given par.
//!
//! Every choice here depends only on the seed and on exact pars. A par that cannot be proved ends
//! the search instead of being skipped, so a faster solver may deal more puzzles but never
//! different ones.

use crate::numbers::{self, Board, Reversal};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::search::DEFAULT_MEMORY;
use crate::solver::Solver;
use crate::words::{Lexicon, Scramble, scramble_listed, scramble_with};
use std::ops::RangeInclusive;

/// The work that one deal may spend on pars that the solver does not prove at once.
const WORK: u64 = 2000 * Solver::SLICE;

/// Whether a puzzle's par is in a range.
enum ParCheck {
    Inside(usize),
    Outside,
}

/// What the check of par needs from a solver. Boards use the numbers solver directly, which keeps
/// the word solver out of the page's first download.
trait Search {
    /// The lower bound, and the length of the best solution.
    fn bounds(&self) -> (usize, usize);
    /// Searches on and returns the work done, unless it has finished.
    fn go_on(&mut self, work: u64) -> Option<u64>;
}

impl Search for numbers::Solver {
    fn bounds(&self) -> (usize, usize) {
        (self.best().lower_bound, self.best().moves.len())
    }

    fn go_on(&mut self, work: u64) -> Option<u64> {
        (!self.is_finished()).then(|| self.step(work))
    }
}

impl Search for Solver {
    fn bounds(&self) -> (usize, usize) {
        let best = self.best();
        (best.lower_bound, best.moves.len())
    }

    fn go_on(&mut self, work: u64) -> Option<u64> {
        (!self.is_finished()).then(|| self.step(work))
    }
}

fn judge(
    mut search: impl Search,
    wanted: RangeInclusive<usize>,
    work_left: &mut u64,
) -> Option<ParCheck> {
    loop {
        let (lower_bound, length) = search.bounds();
        if lower_bound > *wanted.end() || length < *wanted.start() {
            return Some(ParCheck::Outside);
        } else if lower_bound == length {
            return Some(ParCheck::Inside(length));
        }
        *work_left = work_left.checked_sub(search.go_on(Solver::SLICE / 16)?)?;
    }
}

/// Climbs from `goal` by random changes that neither lower par nor overshoot, until it stands on
/// a board at `par` that `is_new` accepts.
pub fn board_at_par(
    goal: &Board,
    par: usize,
    is_new: impl Fn(&Puzzle) -> bool,
    random: &mut Random,
) -> Option<Puzzle> {
    let tries = (100_000_000 / goal.size().pow(2)).clamp(200, 20_000);
    let (mut board, mut reached, mut work_left) = (goal.clone(), 0, WORK);
    for _ in 0..tries {
        let Some(changed) = change(&board, par - reached, random) else { continue };
        let puzzle = Puzzle::Numbers(changed.clone());
        match judge(numbers::Solver::new(&changed, DEFAULT_MEMORY), reached..=par, &mut work_left)?
        {
            ParCheck::Outside => {}
            ParCheck::Inside(found) if found < par => (board, reached) = (changed, found),
            ParCheck::Inside(_) if is_new(&puzzle) => return Some(puzzle),
            ParCheck::Inside(_) => (board, reached) = (goal.clone(), 0),
        }
    }
    None
}

/// Swaps of random tiles change par by about the board's size each; moves make the small steps.
fn change(board: &Board, shortfall: usize, random: &mut Random) -> Option<Board> {
    let mut tiles = board.tiles().to_vec();
    let size = tiles.len();
    if random.below(2) == 0 {
        for _ in 0..2 + random.below(1 + shortfall / size) - random.below(2) {
            tiles.swap(random.below(size), random.below(size));
        }
    } else {
        let mut last = random.below(3);
        for _ in 0..=random.below(shortfall.min(4 * size) + 4) {
            last = (last + 1 + random.below(2)) % 3;
            Reversal::ALL[last].apply(&mut tiles);
        }
    }
    Board::new(tiles).ok()
}

/// Scrambles words from `words` until one is at `par` and `is_new` accepts it.
pub fn scramble_at_par(
    lexicon: Lexicon,
    words: &[&str],
    par: usize,
    is_new: impl Fn(&Puzzle) -> bool,
    random: &mut Random,
) -> Option<Puzzle> {
    const TRIES: usize = 20_000;
    const TRIES_WITH_ANY_WORD: usize = 300;
    // The highest pars need words without a repeated letter.
    let is_varied = |word: &&str| word.chars().all(|letter| word.matches(letter).count() == 1);
    let varied: Vec<&str> = words.iter().copied().filter(is_varied).collect();
    let mut work_left = 20 * WORK;
    for attempt in 0..TRIES {
        let is_rare = attempt >= TRIES_WITH_ANY_WORD && attempt % 4 > 0 && !varied.is_empty();
        let word = random.pick(if is_rare { &varied } else { words });
        let puzzle = Puzzle::Word(scramble_listed(lexicon, word, par * par, random).ok()?);
        if is_new(&puzzle)
            && matches!(
                judge(Solver::new(&puzzle), par..=par, &mut work_left)?,
                ParCheck::Inside(_)
            )
        {
            return Some(puzzle);
        }
    }
    None
}

/// Gives each of `words` some tries in turn, until a scramble is at `par` and `is_new` accepts it.
pub fn own_word_at_par<'a>(
    words: impl Iterator<Item = &'a Scramble>,
    par: usize,
    is_new: impl Fn(&Puzzle) -> bool,
    random: &mut Random,
) -> Option<Puzzle> {
    const TURNS: usize = 200;
    const TRIES_A_TURN: usize = 30;
    let mut work_left = 5 * WORK;
    for word in words.take(TURNS) {
        for attempt in 0..TRIES_A_TURN {
            // A long word reaches par in that many moves. In a short one, moves undo each other.
            let moves = par + random.below(1 + attempt.min(par * par));
            let Ok(scramble) = scramble_with(Lexicon::ENGLISH, word, moves, random) else {
                break;
            };
            let puzzle = Puzzle::Word(scramble);
            if is_new(&puzzle)
                && matches!(
                    judge(Solver::new(&puzzle), par..=par, &mut work_left)?,
                    ParCheck::Inside(_)
                )
            {
                return Some(puzzle);
            }
        }
    }
    None
}
