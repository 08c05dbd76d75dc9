//! The solvers against a plain breadth-first search, with moves written afresh from the rules.

use crate::numbers::{Board, Census};
use crate::tests::native::{proved_par, puzzle, rows};
use crate::{Error, Puzzle, PuzzleKind, Random};
use std::collections::HashSet;

fn reversals(row: &[u8]) -> Vec<Vec<u8>> {
    let n = row.len();
    let reversed = |from: usize, to: usize| {
        (0..n).map(|i| row[if (from..=to).contains(&i) { from + to - i } else { i }]).collect()
    };
    vec![reversed(0, n - 2), reversed(1, n - 1), reversed(1, n - 2)]
}

fn transformations(row: &[u8]) -> Vec<Vec<u8>> {
    let mut results = Vec::new();
    for (i, j) in (0..row.len()).flat_map(|i| (0..row.len()).map(move |j| (i, j))) {
        let mut inserted = row.to_vec();
        let letter = inserted.remove(i);
        inserted.insert(j, letter);
        results.push(inserted);
        if i < j {
            let (mut swapped, mut turned) = (row.to_vec(), row.to_vec());
            swapped.swap(i, j);
            (i..=j).for_each(|k| turned[k] = row[i + j - k]);
            results.extend([swapped, turned]);
        }
    }
    results
}

/// The rows at distance 0, 1, 2 and so on from the goal.
fn layers(goal: Vec<u8>, moves: fn(&[u8]) -> Vec<Vec<u8>>) -> impl Iterator<Item = Vec<Vec<u8>>> {
    let mut seen = HashSet::from([goal.clone()]);
    std::iter::successors(Some(vec![goal]), move |layer| {
        let next = layer.iter().flat_map(|row| moves(row));
        let fresh: Vec<_> =
            next.filter(|row| !seen.contains(row) && seen.insert(row.clone())).collect();
        (!fresh.is_empty()).then_some(fresh)
    })
}

/// Checks the par of each board up to `depth` moves out, and returns the count at each par.
fn check_boards(size: u8, depth: usize) -> String {
    let check = |(distance, layer): (usize, Vec<Vec<u8>>)| {
        for row in &layer {
            let board = Board::new(row.iter().map(|&tile| tile.into()).collect()).unwrap();
            assert_eq!(proved_par(&Puzzle::Numbers(board)), distance, "{row:?}");
        }
        layer.len().to_string()
    };
    layers((1..=size).collect(), reversals)
        .enumerate()
        .take(depth)
        .map(check)
        .collect::<Vec<_>>()
        .join(" ")
}

fn numbers_histograms() -> impl Iterator<Item = (u8, &'static str)> {
    rows(include_str!("../../data/numbers-histograms.tsv"))
        .map(|row| (row[0].parse().unwrap(), row[1]))
}

#[test]
fn every_board_up_to_eight_tiles() {
    for (size, histogram) in numbers_histograms().filter(|&(size, _)| size <= 8) {
        assert_eq!(check_boards(size, usize::MAX), histogram);
    }
}

#[test]
#[ignore = "takes a minute"]
fn every_board_of_nine_and_ten_tiles() {
    for (size, histogram) in numbers_histograms().filter(|(size, _)| (9..=10).contains(size)) {
        assert_eq!(check_boards(size, usize::MAX), histogram);
    }
}

#[test]
fn every_large_board_near_the_goal() {
    for size in [12, 13, 14, 17, 30] {
        assert!(check_boards(size, 14).starts_with("1 3 6 12"));
    }
}

#[test]
fn the_census_matches_the_histograms() {
    for (size, histogram) in numbers_histograms().filter(|&(size, _)| size <= 10) {
        let mut census = Census::new(size.into()).unwrap();
        let mut counts = vec![census.boards().len().to_string()];
        while census.advance() {
            counts.push(census.boards().len().to_string());
        }
        assert_eq!(counts.join(" "), histogram);
    }
}

#[test]
fn every_scramble_up_to_seven_letters() {
    for row in rows(include_str!("../../data/words-histograms.tsv")).filter(|row| row[0].len() <= 7)
    {
        let mut counts = Vec::new();
        for (distance, layer) in layers(row[0].into(), transformations).enumerate() {
            for scramble in &layer {
                let text = format!("{}:{}", str::from_utf8(scramble).unwrap(), row[0]);
                assert_eq!(proved_par(&puzzle(&text)), distance, "{text}");
            }
            counts.push(layer.len().to_string());
        }
        assert_eq!(counts.join(" "), row[1]);
    }
}

/// Words of more than ten letters have a proof of their own.
#[test]
fn every_scramble_of_long_words_with_repeated_letters() {
    for (word, scrambles) in [("abacabacaba", 4620), ("abaababaabaab", 1287)] {
        let mut checked = 0;
        for (distance, layer) in layers(word.into(), transformations).enumerate() {
            for scramble in &layer {
                let text = format!("{}:{word}", str::from_utf8(scramble).unwrap());
                assert_eq!(proved_par(&puzzle(&text)), distance, "{text}");
            }
            checked += layer.len();
        }
        assert_eq!(checked, scrambles);
    }
}

/// Repeated letters only shorten a solution, so different letters give the highest par.
#[test]
fn words_are_dealt_up_to_their_highest_par_and_refused_above_it() {
    let ten =
        rows(include_str!("../../data/words-histograms.tsv")).find(|row| row[0] == "background");
    for length in 4..=10 {
        let highest = match length {
            10 => ten.as_ref().unwrap()[1].split(' ').count() - 1,
            _ => layers((0..length).collect(), transformations).count() - 1,
        };
        let deal = |par| {
            crate::tests::native::distinct(
                PuzzleKind::Word,
                length.into(),
                Some(par),
                1,
                &mut Random::new(1),
            )
        };
        assert_eq!(proved_par(&deal(highest).unwrap()[0]), highest);
        assert!(matches!(deal(highest + 1), Err(Error::ParTooHigh { .. })), "{length}");
    }
}
