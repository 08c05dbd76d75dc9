//! Which of a puzzle's won tries count, and which of them is its result.

use std::ops::Range;

/// How many of a daily's tries count, and how many of any other puzzle's are shown.
pub const TRIES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: usize,
    pub helped: bool,
}

/// Indices into a list of won tries, which is in the order of their wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountedTries {
    pub counted: Range<usize>,
    pub result: usize,
}

impl CountedTries {
    /// Counts up to three tries from `first` on, and ends with the first that made par.
    pub fn new(scores: &[Score], first: usize, par: Option<usize>) -> Option<Self> {
        let candidates = first..scores.len().min(first + TRIES);
        // A try replaces an earlier one only if it is no worse in either way.
        let result = candidates.clone().reduce(|best, next| {
            let (old, new) = (scores[best], scores[next]);
            if new != old && new.moves <= old.moves && new.helped <= old.helped {
                next
            } else {
                best
            }
        })?;
        let on_par = candidates.clone().find(|&index| Some(scores[index].moves) == par);
        let end = on_par.map_or(candidates.end, |index| index.max(result) + 1);
        Some(Self { counted: first..end, result })
    }
}

/// Whether a daily with these won tries still has one that counts.
pub fn has_try_left(scores: &[Score], par: usize) -> bool {
    scores.len() < TRIES && scores.iter().all(|score| score.moves > par)
}
