//! The boards of a climb, and its lives.

use super::{proved_par, refusal, session};
use crate::play::attempt::Attempt;
use crate::play::climb::{Climb, ClimbRequest, LIVES};
use crate::play::session::{OpenMode, SaveSource, Session};
use crate::solve;

fn open(seed: u32, saves: &[Attempt], request: ClimbRequest) -> Session {
    let (link, save) = Climb { seed, board: 1, lives: LIVES }.open(saves, request).unwrap();
    let mode = save.map_or(OpenMode::New, |save| OpenMode::Save(save.clone().into()));
    let mut session = session(&link.to_string(), mode, 100 + saves.len() as u64, 355);
    session.merge_saves(saves.to_vec(), SaveSource::History);
    session
}

fn make_par(session: &mut Session) {
    session.play(&solve(session.game().position(), u64::MAX).moves).unwrap();
}

/// Plays the next try, and returns the board and the lives that it leaves.
fn next_try(saves: &mut Vec<Attempt>, seed: u32, play: impl Fn(&mut Session)) -> (usize, usize) {
    let mut session = open(seed, saves, ClimbRequest::Next);
    play(&mut session);
    make_par(&mut session);
    saves.push(session.saves_to_store(saves.len() as u64 + 1)[0].clone());
    let climb = session.attempt().climb().unwrap();
    (climb.board, climb.lives)
}

#[test]
fn each_board_has_a_proved_par_of_one_more_and_every_fourth_has_no_ring() {
    for seed in 0..20 {
        let mut saves = Vec::new();
        for board in 1..=if seed == 0 { 40 } else { 16 } {
            let mut session = open(seed, &saves, ClimbRequest::Next);
            assert_eq!(proved_par(session.game().start()), board + 1);
            assert_eq!(session.ring().is_none(), board % 4 == 0);
            assert_eq!(refusal(session.hint_path()), "refusal-help-off");
            assert_eq!(next_try(&mut saves, seed, |_| {}), (board + 1, LIVES));
        }
    }
}

#[test]
fn a_try_costs_one_life_at_most_and_a_board_won_over_par_is_tried_again() {
    let undo = |session: &mut Session| {
        session.play_text("A").unwrap();
        session.undo().unwrap();
    };
    let go_over = |session: &mut Session| _ = session.play_text("AA").unwrap();
    let mut saves = Vec::new();
    assert_eq!(next_try(&mut saves, 7, undo), (2, 2));
    let both = |session: &mut Session| {
        undo(session);
        go_over(session);
    };
    assert_eq!(next_try(&mut saves, 7, both), (2, 1));

    let again = open(7, &saves, ClimbRequest::Next);
    assert_eq!(again.game().start(), saves[1].game().start());
    assert_eq!(again.tries()[0].attempt.id, saves[1].id);
    assert_eq!(next_try(&mut saves, 7, go_over), (2, 0));

    assert!(open(7, &saves, ClimbRequest::Next).is_won(), "a climb that is over stays over");
    let restarted = open(7, &saves, ClimbRequest::Restart).attempt().climb();
    assert_eq!(restarted, Some(Climb { seed: 7, board: 1, lives: LIVES }));
}

#[test]
fn a_reload_brings_back_the_try_with_the_life_that_it_has_cost() {
    let mut session = open(7, &[], ClimbRequest::Resume);
    session.play_text("A").unwrap();
    session.undo().unwrap();
    let saves = [session.saves_to_store(1)[0].clone()];
    assert_eq!(open(7, &saves, ClimbRequest::Resume).attempt().climb().unwrap().lives, 2);
}
