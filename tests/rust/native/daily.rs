use crate::play::calendar::{day_number, weekday};
use crate::tests::native::{proved_par, rows};
use crate::{Error, PuzzleKind, play::daily};
use std::collections::HashSet;

const SCHEDULE: &str = include_str!("../../../data/daily-words.txt");

/// Only replacing an offensive word may change a line of dailies.tsv.
#[test]
fn no_days_puzzle_has_changed() {
    for row in rows(include_str!("../../data/dailies.tsv")) {
        let day = row[0].parse().unwrap();
        let dealt = PuzzleKind::ALL.map(|kind| {
            crate::tests::daily(kind, day).map(|link| link.puzzle).unwrap().to_string()
        });
        assert_eq!(dealt, row[1..], "day {day}");
    }
}

#[test]
fn every_day_has_its_par_and_the_game_outlasts_the_schedule() {
    let scheduled = SCHEDULE.split_whitespace().count() as i32;
    for day in (1..=scheduled + 100).chain([i32::MAX]) {
        for kind in PuzzleKind::ALL {
            let puzzle = crate::tests::daily(kind, day)
                .map(|link| link.puzzle)
                .unwrap_or_else(|_| panic!("no {kind:?} on day {day}"));
            assert_eq!(proved_par(&puzzle), daily::par(kind, day));
            assert!(crate::words::Lexicon::ENGLISH.is_suitable(&puzzle.tiles().concat()));
        }
    }
    assert_eq!(
        crate::tests::daily(PuzzleKind::Word, 0).map(|link| link.puzzle),
        Err(Error::NoSuchDay)
    );
}

#[test]
fn the_week_runs_from_gentle_to_hard() {
    for kind in PuzzleKind::ALL {
        let week: Vec<_> = (1..=7).map(|day| daily::par(kind, day)).collect();
        assert!(week.is_sorted() && week[6] >= 4 * week[0]);
    }
}

#[test]
fn the_schedule_has_listed_words_and_no_repeat_for_five_years() {
    let (words, listed): (Vec<_>, HashSet<_>) =
        (SCHEDULE.split_whitespace().collect(), crate::words::Lexicon::ENGLISH.words().collect());
    assert!(words.len() >= 5 * 366 && words.iter().all(|word| listed.contains(word)));
    assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len());
}

#[test]
fn each_date_is_one_day_after_the_last() {
    let dates = (2024..=2104).flat_map(|year| {
        (0..=13).flat_map(move |month| (0..=32).map(move |day| (year, month, day)))
    });
    let days: Vec<_> =
        dates.filter_map(|(year, month, day)| day_number(year, month, day)).collect();
    assert!(days.windows(2).all(|pair| pair[0] + 1 == pair[1]));
    assert_eq!(days.len(), 81 * 365 + 20);
    assert_eq!(day_number(2026, 1, 5), Some(1));
    assert_eq!(day_number(2100, 2, 29), None);
    assert_eq!(day_number(2027, 3, 14).map(weekday), Some(6));
}
