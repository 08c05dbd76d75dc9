use crate::PuzzleKind::{Numbers, Word};
use crate::deal::{self, Difficulty};
use crate::tests::native::proved_par;
use crate::words::{self, Lexicon};
use crate::{Error, Random, numbers};
use std::collections::{HashMap, HashSet};

#[test]
fn no_deal_is_unsolvable_or_solved() {
    let random = &mut Random::new(1);
    for size in 3..=30 {
        for _ in 0..10_000 {
            let board = numbers::deal(size, random).unwrap();
            let tiles = board.tiles();
            let inversions: usize =
                (0..size).map(|i| (0..i).filter(|&j| tiles[j] > tiles[i]).count()).sum();
            assert!(inversions > 0 && (size % 4 != 2 || inversions.is_multiple_of(2)), "{board}");
        }
    }
}

#[test]
fn a_random_deal_is_uniform() {
    // The chi-squared bounds are passed by chance once in a thousand.
    for (size, boards, bound) in [(4, 23, 48.3), (6, 359, 446.4)] {
        let (mut counts, random) = (HashMap::new(), &mut Random::new(2));
        for _ in 0..boards * 200 {
            *counts.entry(numbers::deal(size, random).unwrap()).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), boards);
        assert!(
            counts.values().map(|count: &f64| (count - 200.0).powi(2) / 200.0).sum::<f64>() < bound
        );
    }
}

#[test]
fn the_list_is_large_clean_and_free_of_anagrams() {
    let unsuitable: HashSet<_> =
        include_str!("../../../data/unsuitable-words.txt").lines().collect();
    let mut spellings = HashSet::new();
    for word in Lexicon::ENGLISH.words() {
        assert!(
            crate::limits::LISTED_LENGTHS.contains(&word.len())
                && word.bytes().all(|c| c.is_ascii_lowercase())
        );
        assert!(Lexicon::ENGLISH.is_suitable(word) && !unsuitable.contains(word), "{word}");
        let mut letters = word.as_bytes().to_vec();
        letters.sort_unstable();
        assert!(spellings.insert(letters), "{word}");
    }
    assert!(spellings.len() >= 2000);
    assert!(
        !["listen", "silent", "planet", "heart", "stop"]
            .into_iter()
            .any(|word| Lexicon::ENGLISH.contains(word))
    );
}

#[test]
fn no_scramble_is_solved_or_spells_something_unsuitable() {
    assert!(!Lexicon::ENGLISH.is_suitable("xshitx"));
    let random = &mut Random::new(3);
    for length in crate::limits::LISTED_LENGTHS.flat_map(|length| [length; 1500]) {
        let dealt = words::deal(length, random).unwrap();
        assert!(
            !dealt.is_solved() && Lexicon::ENGLISH.is_suitable(&dealt.letters().concat()),
            "{dealt}"
        );
    }
    assert_eq!(words::deal(11, random), Err(Error::ListedLength));
}

#[test]
fn difficulty_orders_par() {
    for (kind, size) in [(Numbers, 3), (Numbers, 8), (Numbers, 30), (Word, 7), (Word, 10)] {
        let totals = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|difficulty| {
            let dealt = |seed| {
                deal::by_difficulty(
                    Lexicon::ENGLISH,
                    kind,
                    size,
                    difficulty,
                    &mut Random::new(seed),
                )
                .unwrap()
            };
            (0..10)
                .map(|seed| proved_par(&dealt(seed)))
                .inspect(|&par| assert!(par > 0))
                .sum::<usize>()
        });
        assert!(totals[0] < totals[1] && totals[1] < totals[2], "{size}: {totals:?}");
    }
}

#[test]
fn a_class_set_is_distinct_at_par_and_extends_a_smaller_one() {
    for (kind, size, par) in [(Numbers, 8, 12), (Numbers, 14, 9), (Numbers, 30, 250), (Word, 7, 3)]
    {
        let set = |count| {
            crate::tests::native::distinct(kind, size, Some(par), count, &mut Random::new(5))
                .unwrap()
        };
        let class = set(30);
        assert_eq!(class.iter().collect::<HashSet<_>>().len(), 30);
        assert!(class.iter().all(|puzzle| proved_par(puzzle) == par));
        assert_eq!(set(10), class[..10]);
    }
}

#[test]
fn a_set_that_cannot_be_dealt_is_refused() {
    let deal = |size, par, count| {
        crate::tests::native::distinct(Numbers, size, par, count, &mut Random::new(1))
    };
    assert_eq!(deal(10, Some(36), 5), Err(Error::TooFewBoards { wanted: 5, exist: 4 }));
    assert_eq!(deal(6, None, 360), Err(Error::TooFewBoards { wanted: 360, exist: 359 }));
    assert_eq!(deal(6, None, 359).unwrap().len(), 359);
    assert!(deal(5, Some(8), 1).unwrap_err().to_string().contains("highest par for 5 tiles is 7"));
    assert_eq!(deal(11, Some(50), 1), Err(Error::NoneFound(0)));
    assert_eq!(deal(11, Some(1), 4), Err(Error::NoneFound(3)));
    assert_eq!(deal(12, None, usize::MAX), Err(Error::SetTooLarge));
}
