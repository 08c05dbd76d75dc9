//! Scrambling words with the three transformations.

use super::{Kind, Lexicon, Scramble, Transformation};
use crate::error::{Error, Result};
use crate::random::Random;
use crate::text::excerpt;

/// With this many moves a letter, a scramble is as good as a shuffle.
const MOVES_A_LETTER: usize = 4;
const TRIES: usize = 400;

/// Deals a word from the list, thoroughly scrambled.
pub fn deal(length: usize, random: &mut Random) -> Result<Scramble> {
    deal_from(Lexicon::ENGLISH, &Lexicon::ENGLISH.of_length(length)?, random)
}

/// The same, for a caller that deals many and so looks the words up once.
pub(crate) fn deal_from(
    lexicon: Lexicon,
    listed: &[&str],
    random: &mut Random,
) -> Result<Scramble> {
    let word = random.pick(listed);
    scramble_listed(lexicon, word, MOVES_A_LETTER * word.chars().count(), random)
}

/// Scrambles any word thoroughly. The result is never solved already.
pub fn scramble(word: &str, random: &mut Random) -> Result<Scramble> {
    let solved = Scramble::new(word, word)?;
    scramble_with(Lexicon::ENGLISH, &solved, MOVES_A_LETTER * solved.goal().len(), random)
}

/// Scrambles a word from the list with `moves` random moves.
pub(crate) fn scramble_listed(
    lexicon: Lexicon,
    word: &str,
    moves: usize,
    random: &mut Random,
) -> Result<Scramble> {
    let solved = Scramble::new(word, word)?.in_list(lexicon.list);
    scramble_with(lexicon, &solved, moves, random)
}

/// Scrambles a solved puzzle with `moves` random moves.
pub(crate) fn scramble_with(
    lexicon: Lexicon,
    solved: &Scramble,
    moves: usize,
    random: &mut Random,
) -> Result<Scramble> {
    let (length, goal) = (solved.goal().len(), &solved.texts()[1]);
    for _ in 0..TRIES {
        let mut puzzle = solved.clone();
        for _ in 0..moves {
            let kind = random.pick(&Kind::ALL);
            puzzle.play(Transformation {
                kind,
                i: random.below(length),
                j: random.below(length),
            })?;
        }
        let [row, _] = puzzle.texts();
        // In some scripts new neighbours fuse into one letter, and the puzzle could not be saved.
        let reads_back = || Scramble::new(&row, goal).is_ok_and(|read| read == puzzle);
        if !puzzle.is_solved() && lexicon.is_suitable(&row) && reads_back() {
            return Ok(puzzle);
        }
    }
    Err(Error::CannotScramble(excerpt(goal)))
}
