//! Choices as they were made, their squares, and which tries count.

use super::{finished_review, history, read_backup, session};
use crate::PuzzleKind;
use crate::coach::hint::MoveOrGesture;
use crate::history::Entry;
use crate::numbers::gesture::Gesture;
use crate::play::attempt::Attempt;
use crate::play::link::Link;
use crate::play::session::{OpenMode, SaveSource, Session};
use crate::play::tries::{CountedTries, Score};

/// Written when attempts reached version 3. It must open in every later release, so never edit it.
const BACKUP: &str = include_str!("../../data/backup-gestures.txt");
const LEVEL_19: &str = "numbers=6,3,4,5,7,1,2";

fn open(link: &str) -> Session {
    session(link, OpenMode::Continue, 1, 355)
}

/// Makes each typed gesture, or takes one back.
fn drag(session: &mut Session, commands: &[&str]) {
    for &command in commands {
        let played = match session.ring().unwrap().read_gesture(command) {
            Some(gesture) => session.play_gesture(gesture.unwrap()),
            None => session.undo(),
        };
        played.unwrap();
    }
}

fn finish_in_order(session: &mut Session) {
    while let Some(gesture) = session.ring().unwrap().next_in_order() {
        session.play_gesture(gesture).unwrap();
    }
}

fn stored(session: &mut Session) -> Attempt {
    let Ok(Entry::Attempt(save)) = Entry::parse(&session.saves_to_store(1)[0].to_string()) else {
        panic!("it stores an attempt")
    };
    *save
}

/// Each choice's label, with what it wasted or a dash if it was taken back.
fn squares(attempt: &Attempt) -> String {
    let review = finished_review(attempt);
    let squares = review.squares().unwrap().into_iter().map(|(choice, waste)| {
        let waste = if choice.is_taken_back { "-".into() } else { waste.to_string() };
        format!("{}:{waste}", choice.label().0)
    });
    squares.collect::<Vec<_>>().join(" ")
}

#[test]
fn squares_are_the_same_after_a_reload_and_in_a_replay() {
    let mut session = open(LEVEL_19);
    drag(&mut session, &["7 after 1", "undo", "3 after 2", "4 after 3", "5 after 4", "home"]);
    let expected = squares(session.attempt());
    let labels: Vec<_> = expected.split([' ', ':']).step_by(2).collect();
    assert_eq!(labels, ["7", "3", "4", "5", ""]);
    assert!(expected.starts_with("7:- "));

    assert_eq!(squares(&stored(&mut session)), expected);
    let link = Link::parse(&session.replay_link(true).unwrap().to_string()).unwrap();
    assert_eq!(squares(&Attempt::from_replay(&link, 2, 355)), expected);
}

#[test]
fn undo_takes_back_a_whole_drag_after_a_reload_and_after_playing_on_from_a_review() {
    let mut session = open(LEVEL_19);
    drag(&mut session, &["3 after 2"]);
    let first = session.game().played().len();
    drag(&mut session, &["4 after 3"]);
    let both = session.game().played().len();

    let mut reloaded = open(LEVEL_19);
    reloaded.merge_saves(vec![stored(&mut session)], SaveSource::History);
    finish_in_order(&mut session);
    for mut later in [reloaded, session.play_on_from(both, 9, 355).unwrap()] {
        assert_eq!(later.undo().unwrap().len(), both - first);
    }
}

#[test]
fn a_link_with_no_log_or_a_false_one_claims_no_drag() {
    let mut session = open(LEVEL_19);
    drag(&mut session, &["6 after 5", "home"]);
    let true_link = session.replay_link(true).unwrap();
    let old = Link { log: Vec::new(), ..true_link.clone() };
    let edited = Link::parse(&true_link.to_string().replace(":6:", ":2:")).unwrap();
    for (link, drags) in [(true_link, 1), (old, 0), (edited, 0)] {
        let is_drag = |done| matches!(done, MoveOrGesture::Gesture(Gesture::Carry { .. }));
        let choices = Attempt::from_replay(&link, 2, 355).choices();
        assert_eq!(choices.iter().filter(|choice| is_drag(choice.done)).count(), drags);
    }
}

#[test]
fn a_backup_with_gestures_and_a_climb_opens_whole() {
    let history = history(read_backup(BACKUP).unwrap());
    assert_eq!(history.backup(), BACKUP);
    let dragged = history.saves().find(|save| save.climb().is_none()).unwrap();
    assert!(squares(dragged).starts_with("7:- 3:"));
    assert_eq!(history.saves().find_map(Attempt::climb).map(|climb| climb.board), Some(2));
}

#[test]
fn the_result_is_the_best_of_three_and_help_never_replaces_a_try_without() {
    let counted = |tries: &[(usize, bool)]| {
        let scores = Vec::from_iter(tries.iter().map(|&(moves, helped)| Score { moves, helped }));
        let CountedTries { counted, result } = CountedTries::new(&scores, 0, Some(5)).unwrap();
        (counted.len(), result)
    };
    assert_eq!(counted(&[(9, false), (7, false), (8, false), (5, false)]), (3, 1));
    assert_eq!(counted(&[(9, false), (5, false), (7, false)]), (2, 1));
    assert_eq!(counted(&[(9, false), (7, true)]), (2, 0));
    assert_eq!(counted(&[(9, true), (7, true), (7, false)]), (3, 2));
    assert_eq!(counted(&[(7, true), (9, false)]), (2, 0));
}

#[test]
fn a_daily_shares_the_result_that_it_shows() {
    let mut session = open(&crate::tests::daily(PuzzleKind::Numbers, 355).unwrap().to_string());
    let mut counts = Vec::new();
    for detours in [3, 1, 2, 0] {
        let number = counts.len() + 1;
        assert_eq!(session.daily_try(), (number <= 3).then_some(number));
        assert_eq!(session.tries().len(), usize::from(number > 1));
        session.play_text(&"AA".repeat(detours)).ok();
        finish_in_order(&mut session);
        session.saves_to_store(1);
        counts.push(session.game().played().len());
        assert_eq!(session.challenge().unwrap().beat, counts.iter().take(3).min().copied());
        assert_eq!(session.has_daily_try_left(), number < 3);
        session = session.again(number as u64 + 1, 355);
    }
}
