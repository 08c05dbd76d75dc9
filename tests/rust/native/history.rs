//! Saves, merging and statistics.

use super::{history, puzzle, read_backup};
use crate::history::games::Status;
use crate::history::stats::Group;
use crate::history::{Entry, History, StorageError};
use crate::numbers::Reversal;
use crate::play::action::Action;
use crate::play::attempt::{Attempt, Clock};
use crate::play::calendar;
use crate::play::link::Link;
use crate::{Move, PuzzleKind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeMap;

const BACKUP_V1: &str = include_str!("../../data/backup-v1.txt");
/// Written by version 2. It must open in every later release, so never edit it.
const BACKUP_V2: &str = include_str!("../../data/backup-v2.txt");

fn action(key: char) -> Action {
    match key {
        'u' => Action::Undo,
        'r' => Action::Redo,
        'x' => Action::Restart,
        _ => Action::Play(Move::Numbers(Reversal::parse_all(&key.to_string()).unwrap()[0])),
    }
}

/// A save after these moves, with u, r and x for undo, redo and restart.
fn save_of(link: &str, id: u64, updated: u64, keys: &str) -> Attempt {
    let mut save = Attempt::new(&Link::parse(link).unwrap(), id, 1);
    keys.chars().for_each(|key| _ = save.is_won() || save.act(action(key)).unwrap());
    save.updated = updated;
    save
}

fn save(id: u64, updated: u64, keys: &str) -> Attempt {
    save_of("numbers=3,1,2,4", id, updated, keys)
}

fn standings(history: &History) -> Vec<(Status, usize)> {
    history.games().iter().map(|game| (game.status, game.moves)).collect()
}

#[test]
fn a_save_that_extends_another_replaces_it_and_diverging_saves_both_stay() {
    let extended = history([save(1, 9, "AD"), save(1, 5, "ADuSAD")]);
    assert_eq!(standings(&extended), [(Status::Unfinished, 4)]);
    let diverged = history([save(1, 5, "ADADADADADADA"), save(1, 9, "ASD")]);
    assert_eq!(standings(&diverged), [(Status::Unfinished, 3), (Status::Unfinished, 13)]);
}

#[test]
fn a_won_game_stays_won() {
    assert_eq!(standings(&history([save(1, 5, "SA"), save(1, 9, "S")])), [(Status::Won, 2)]);
    let diverged = history([save(1, 5, "SA"), save(1, 9, "D")]);
    assert_eq!(standings(&diverged), [(Status::Left, 1), (Status::Won, 2)]);
}

#[test]
fn a_discard_outlasts_every_earlier_copy_of_the_game() {
    let old = read_backup(BACKUP_V1).unwrap();
    let Entry::Attempt(mut discarded) = old[6].clone() else { panic!("a game") };
    discarded.flags.discarded = true;
    let merged = history([old.clone(), vec![Entry::Attempt(discarded)], old].concat());
    let reimported = history(read_backup(&merged.backup()).unwrap());
    assert_eq!(reimported.games().iter().filter(|game| game.save.is_some()).count(), 1);
}

#[test]
fn a_daily_keeps_its_day_whichever_attempt_wins_it() {
    let daily = "numbers=3,1,2,4&daily=1";
    let mut late_win = save_of(daily, 2, 9, "SA");
    late_win.started = 2;
    assert_eq!(history([late_win.clone()]).wins().streaks(2).current, 0);
    assert_eq!(history([late_win, save_of(daily, 1, 5, "AD")]).wins().streaks(2).current, 1);
}

#[test]
fn the_released_storage_opens_whole() {
    let stored: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../data/local-storage-v1.json")).unwrap();
    let texts: Vec<&String> = stored.values().filter(|text| !text.starts_with('{')).collect();
    let history = history(texts.iter().map(|text| Entry::parse(text).unwrap()));
    let describe = |save: &Attempt| {
        let [played, all] = [save.game().played(), save.game().history()].map(Move::write_all);
        format!("{} {played}/{all} {}", save.link, save.flags.helped)
    };
    assert_eq!(
        history.saves().map(describe).collect::<Vec<_>>(),
        [
            "word=wodniw:window&level=w03 swap 1 2, insert 2 5/swap 1 2, insert 2 5 false",
            "numbers=3,2,1,4&level=n01 A/A false",
            "numbers=3,1,2,4&level=n04 SA/SA true",
            "word=tenalp:planet reverse 1 6/reverse 1 6 false",
            "numbers=4,1,2,5,3&help=off SA/SAS false"
        ]
    );
    let games = history.games();
    assert_eq!(games.len(), 5);
    assert!(games.iter().all(|game| !game.is_first_try()));
    let won: Vec<_> = games.iter().filter(|game| game.status == Status::Won).collect();
    assert_eq!(won.iter().map(|game| game.par).collect::<Vec<_>>(), [Some(1), Some(2), Some(1)]);
    assert_eq!((history.wins().totals()[&Group::All].wins, history.wins().stars("n04")), (3, 2));
}

#[test]
fn both_sample_backups_open_whole() {
    let old = history(read_backup(BACKUP_V1).unwrap());
    assert_eq!((old.games().len(), old.wins().streaks(355).current), (8, 2));
    let new = history(read_backup(BACKUP_V2).unwrap());
    assert_eq!(new.backup(), BACKUP_V2);
    assert_eq!(new.saves().flat_map(Attempt::time).collect::<Vec<_>>(), [4500]);
    for newer in
        [BACKUP_V2.replace("backup 2", "backup 3"), BACKUP_V2.replace("attempt 1", "attempt 4")]
    {
        assert_eq!(read_backup(&newer), Err(StorageError::NewerVersion));
    }
}

#[test]
fn each_group_adds_up_and_the_levels_stand_apart() {
    let mut saves = vec![save(1, 1, "SA"), save(2, 2, "ASAS"), save(3, 3, "SA"), save(4, 4, "SA")];
    (saves[0].proved_par, saves[1].proved_par) = (Some(2), Some(2));
    saves[2].flags.helped = true;
    saves.push(save_of("numbers=3,1,2,4&level=n04", 5, 5, "SA"));
    let groups = history(saves).wins().totals();
    let names: Vec<Group> = groups.keys().copied().collect();
    assert_eq!(names, [Group::All, Group::Size(PuzzleKind::Numbers, 4), Group::Levels]);
    let all = &groups[&Group::All];
    assert_eq!((all.wins, all.over_par, all.helped, all.unproved), (5, [2, 1, 0, 0, 0], 1, 1));
}

#[test]
fn the_csv_keeps_words_as_text_and_hides_a_hidden_goal() {
    let link = Link::new(puzzle("=ba:ab=")).unwrap();
    let mut formula = Attempt::new(&link, 7, 355);
    formula.act(Action::Play(link.puzzle.parse_moves("swap 1 3").unwrap()[0])).unwrap();
    let mut hidden = Attempt::new(&crate::tests::daily(PuzzleKind::Word, 1).unwrap(), 8, 1);
    hidden.act(formula.actions()[0].clone()).unwrap();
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
fn any_save() -> impl Strategy<Value = Attempt> {
    (0..2_u64, 0..3_u64, "[SAAurx]{0,5}", 0..16_u8).prop_map(|(id, updated, keys, marks)| {
        let mut save = save(id, updated, &keys);
        save.flags.helped = marks % 4 == 1;
        save.flags.discarded = marks == 2 && !save.is_won();
        save.link.help = marks != 3;
        save.proved_par = (marks > 8 && save.is_won()).then_some(2);
        save.clock = if id == 1 { Clock::Started(0) } else { Clock::Off };
        save
    })
}

fn new_moves(save: &Attempt) -> Vec<Action> {
    save.actions().iter().filter(|action| action.is_choice()).cloned().collect()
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
        let backup = read_backup(&history(there.to_vec()).backup()).unwrap();
        let through_a_backup = history(history(here.to_vec()).entries().chain(backup));
        prop_assert_eq!(through_a_backup.backup(), merged.backup());
        prop_assert_eq!(through_a_backup.wins(), merged.wins());

        for save in &saves {
            let holds_it = |kept: &Attempt| {
                kept.id == save.id
                    && new_moves(kept).starts_with(&new_moves(save))
                    && kept.flags.helped >= save.flags.helped
                    && kept.flags.discarded >= save.flags.discarded
                    && kept.link.help <= save.link.help
                    && (!save.is_won() || (kept.game(), kept.flags) == (save.game(), save.flags))
            };
            prop_assert!(merged.saves().any(holds_it), "lost {save}");
        }
        for (index, kept) in merged.saves().enumerate() {
            let is_double = |other: &Attempt| {
                (other.id, other.flags, other.link.help) == (kept.id, kept.flags, kept.link.help)
                    && (other.actions().starts_with(kept.actions())
                        || kept.actions().starts_with(other.actions()))
                    && new_moves(kept).len().max(new_moves(other).len()) > 0
            };
            prop_assert!(!merged.saves().skip(index + 1).any(is_double), "doubled {kept}");
        }
    }

    #[test]
    fn a_save_reads_back(save in any_save()) {
        prop_assert_eq!(Attempt::parse(&save.to_string()), Ok(save));
    }
}
