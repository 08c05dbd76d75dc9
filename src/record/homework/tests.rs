use super::*;
use crate::error::Error;
use crate::play::link::Link;
use crate::play::{Action, Time};
use crate::record::archive::ArchiveReader;
use crate::record::stored::Stored;
use crate::words::split_letters;

const LINK: &str = "#homework=1:w4p1-n4p2-n5p3:::Week%206:20270106";
const PUZZLES: [&str; 3] = ["word=pots:stop", "numbers=3,1,2,4", "numbers=3,1,5,4,2"];
/// It must open in every later release, so never edit it.
const SAMPLE: &str = include_str!("../../../tests/data/backup-homework.txt");

fn homework(link: &str) -> Homework {
    Homework::parse(link, split_letters).unwrap()
}

fn workbook(link: &str, seed: u32, now: Time) -> Workbook {
    let puzzles = PUZZLES.map(|text| Link::parse(text, split_letters).unwrap());
    Workbook::new(homework(link), seed, puzzles.into(), now).unwrap()
}

fn begun() -> History {
    let mut history = History::default();
    history.add_workbook(workbook(LINK, 7, 100));
    history
}

fn work(history: &History) -> Work<'_> {
    history.work_on(&homework(LINK), None).unwrap()
}

/// A try by the latest pupil, which `time` also gives its id.
fn tried(history: &History, place: usize, moves: &str, time: u32) -> Save {
    let mut save = work(history).fresh(place, time, 1);
    for step in save.link.puzzle.parse_moves(moves).unwrap() {
        save.act(Action::Play(step)).unwrap();
    }
    save.updated = time.into();
    save
}

fn play(history: &mut History, place: usize, moves: &str, time: u32) -> u64 {
    let save = tried(history, place, moves, time);
    history.add(save.clone().into());
    save.id
}

fn handed(history: &History) -> String {
    work(history).hand_in().unwrap().to_string()
}

fn restored<'a>(lines: impl Iterator<Item = &'a str>) -> History {
    let mut history = History::default();
    for line in lines {
        match Stored::parse(line, split_letters).unwrap() {
            Stored::Entry(entry) => _ = history.add(entry),
            Stored::Workbook(workbook) => _ = history.add_workbook(workbook),
        }
    }
    history
}

#[test]
fn the_best_try_at_each_puzzle_is_handed_in_finished_or_not() {
    let mut history = begun();
    for (place, moves, time) in [(1, "DDSA", 1), (1, "SA", 2), (1, "D", 3), (2, "AD", 4)] {
        play(&mut history, place, moves, time);
    }
    assert_eq!(handed(&history), "handin=1:3:pots:stop::3-1-2-4::SA:3-1-5-4-2::AD:20270106");
    assert!(!work(&history).fresh(0, 1, 1).link.help);
}

#[test]
fn help_counts_if_it_came_before_the_win() {
    let mut history = begun();
    play(&mut history, 1, "SA", 1);
    let mut helped = tried(&history, 2, "SAD", 2);
    helped.notes.helped_before = true;
    history.add(helped.into());
    for (id, puzzle) in (1..).zip(PUZZLES) {
        let mut note = Save::new(&Link::parse(puzzle, split_letters).unwrap(), id, 1);
        (note.marks.helped, note.marks.discarded) = (true, true);
        history.add(note.into());
    }
    assert_eq!([0, 1, 2].map(|place| work(&history).best(place).helped), [true, false, true]);
}

#[test]
fn a_link_opens_the_unsolved_puzzle_played_last_and_next_goes_round() {
    let mut history = begun();
    assert_eq!(work(&history).place_in(LINK), 0);
    play(&mut history, 2, "A", 1);
    play(&mut history, 1, "SA", 2);
    let work = work(&history);
    let places = ["", "&puzzle=2", "&puzzle=0", "&puzzle=4", "&puzzle=x"];
    assert_eq!(places.map(|end| work.place_in(&format!("{LINK}{end}"))), [2, 1, 2, 2, 2]);
    assert_eq!([0, 1, 2].map(|place| work.next_unsolved(place)), [Some(2), Some(2), Some(0)]);
}

#[test]
fn a_puzzle_shows_the_try_under_way_or_else_its_best_win() {
    let mut history = begun();
    let best = play(&mut history, 1, "SA", 1);
    let longer = play(&mut history, 1, "DDSA", 2);
    play(&mut history, 1, "", 3);
    let shown = |history: &History, attempt| work(history).resume(1, attempt).unwrap().id;
    assert_eq!([shown(&history, None), shown(&history, Some(longer))], [best, longer]);
    let under_way = play(&mut history, 1, "D", 4);
    assert_eq!(shown(&history, None), under_way);
    let mut discarded = tried(&history, 1, "D", 4);
    discarded.marks.discarded = true;
    history.add(discarded.into());
    assert_eq!(shown(&history, None), best);
}

#[test]
fn pupils_on_one_device_share_no_tries_even_at_the_same_board() {
    let mut history = begun();
    let first_pupils = play(&mut history, 1, "SA", 1);
    history.add_workbook(workbook(LINK, 8, 200));
    assert!(!work(&history).is_solved(1));
    let in_spanish = homework(&format!("{LINK}&lang=es"));
    assert!(history.work_on(&in_spanish, Some(first_pupils)).unwrap().is_solved(1));
    history.add_workbook(workbook(LINK, 7, 100).opened_at(300));
    assert!(work(&history).is_solved(1));
    assert_eq!(work(&history).pupils().len(), 2);
}

#[test]
fn copies_of_a_pupils_own_link_merge_alike_in_any_order() {
    let own = LINK.replace(":::", "::3:");
    let mut other_deal = workbook(&own, 3, 100).opened_at(150);
    other_deal.puzzles.reverse();
    let copies = [workbook(&own, 1, 100), workbook(&own, 2, 200).opened_at(900), other_deal];
    let lines = copies.each_ref().map(Workbook::to_string);
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let history = restored(order.repeat(2).into_iter().map(|index| lines[index].as_str()));
        assert!(history.workbooks().eq([&copies[2].clone().opened_at(900)]));
    }
}

#[test]
fn a_workbook_keeps_any_title_and_letters() {
    let homework = homework("#homework=1:op1:caf%C3%A9::a%7Cb%20%26%3A%D8%B9%25:20270106");
    let puzzle = Link::parse("word=a%7C%C3%A9:%7Ca%C3%A9", split_letters).unwrap();
    let workbook = Workbook::new(homework, 1, vec![puzzle], 5).unwrap();
    assert_eq!(Workbook::parse(&workbook.to_string(), split_letters), Ok(workbook));
}

#[test]
fn the_sample_backup_opens_whole_in_any_order() {
    let reader = ArchiveReader::new(SAMPLE.into()).unwrap();
    reader.check(0, reader.count(), split_letters).unwrap();
    let lines: Vec<_> = reader.part(0, reader.count()).map(|(line, _)| line).collect();
    let history = restored(lines.iter().copied());
    assert_eq!(history.archive(), SAMPLE);
    assert_eq!(restored(lines.iter().rev().copied()), history);
    let expected = "handin=1:3:pots:stop::3-1-2-4::SA-helped:3-1-5-4-2::AD:20270106";
    assert_eq!(handed(&history), expected);
    assert_eq!(crate::record::read_archive(SAMPLE, split_letters).unwrap().len(), lines.len() - 2);
}

#[test]
fn a_damaged_workbook_refuses_its_backup_by_line() {
    let line = SAMPLE.lines().position(|line| line.starts_with("homework")).unwrap() + 1;
    for (change, refusal) in
        [("homework 2 9", Error::DamagedBackup(line)), ("homework 3 ", Error::NewerVersion)]
    {
        let reader = ArchiveReader::new(SAMPLE.replacen("homework 2 ", change, 1)).unwrap();
        assert_eq!(reader.check(0, reader.count(), split_letters), Err(refusal));
    }
}
