//! Reads moves of the word puzzle by their letters and what they gain.

use super::reason::{Change, Gain, Letter};
use crate::error::{Error, Result};
use crate::puzzle::Move;
use crate::words::Scramble;

/// What each move does.
pub fn changes(word: &Scramble, moves: &[Move]) -> Result<Vec<Change>> {
    let (mut word, mut changes) = (word.clone(), Vec::new());
    for &step in moves {
        let Move::Word(transformation) = step else { return Err(Error::WrongPuzzle) };
        let before = word.clone();
        word.play(transformation)?;
        changes.push(Change {
            kind: transformation.kind,
            letters: [transformation.i, transformation.j].map(|index| letter(&before, index)),
            gain: gain(&before, &word),
        });
    }
    if !word.is_solved() {
        for change in changes.iter_mut().filter(|change| change.gain == Gain::Prepares) {
            change.gain = Gain::Nothing;
        }
    }
    Ok(changes)
}

fn letter(word: &Scramble, index: usize) -> Letter {
    let text = word.letters()[index].clone();
    let repeats = word.letters().iter().filter(|&other| *other == text).count() > 1;
    Letter { text, index, repeats }
}

fn gain(before: &Scramble, after: &Scramble) -> Gain {
    let more = |count: fn(&Scramble) -> usize| count(after).saturating_sub(count(before));
    match (more(letters_in_place), more(|word| right_neighbours(word).len())) {
        _ if before == after => Gain::Nothing,
        _ if after.is_solved() => Gain::Solves,
        (0, 0) => Gain::Prepares,
        (0, pairs) => Gain::Joins(pairs),
        (letters, _) => Gain::Places(letters),
    }
}

fn letters_in_place(word: &Scramble) -> usize {
    word.in_place().filter(|&placed| placed).count()
}

/// The goal's pairs of neighbours that the row has, in either order. Each counts once.
pub fn right_neighbours(word: &Scramble) -> Vec<&[String]> {
    let mut missing: Vec<&[String]> = word.goal().windows(2).collect();
    let found = |pair: &[String]| {
        let is_same = |wanted: &&[String]| *wanted == pair || wanted.iter().rev().eq(pair);
        missing.iter().position(is_same).map(|index| missing.swap_remove(index))
    };
    word.letters().windows(2).filter_map(found).collect()
}
