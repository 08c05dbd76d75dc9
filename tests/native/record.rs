use crate::{game, record};
use reverse_puzzle::PuzzleKind::{self, Numbers, Word};
use reverse_puzzle::record::{Backup, OldGame, Stats, Subject, Win, is_newer};
use reverse_puzzle::words::split_letters;
use reverse_puzzle::{Error, Link};

/// Written by format version 1. It must open in every later release, so never edit it.
const SAMPLE: &str = include_str!("../data/backup-v1.txt");

fn daily(kind: PuzzleKind, day: i32, started: i32, finished: u64) -> Win {
    let subject = Subject::Daily(kind, day);
    Win { finished, attempt: finished, subject, started, moves: 9, helped: false, par: Some(5) }
}

#[test]
fn the_version_one_sample_opens_whole() {
    let backup = Backup::parse(SAMPLE, split_letters).unwrap();
    let record = record(backup.wins.clone());
    let stats = Stats { wins: 6, helped: 1, over_par: [2, 1, 1, 0, 0], streak: 2, best_streak: 2 };
    assert_eq!(record.stats(355), stats);
    assert_eq!((record.stars("n01"), record.stars("w04")), (3, 2));

    let [numbers, word] = &backup.games[..] else { panic!("two games") };
    assert_eq!(numbers.game.position().to_string(), "1 2 5 4 3");
    assert!(numbers.game.can_redo() && !numbers.link.help);
    assert!(
        word.helped && word.revealed && word.link.hidden && word.game.restarted_from() == Some(1)
    );
    assert_eq!(backup.to_string(), SAMPLE);
}

#[test]
fn a_backup_survives_an_editor() {
    let with_bare_returns = Backup::parse(&SAMPLE.replace('\n', "\r"), split_letters);
    assert_eq!(with_bare_returns.unwrap().to_string(), SAMPLE);
    let edited = format!("\u{feff}\r\n{}", SAMPLE.replace(' ', " \t").replace('\n', " \r\n\r\n"));
    assert_eq!(Backup::parse(edited.trim_end(), split_letters).unwrap().to_string(), SAMPLE);
}

#[test]
fn a_wrong_damaged_or_newer_backup_is_refused_with_the_reason() {
    let second_line = SAMPLE.lines().nth(1).unwrap();
    for (text, error) in [
        (String::new(), Error::NotABackup),
        ("{\"wins\": []}".into(), Error::NotABackup),
        (SAMPLE.replace("backup 1", "backup 2"), Error::NewerVersion),
        (SAMPLE.replace("win 1 ", "win 2 "), Error::NewerVersion),
        (SAMPLE.replace("level:n01 1", "level:n01 2"), Error::DamagedBackup(2)),
        (SAMPLE.replace(second_line, ""), Error::IncompleteBackup),
    ] {
        assert_eq!(Backup::parse(&text, split_letters), Err(error));
    }
    assert!((0..SAMPLE.len() - 1).all(|cut| Backup::parse(&SAMPLE[..cut], split_letters).is_err()));
    let huge = Backup::parse(&" ".repeat((10 << 20) + 1), split_letters);
    assert!(huge.unwrap_err().to_string().contains("10 MB"));
    assert!(is_newer("game 2 anything") && !is_newer(second_line) && !is_newer("game"));
}

#[test]
fn stars_follow_par_and_help() {
    let stars = |moves, helped| Win { moves, helped, ..daily(Word, 1, 1, 1) }.stars();
    assert_eq!([stars(5, false), stars(5, true), stars(7, false), stars(8, false)], [3, 2, 2, 1]);
}

#[test]
fn a_streak_needs_either_daily_started_on_its_day() {
    let helped = Win { helped: true, ..daily(Word, 6, 6, 6) };
    let late = daily(Numbers, 4, 5, 4);
    let early = (1..=3).map(|day| daily(Numbers, day, day, day as u64));
    let record = record(early.chain([late, daily(Numbers, 5, 5, 5), helped]));
    let streaks = [6, 7, 8].map(|today| record.stats(today).streak);
    assert_eq!((streaks, record.stats(8).best_streak), ([2, 2, 0], 3));
}

#[test]
fn a_daily_counts_once_by_its_earliest_win() {
    let record = record([Win { moves: 5, ..daily(Word, 3, 3, 20) }, daily(Word, 3, 3, 10)]);
    assert_eq!(record.earliest(&Subject::Daily(Word, 3)).unwrap().moves, 9);
    assert_eq!((record.stats(3).wins, record.stats(3).over_par), (1, [0, 0, 1, 0, 0]));
}

fn attempt(id: u64, updated: u64, moves: &str) -> OldGame {
    let game = game("3 1 2 4", moves);
    OldGame {
        updated,
        game: game.clone(),
        ..OldGame::new(Link::new(game.start().clone()).unwrap(), id, 1)
    }
}

#[test]
fn an_import_never_costs_a_game_in_progress_or_forgets_help() {
    assert_eq!(attempt(1, 5, "A").merge(attempt(2, 9, "DS")), attempt(1, 5, "A"));
    assert_eq!(attempt(1, 5, "").merge(attempt(2, 1, "DS")), attempt(2, 1, "DS"));
    let merged = OldGame { helped: true, ..attempt(1, 5, "A") }.merge(attempt(1, 9, "AS"));
    assert_eq!(merged, OldGame { helped: true, ..attempt(1, 9, "AS") });

    let record = record(attempt(1, 9, "SA").win(Some(2)));
    assert!(
        record.has_won_since(&attempt(1, 5, "S")) && !record.has_won_since(&attempt(12, 5, "S"))
    );
}
