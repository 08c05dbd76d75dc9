//! Lining a row up with the goal: what swaps and inserts can do without reversals.

use super::space::{Row, SYMBOLS};
use crate::words::Transformation;

/// A symbol that no word uses, which matches any letter.
pub const WILDCARD: u8 = SYMBOLS as u8 - 1;

/// A goal, ready for bit-parallel comparisons.
#[derive(Debug)]
pub struct Alignment {
    goal: Vec<u8>,
    /// For each letter, a bit for each of its positions in the goal.
    positions: [u32; SYMBOLS],
}

impl Alignment {
    pub fn new(goal: &Row, length: usize) -> Self {
        let goal = &goal[..length];
        let mut positions = [0; SYMBOLS];
        for (index, &letter) in goal.iter().enumerate() {
            positions[usize::from(letter)] |= 1 << index;
        }
        positions[usize::from(WILDCARD)] = u32::MAX;
        Self { goal: goal.to_vec(), positions }
    }

    fn matches(&self, letter: u8) -> u32 {
        self.positions[usize::from(letter) % SYMBOLS]
    }

    /// The Levenshtein distance to the goal, by Myers' algorithm, except that the row's first
    /// `settled` letters cannot be replaced.
    pub fn edit_distance(&self, row: &Row, settled: usize) -> usize {
        let length = self.goal.len();
        // Where one column of the usual table rises and falls.
        let mut rises = self.left_out(&row[..settled]);
        let mut falls = !rises;
        for &letter in &row[settled..length] {
            let matches = self.matches(letter) | falls;
            let level = ((matches & rises).wrapping_add(rises) ^ rises) | matches;
            let (gains, losses) = ((falls | !(level | rises)) << 1 | 1, (rises & level) << 1);
            (rises, falls) = (losses | !(level | gains), gains & level);
        }
        length + count_below(rises, length) - count_below(falls, length)
    }

    /// A bit for each letter of the goal. The ones among the first `k` bits count what its first
    /// `k` letters leave out of a longest common subsequence with `letters`.
    fn left_out(&self, letters: &[u8]) -> u32 {
        letters.iter().fold(u32::MAX, |bits, &letter| {
            let matches = bits & self.matches(letter);
            bits.wrapping_add(matches) | (bits - matches)
        })
    }

    /// The fewest inserts that solve a row: one a letter outside a longest common subsequence.
    pub fn insert_distance(&self, row: &Row) -> usize {
        count_below(self.left_out(&row[..self.goal.len()]), self.goal.len())
    }

    /// Those inserts.
    pub fn inserts(&self, row: &Row) -> Vec<Transformation> {
        let mut places = self.common_subsequence(row);
        let mut row = row[..self.goal.len()].to_vec();
        let mut moves = Vec::new();
        for (place, &letter) in self.goal.iter().enumerate() {
            if places.contains(&Some(place)) {
                continue;
            }
            let is_spare = |&index: &usize| row[index] == letter && places[index].is_none();
            let from = (0..row.len()).find(is_spare).expect("both have the same letters");
            row.remove(from);
            places.remove(from);
            let to = places.iter().position(|&other| other > Some(place)).unwrap_or(places.len());
            row.insert(to, letter);
            places.insert(to, Some(place));
            moves.push(Transformation::insert(from, to));
        }
        moves
    }

    /// For each letter of the row in a longest common subsequence, its place in the goal.
    fn common_subsequence(&self, row: &Row) -> Vec<Option<usize>> {
        let length = self.goal.len();
        let mut places = vec![None; length];
        let (mut i, mut j) = (length, length);
        while i > 0 && j > 0 {
            if row[i - 1] == self.goal[j - 1] {
                (i, j) = (i - 1, j - 1);
                places[i] = Some(j);
            } else if self.left_out(&row[..i]) >> (j - 1) & 1 == 1 {
                j -= 1;
            } else {
                i -= 1;
            }
        }
        places
    }
}

fn count_below(bits: u32, end: usize) -> usize {
    (bits & ((1 << end) - 1)).count_ones() as usize
}
