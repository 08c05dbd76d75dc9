//! Wins, the statistics that follow from them, and the first release's backup.

use super::{history, read_backup, wins};
use crate::PuzzleKind::{self, Numbers, Word};
use crate::history::backup::check_size;
use crate::history::line::is_newer;
use crate::history::stats::{Group, Streaks, Totals};
use crate::history::win::{Subject, Win};
use crate::history::{Entry, StorageError};
use crate::play::stars;

/// Written by format version 1. It must open in every later release, so never edit it.
const SAMPLE: &str = include_str!("../../data/backup-v1.txt");

fn daily(kind: PuzzleKind, day: i32, started: i32, finished: u64) -> Win {
    let subject = Subject::Daily(kind, day);
    Win { finished, attempt: finished, subject, started, moves: 9, helped: false, par: Some(5) }
}

#[test]
fn the_version_one_sample_opens_whole() {
    let entries = read_backup(SAMPLE).unwrap();
    let history = history(entries.clone());
    let totals = Totals { wins: 6, helped: 1, over_par: [2, 1, 1, 0, 0], unproved: 1 };
    assert_eq!(history.wins().totals()[&Group::All], totals);
    assert_eq!(history.wins().streaks(355), Streaks { current: 2, best: 2 });
    assert_eq!((history.wins().stars("n01"), history.wins().stars("w04")), (3, 2));

    let [results @ .., Entry::Attempt(numbers), Entry::Attempt(word)] = &entries[..] else {
        panic!("two games")
    };
    assert_eq!(numbers.game().position().to_string(), "1 2 5 4 3");
    assert!(numbers.game().can_redo() && !numbers.link.help);
    assert!(word.flags.helped && word.flags.revealed && word.link.hidden);
    let mut restarted = word.game().clone();
    assert!(restarted.played().is_empty() && restarted.undo() && restarted.played().len() == 1);
    assert!(results.iter().map(Entry::to_string).eq(SAMPLE.lines().skip(1).take(6)));
}

#[test]
fn a_backup_survives_an_editor() {
    let whole = read_backup(SAMPLE).unwrap();
    assert_eq!(read_backup(&SAMPLE.replace('\n', "\r")).unwrap(), whole);
    let edited = format!("\u{feff}\r\n{}", SAMPLE.replace(' ', " \t").replace('\n', " \r\n\r\n"));
    assert_eq!(read_backup(edited.trim_end()).unwrap(), whole);
}

#[test]
fn a_wrong_damaged_or_newer_backup_is_refused_with_the_reason() {
    let second_line = SAMPLE.lines().nth(1).unwrap();
    for (text, error) in [
        (String::new(), StorageError::NotABackup),
        ("{\"wins\": []}".into(), StorageError::NotABackup),
        (SAMPLE.replace("backup 1", "backup 3"), StorageError::NewerVersion),
        (SAMPLE.replace("win 1 ", "win 2 "), StorageError::NewerVersion),
        (SAMPLE.replace("level:n01 1", "level:n01 2"), StorageError::DamagedBackup(2)),
        (SAMPLE.replace(second_line, ""), StorageError::IncompleteBackup),
    ] {
        assert_eq!(read_backup(&text), Err(error));
    }
    assert!((0..SAMPLE.len() - 1).all(|cut| read_backup(&SAMPLE[..cut]).is_err()));
    assert_eq!(
        [50 << 20, (50 << 20) + 1].map(check_size),
        [Ok(()), Err(StorageError::BackupTooLarge)]
    );
    assert!(is_newer("game 2 anything") && !is_newer(second_line) && !is_newer("game"));
}

#[test]
fn stars_follow_par_and_help() {
    let stars = |moves, helped| stars(moves, Some(5), helped);
    assert_eq!([stars(5, false), stars(5, true), stars(7, false), stars(8, false)], [3, 2, 2, 1]);
}

#[test]
fn a_streak_needs_either_daily_started_on_its_day() {
    let helped = Win { helped: true, ..daily(Word, 6, 6, 6) };
    let late = daily(Numbers, 4, 5, 4);
    let early = (1..=3).map(|day| daily(Numbers, day, day, day as u64));
    let wins = wins(early.chain([late, daily(Numbers, 5, 5, 5), helped]));
    let streaks = [6, 7, 8].map(|today| wins.streaks(today).current);
    assert_eq!((streaks, wins.streaks(8).best), ([2, 2, 0], 3));
}

#[test]
fn a_daily_counts_once_by_the_best_of_its_first_three_wins() {
    let tries = [9, 7, 8, 5].into_iter().zip(10..);
    let wins = wins(tries.map(|(moves, finished)| Win { moves, ..daily(Word, 3, 3, finished) }));
    let all = &wins.totals()[&Group::All];
    assert_eq!((all.wins, all.over_par), (1, [0, 1, 0, 0, 0]));
}
