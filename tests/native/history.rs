//! Saves, merging and statistics.

use crate::puzzle;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use reverse_puzzle::numbers::Reversal;
use reverse_puzzle::play::{Action, Clock, Save};
use reverse_puzzle::record::{Entry, Group, History, OldGame, Standing, Times, read_archive};
use reverse_puzzle::words::split_letters;
use reverse_puzzle::{Error, Link, Move, PuzzleKind, calendar};
use std::collections::BTreeMap;

const BACKUP_V1: &str = include_str!("../data/backup-v1.txt");
/// Written by version 2. It must open in every later release, so never edit it.
const BACKUP_V2: &str = include_str!("../data/backup-v2.txt");

fn history(entries: impl IntoIterator<Item = impl Into<Entry>>) -> History {
    let mut history = History::default();
    entries.into_iter().for_each(|entry| _ = history.add(entry.into()));
    history
}

fn action(key: char) -> Action {
    match key {
        'u' => Action::Undo,
        'r' => Action::Redo,
        'x' => Action::Restart,
        _ => Action::Play(Move::Numbers(Reversal::parse_all(&key.to_string()).unwrap()[0])),
    }
}

/// A save after these moves, with u, r and x for undo, redo and restart.
fn save_of(link: &str, id: u64, updated: u64, keys: &str) -> Save {
    let mut save = Save::new(&Link::parse(link, split_letters).unwrap(), id, 1);
    keys.chars().for_each(|key| _ = save.is_won() || save.act(action(key)).unwrap());
    save.updated = updated;
    save
}

fn save(id: u64, updated: u64, keys: &str) -> Save {
    save_of("numbers=3,1,2,4", id, updated, keys)
}

fn standings(history: &History) -> Vec<(Standing, usize)> {
    history.games().iter().map(|game| (game.standing, game.moves)).collect()
}

#[test]
fn a_save_that_extends_another_replaces_it_and_diverging_saves_both_stay() {
    let extended = history([save(1, 9, "AD"), save(1, 5, "ADuSAD")]);
    assert_eq!(standings(&extended), [(Standing::Unfinished, 4)]);
    let diverged = history([save(1, 5, "ADADADADADADA"), save(1, 9, "ASD")]);
    assert_eq!(standings(&diverged), [(Standing::Unfinished, 3), (Standing::Unfinished, 13)]);
}

#[test]
fn a_won_game_stays_won() {
    assert_eq!(standings(&history([save(1, 5, "SA"), save(1, 9, "S")])), [(Standing::Won, 2)]);
    let diverged = history([save(1, 5, "SA"), save(1, 9, "D")]);
    assert_eq!(standings(&diverged), [(Standing::Overtaken, 1), (Standing::Won, 2)]);
}

#[test]
fn a_discard_outlasts_every_earlier_copy_of_the_game() {
    let old = read_archive(BACKUP_V1, split_letters).unwrap();
    let Entry::Save(mut discarded) = old[6].clone() else { panic!("a game") };
    discarded.marks.discarded = true;
    let merged = history([old.clone(), vec![Entry::Save(discarded)], old].concat());
    let reimported = history(read_archive(&merged.archive(), split_letters).unwrap());
    assert_eq!(reimported.games().iter().filter(|game| game.save.is_some()).count(), 1);
}

#[test]
fn a_daily_keeps_its_day_whichever_attempt_wins_it() {
    let daily = "numbers=3,1,2,4&daily=1";
    let mut late_win = save_of(daily, 2, 9, "SA");
    late_win.started = 2;
    assert_eq!(history([late_win.clone()]).wins().stats(2).streak, 0);
    assert_eq!(history([late_win, save_of(daily, 1, 5, "AD")]).wins().stats(2).streak, 1);
}

#[test]
fn the_released_storage_opens_whole() {
    let stored: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../data/local-storage-v1.json")).unwrap();
    let texts: Vec<&String> = stored.values().filter(|text| !text.starts_with('{')).collect();
    let history = history(texts.iter().map(|text| Entry::parse(text, split_letters).unwrap()));
    for old in texts.iter().flat_map(|text| OldGame::parse(text, split_letters)) {
        let new = history.saves().find(|save| save.id == old.id).unwrap();
        assert_eq!((new.game(), &new.link, new.marks.helped), (&old.game, &old.link, old.helped));
    }
    let games = history.games();
    assert_eq!(games.len(), 5);
    assert!(games.iter().all(|game| !game.is_first_try()));
    let won: Vec<_> = games.iter().filter(|game| game.standing == Standing::Won).collect();
    assert_eq!(won.iter().map(|game| game.par).collect::<Vec<_>>(), [Some(1), Some(2), Some(1)]);
    assert_eq!((history.wins().stats(355).wins, history.wins().stars("n04")), (3, 2));
}

#[test]
fn both_sample_backups_open_whole() {
    let old = history(read_archive(BACKUP_V1, split_letters).unwrap());
    assert_eq!((old.games().len(), old.wins().stats(355).streak), (8, 2));
    let new = history(read_archive(BACKUP_V2, split_letters).unwrap());
    assert_eq!(new.archive(), BACKUP_V2);
    assert_eq!(new.times()[&4].best(), Some(4500));
    for newer in
        [BACKUP_V2.replace("backup 2", "backup 3"), BACKUP_V2.replace("attempt 1", "attempt 3")]
    {
        assert_eq!(read_archive(&newer, split_letters), Err(Error::NewerVersion));
    }
}

#[test]
fn each_group_adds_up_and_the_levels_stand_apart() {
    let mut saves = vec![save(1, 1, "SA"), save(2, 2, "ASAS"), save(3, 3, "SA"), save(4, 4, "SA")];
    (saves[0].proved_par, saves[1].proved_par) = (Some(2), Some(2));
    saves[2].marks.helped = true;
    saves.push(save_of("numbers=3,1,2,4&level=n04", 5, 5, "SA"));
    let groups = history(saves).progress();
    let names: Vec<Group> = groups.iter().map(|group| group.0).collect();
    assert_eq!(names, [Group::All, Group::Size(PuzzleKind::Numbers, 4), Group::Levels]);
    let all = &groups[0].1;
    assert_eq!((all.wins, all.over_par, all.helped, all.unproved), (5, [2, 1, 0, 0, 0], 1, 1));
    assert_eq!(all.trend.iter().map(|point| point.percent_over).collect::<Vec<_>>(), [0, 100]);
}

#[test]
fn an_average_drops_the_best_and_the_worst() {
    let times = Times(vec![1, 900, 20, 30, 10, 70]);
    assert_eq!(
        (times.best(), times.average_of(5), times.average_of(12)),
        (Some(1), Some(40), None)
    );
}

#[test]
fn the_csv_keeps_words_as_text_and_hides_a_hidden_goal() {
    let link = Link::new(puzzle("=ba:ab=")).unwrap();
    let mut formula = Save::new(&link, 7, 355);
    formula.act(Action::Play(link.puzzle.parse_moves("swap 1 3").unwrap()[0])).unwrap();
    let mut hidden = Save::new(&Link::daily(PuzzleKind::Word, 1).unwrap(), 8, 1);
    hidden.act(formula.actions()[0]).unwrap();
    let csv = history([formula, hidden]).csv();
    assert!(csv.contains("#7,2026-12-25,word 3,'=ba:ab=,won,1,,yes,no,0,yes,,swap 1 3\n"), "{csv}");
    assert!(csv.contains("worfn") && !csv.contains("frown"));
}

#[test]
fn a_day_has_the_date_that_it_came_from() {
    for day in (-5000..40_000).step_by(7) {
        let (year, month, date) = calendar::date(day).unwrap();
        assert_eq!(calendar::day_number(year, month, date), Some(day));
    }
    assert_eq!([i32::MIN, i32::MAX].map(calendar::date), [None, None]);
}

/// Few ids, moves and times, so that saves often extend one another, diverge and tie.
fn any_save() -> impl Strategy<Value = Save> {
    (0..2_u64, 0..3_u64, "[SAAurx]{0,5}", 0..16_u8).prop_map(|(id, updated, keys, marks)| {
        let mut save = save(id, updated, &keys);
        save.marks.helped = marks % 4 == 1;
        save.marks.discarded = marks == 2 && !save.is_won();
        save.link.help = marks != 3;
        save.proved_par = (marks > 8 && save.is_won()).then_some(2);
        save.clock = if id == 1 { Clock::Started(0) } else { Clock::Off };
        save
    })
}

fn new_moves(save: &Save) -> Vec<Action> {
    save.actions().iter().copied().filter(|action| matches!(action, Action::Play(_))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn merging_in_any_order_any_number_of_times_loses_and_doubles_nothing(
        (saves, shuffled) in vec(any_save(), 0..12).prop_flat_map(|saves| {
            (Just(saves.clone()), Just([saves.clone(), saves].concat()).prop_shuffle())
        }),
        split in 0..24_usize,
    ) {
        let merged = history(saves.clone());
        let (here, there) = shuffled.split_at(split.min(shuffled.len()));
        let backup = read_archive(&history(there.to_vec()).archive(), split_letters)?;
        let through_a_backup = history(history(here.to_vec()).entries().chain(backup));
        prop_assert_eq!(&through_a_backup, &merged);
        prop_assert_eq!(through_a_backup.wins(), merged.wins());

        for save in &saves {
            let holds_it = |kept: &Save| {
                kept.id == save.id
                    && new_moves(kept).starts_with(&new_moves(save))
                    && kept.marks.helped >= save.marks.helped
                    && kept.marks.discarded >= save.marks.discarded
                    && kept.link.help <= save.link.help
                    && (!save.is_won() || (kept.game(), kept.marks) == (save.game(), save.marks))
            };
            prop_assert!(merged.saves().any(holds_it), "lost {save}");
        }
        for (index, kept) in merged.saves().enumerate() {
            let is_double = |other: &Save| {
                (other.id, other.marks, other.link.help) == (kept.id, kept.marks, kept.link.help)
                    && (other.actions().starts_with(kept.actions())
                        || kept.actions().starts_with(other.actions()))
                    && new_moves(kept).len().max(new_moves(other).len()) > 0
            };
            prop_assert!(!merged.saves().skip(index + 1).any(is_double), "doubled {kept}");
        }
    }

    #[test]
    fn a_save_reads_back(save in any_save()) {
        prop_assert_eq!(Save::parse(&save.to_string(), split_letters)?, save);
    }
}
