//! Runs natively and in a browser against the same data, so the two builds cannot drift apart.

use crate::words::split_letters;
use crate::{Puzzle, PuzzleKind, Random, deal, solve};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn a_thousand_seeds_deal_the_same_puzzles() {
    let lines: Vec<_> = include_str!("../data/seeded-deals.tsv").lines().collect();
    assert_eq!(lines.len(), 1000);
    for (seed, line) in lines.into_iter().enumerate() {
        let dealt = |kind, size| deal::random(kind, size, &mut Random::new(seed as u64)).unwrap();
        let (board, word) =
            (dealt(PuzzleKind::Numbers, 3 + seed % 10), dealt(PuzzleKind::Word, 4 + seed % 7));
        assert_eq!(format!("{board}\t{word}"), line);
    }
}

#[test]
fn a_year_of_dailies_is_the_same() {
    for (line, day) in include_str!("../data/dailies.tsv").lines().skip(1).zip(1..=365) {
        let [board, word] = PuzzleKind::ALL
            .map(|kind| crate::tests::daily(kind, day).map(|link| link.puzzle).unwrap());
        assert_eq!(format!("{day}\t{board}\t{word}"), line);
    }
}

#[test]
fn one_letter_is_one_tile() {
    for (text, letters) in [
        ("Cat", &["c", "a", "t"][..]),
        ("முகம்", &["மு", "க", "ம்"]),
        ("E\u{301}te\u{301}", &["é", "t", "é"]),
        ("👨‍👩‍👧‍👦a🇫🇷", &["👨‍👩‍👧‍👦", "a", "🇫🇷"]),
        ("\u{1112}\u{1161}\u{11ab}글", &["한", "글"]),
        ("İß", &["i\u{307}", "ß"]),
    ] {
        assert_eq!(split_letters(text), letters);
    }
}

#[test]
fn different_ways_to_write_a_letter_are_equal() {
    for text in ["te\u{301}é:étÉ", "ΣΟΔΟ:ΟΔΟΣ", "rimzi:İzmir", "מולש:שלום", "uae'l:l’eau"]
    {
        assert_eq!(solve(&Puzzle::parse(text).unwrap(), u64::MAX).par(), Some(1));
    }
}

#[test]
fn seeds_deal_the_same_puzzles_at_each_difficulty() {
    for line in include_str!("../data/difficulty-deals.tsv").lines().skip(1) {
        let [kind, size, difficulty, seed, puzzle] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("five cells in {line}")
        };
        let dealt = deal::by_difficulty(
            crate::words::Lexicon::ENGLISH,
            PuzzleKind::named(kind).unwrap(),
            size.parse().unwrap(),
            deal::Difficulty::named(difficulty).unwrap(),
            &mut Random::new(seed.parse().unwrap()),
        );
        assert_eq!(dealt.unwrap().to_string(), puzzle, "{line}");
    }
}
