//! A pupil's side of a homework: their copy of it, its tries, and the hand-in.

use super::{history, read_backup};
use crate::class::homework::Homework;
use crate::history::homework_progress::HomeworkProgress;
use crate::history::homework_transfer::Transfer;
use crate::history::pupil_homework::PupilHomework;
use crate::history::{Entry, History, StorageError};
use crate::play::Time;
use crate::play::attempt::Attempt;
use crate::play::link::Link;
use crate::play::session::{OpenMode, OpenOptions, SaveSource, Session};

const LINK: &str = "#homework=1:w4p1-n4p2-n5p3:::Week%206:20270106";
const PUZZLES: [&str; 3] = ["word=pots:stop", "numbers=3,1,2,4", "numbers=3,1,5,4,2"];
/// It must open in every later release, so never edit it.
const SAMPLE: &str = include_str!("../../data/backup-homework.txt");

fn homework(link: &str) -> Homework {
    Homework::parse(link).unwrap()
}

fn copy(link: &str, seed: u32, now: Time) -> PupilHomework {
    let puzzles = PUZZLES.map(|text| Link::parse(text).unwrap().puzzle);
    PupilHomework::new(homework(link), seed, puzzles.into(), now).unwrap()
}

fn opened_at(mut copy: PupilHomework, opened: Time) -> PupilHomework {
    copy.opened = opened;
    copy
}

fn begun() -> History {
    history([copy(LINK, 7, 100)])
}

fn work(history: &History) -> HomeworkProgress<'_> {
    history.homework_by_key(&history.find_homework(&homework(LINK), None).unwrap().key()).unwrap()
}

/// Opens a puzzle of the latest pupil.
fn open(history: &History, place: usize, mode: OpenMode, id: u32) -> Session {
    let (work, random) = (work(history), u64::from(id) << 32);
    let options = OpenOptions { mode, homework: Some(work.own.id_prefix()), random, today: 1 };
    let mut session = Session::open(work.link(place), options);
    session.merge_saves(history.saves().cloned().collect(), SaveSource::History);
    session
}

/// A try by the latest pupil, which `time` also gives its id.
fn tried(history: &History, place: usize, moves: &str, time: u32) -> Attempt {
    let mut session = open(history, place, OpenMode::New, time);
    session.play(&session.game().start().parse_moves(moves).unwrap()).unwrap();
    session.saves_to_store(time.into())[0].clone()
}

fn play(history: &mut History, place: usize, moves: &str, time: u32) -> u64 {
    let save = tried(history, place, moves, time);
    history.add(save.clone().into());
    save.id
}

fn handed(history: &History) -> String {
    work(history).hand_in(2000).unwrap().to_string()
}

fn restored<'a>(lines: impl Iterator<Item = &'a str>) -> History {
    history(lines.map(|line| Entry::parse(line).unwrap()))
}

#[test]
fn the_best_try_at_each_puzzle_is_handed_in_finished_or_not() {
    let mut history = begun();
    for (place, moves, time) in [(1, "DDSA", 1), (1, "SA", 2), (1, "D", 3), (2, "AD", 4)] {
        play(&mut history, place, moves, time);
    }
    assert_eq!(handed(&history), "handin=1:3:pots:stop::3-1-2-4::SA:3-1-5-4-2::AD:20270106");
    assert!(!tried(&history, 0, "", 9).link.help);
}

#[test]
fn help_counts_if_it_came_before_the_win() {
    let mut history = begun();
    play(&mut history, 1, "SA", 1);
    let mut helped = tried(&history, 2, "SAD", 2);
    helped.flags.helped_before = true;
    history.add(helped.into());
    for (id, puzzle) in (1..).zip(PUZZLES) {
        let mut note = Attempt::new(&Link::parse(puzzle).unwrap(), id, 1);
        (note.flags.helped, note.flags.discarded) = (true, true);
        history.add(note.into());
    }
    assert_eq!([0, 1, 2].map(|place| work(&history).best(place).helped), [true, false, true]);
}

#[test]
fn a_link_opens_the_unsolved_puzzle_played_last_and_next_goes_round() {
    let mut history = begun();
    assert_eq!(work(&history).puzzle_to_open(None), 0);
    play(&mut history, 2, "A", 1);
    play(&mut history, 1, "SA", 2);
    let work = work(&history);
    assert_eq!([None, Some(1), Some(3)].map(|wanted| work.puzzle_to_open(wanted)), [2, 1, 2]);
    assert_eq!([0, 1, 2].map(|place| work.next_unsolved(place)), [Some(2), Some(2), Some(0)]);
}

#[test]
fn a_puzzle_shows_the_try_under_way_or_else_its_best_win() {
    let mut history = begun();
    let best = play(&mut history, 1, "SA", 1);
    let longer = play(&mut history, 1, "DDSA", 2);
    play(&mut history, 1, "", 3);
    let shown = |history: &History, attempt: Option<u64>| {
        let mode = attempt.map_or(OpenMode::Continue, |id| OpenMode::Bookmark(id.to_string()));
        open(history, 1, mode, 99).attempt().id
    };
    assert_eq!([shown(&history, None), shown(&history, Some(longer))], [best, longer]);
    let under_way = play(&mut history, 1, "D", 4);
    assert_eq!(shown(&history, None), under_way);
    let mut discarded = tried(&history, 1, "D", 4);
    discarded.flags.discarded = true;
    history.add(discarded.into());
    assert_eq!(shown(&history, None), best);
}

#[test]
fn pupils_on_one_device_share_no_tries_even_at_the_same_board() {
    let mut history = begun();
    let first_pupils = play(&mut history, 1, "SA", 1);
    history.add(copy(LINK, 8, 200).into());
    assert!(!work(&history).is_solved(1));
    let in_spanish = homework(&format!("{LINK}&lang=es"));
    assert!(!open(&history, 1, OpenMode::Continue, 2).is_won());
    assert_eq!(history.find_homework(&in_spanish, Some(first_pupils)), Some(&copy(LINK, 7, 100)));
    history.add(opened_at(copy(LINK, 7, 100), 300).into());
    assert!(work(&history).is_solved(1));
    assert_eq!(work(&history).pupils().len(), 2);
}

#[test]
fn copies_of_a_pupils_own_link_merge_alike_in_any_order() {
    let own = LINK.replace(":::", "::3:");
    let mut other_deal = opened_at(copy(&own, 3, 100), 150);
    other_deal.puzzles.reverse();
    let copies = [copy(&own, 1, 100), opened_at(copy(&own, 2, 200), 900), other_deal];
    let lines = copies.each_ref().map(PupilHomework::to_string);
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let history = restored(order.repeat(2).into_iter().map(|index| lines[index].as_str()));
        assert!(history.entries().eq([opened_at(copies[2].clone(), 900).into()]));
    }
}

#[test]
fn a_homework_entry_keeps_any_title_and_letters() {
    let homework = homework("#homework=1:op1:caf%C3%A9::a%7Cb%20%26%3A%D8%B9%25:20270106");
    let puzzle = Link::parse("word=a%7C%C3%A9:%7Ca%C3%A9").unwrap().puzzle;
    let own = PupilHomework::new(homework, 1, vec![puzzle], 5).unwrap();
    assert_eq!(PupilHomework::parse(&own.to_string()), Ok(own));
}

#[test]
fn the_sample_backup_opens_whole_in_any_order() {
    let entries = read_backup(SAMPLE).unwrap();
    assert_eq!(super::history(entries.iter().rev().cloned()).backup(), SAMPLE);
    let history = history(entries);
    assert_eq!(history.backup(), SAMPLE);
    let expected = "handin=1:3:pots:stop::3-1-2-4::SA-helped:3-1-5-4-2::AD:20270106";
    assert_eq!(handed(&history), expected);
}

#[test]
fn a_damaged_homework_entry_refuses_its_backup_by_line() {
    let line = SAMPLE.lines().position(|line| line.starts_with("homework")).unwrap() + 1;
    for (change, refusal) in [
        ("homework 2 9", StorageError::DamagedBackup(line)),
        ("homework 3 ", StorageError::NewerVersion),
    ] {
        assert_eq!(read_backup(&SAMPLE.replacen("homework 2 ", change, 1)), Err(refusal));
    }
}

#[test]
fn pupils_keep_their_numbers_when_the_clock_is_set_back() {
    let mut history = begun();
    let puzzles = copy(LINK, 7, 0).puzzles;
    let second = history.new_homework(homework(LINK), 8, puzzles, 5).unwrap();
    history.add(second.clone().into());
    assert_eq!(work(&history).pupils(), [&copy(LINK, 7, 100), &second]);
    assert_eq!(*work(&history).own, second);
}

#[test]
fn a_try_is_known_to_belong_to_its_homework() {
    let history = begun();
    let mut save = tried(&history, 2, "A", 1);
    assert_eq!(history.homework_of(&save), Some((&copy(LINK, 7, 100), 2)));
    save.id = 1;
    assert_eq!(history.homework_of(&save), None);
}

/// Opens a link from Continue on another device, and returns how many attempts it added.
fn transfer(from: &History, to: &mut History) -> usize {
    let link =
        Transfer { homework: work(from).own.link(), hand_in: work(from).hand_in(2000).unwrap() };
    let transfer = Transfer::parse(&format!("#{link}")).unwrap().unwrap();
    let copy = transfer.copy_in(to, 500).unwrap();
    let key = copy.key();
    to.add(copy.into());
    let attempts = transfer.new_attempts(&to.homework_by_key(&key).unwrap(), 500, 1);
    attempts.into_iter().filter_map(|attempt| to.add(attempt.into())).count()
}

#[test]
fn work_goes_on_on_another_device_and_back() {
    let (mut school, mut home) = (begun(), History::default());
    play(&mut school, 1, "DDSA", 1);
    play(&mut school, 2, "S", 2);
    assert_eq!((transfer(&school, &mut home), transfer(&school, &mut home)), (2, 0));
    assert_eq!(handed(&home), handed(&school));
    assert_eq!(open(&home, 2, OpenMode::Continue, 9).game().played().len(), 1);

    play(&mut home, 1, "SA", 600);
    assert_eq!(transfer(&home, &mut school), 1);
    assert_eq!((handed(&school), school.all_homework().len()), (handed(&home), 1));
    assert!(Transfer::parse(&format!("{LINK}&handin=1:1:3-1-2-4::SA:20270106")).is_err());
}

#[test]
fn the_latest_destination_is_stored_and_makes_no_other_homework() {
    let mut history = history([copy(&format!("{LINK}&to=old%40example.org"), 7, 100)]);
    play(&mut history, 1, "SA", 1);
    let before = handed(&history);
    for (to, time) in [("&to=new%40example.org", 200), ("", 300)] {
        let destination = homework(&format!("{LINK}{to}")).destination().cloned();
        let entry = work(&history).opened_at(time, destination).to_string();
        history.add(Entry::parse(&entry).unwrap());
        assert_eq!(work(&history).own.destination.as_ref().unwrap().label(), "new@example.org");
    }
    assert_eq!((handed(&history), history.all_homework().len()), (before, 1));
}
