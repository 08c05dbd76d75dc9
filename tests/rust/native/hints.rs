//! The path that hints follow, and what a review may claim.

use super::{finished_review, proved_par, puzzle, review_after, session};
use crate::coach::hint::MoveOrGesture;
use crate::play::attempt::Attempt;
use crate::play::session::OpenMode;
use crate::{Game, Solver, solve};

const LONG_WORD: &str = "word=qkxdmtagvirbnwejpuhscolf:abcdefghijklmnopqrstuvwx";

#[test]
fn following_hints_wins_in_the_stated_number_proved_or_not() {
    for (link, is_proved) in
        [("numbers=4,1,2,5,3", true), ("word=aeiddenl:deadline", true), (LONG_WORD, false)]
    {
        let mut session = session(link, OpenMode::Continue, 1, 1);
        session.follow(solve(session.game().start(), 10 * Solver::SLICE)).unwrap();
        let first = session.hint_path().unwrap().unwrap();
        assert_eq!(first.proved, is_proved);
        while let Ok(Some(path)) = session.hint_path() {
            assert_eq!(session.game().played().len() + path.moves.len(), first.moves.len());
            session.play(&path.moves[..1]).unwrap();
        }
        assert!(session.is_won() && session.game().played().len() == first.moves.len());
    }
}

fn attempt(link: &str, moves: &str) -> Attempt {
    let mut session = session(link, OpenMode::New, 1, 1);
    session.play_text(moves).unwrap();
    session.attempt().clone()
}

#[test]
fn a_review_marks_exactly_the_moves_that_got_no_nearer() {
    let review = finished_review(&attempt("numbers=3,1,2,4", "ASAS"));
    let choices = review.choices(false);
    assert_eq!(choices.iter().map(|choice| choice.cost).collect::<Vec<_>>(), [2, 0, 0, 0]);
    let center = puzzle("3 1 2 4").parse_moves("S").unwrap()[0];
    let better: Vec<_> =
        choices.iter().map(|choice| Some(choice.better.as_ref()?.action)).collect();
    assert_eq!(better, [Some(MoveOrGesture::Move(center)), None, None, None]);
}

#[test]
fn a_game_that_was_not_won_is_reviewed_too_but_has_no_squares() {
    let review = finished_review(&attempt("word=tenalp:planet", "swap 1 2"));
    let first = &review.choices(false)[0];
    assert_eq!((first.cost, first.better.as_ref().unwrap().instruction.code), (2, "hint-reverse"));
    assert_eq!(review.squares(), None);
}

#[test]
fn a_review_stopped_at_any_point_marks_only_true_losses() {
    let mut played =
        attempt("word=eqitnuehc:technique", "swap 1 2, insert 4 9, insert 9 4, reverse 2 7");
    played.play_until_won(&solve(played.game().position(), u64::MAX).moves);
    for review in (0..40).map(|steps| review_after(&played, steps)) {
        let choices = review.choices(false);
        assert_eq!(review.squares().is_none(), choices.iter().any(|choice| choice.is_estimate));
        for reviewed in choices {
            let choice = reviewed.choice;
            let par_after = |action| {
                let MoveOrGesture::Move(step) = action else { panic!("a word has no gestures") };
                proved_par(Game::with_moves(choice.position.clone(), &[step]).unwrap().position())
            };
            let true_cost = 1 + par_after(choice.done) - proved_par(&choice.position);
            assert!(reviewed.cost <= true_cost);
            assert!(reviewed.is_estimate || reviewed.cost == true_cost);
            if let Some(better) = &reviewed.better {
                assert!(par_after(better.action) < par_after(choice.done));
            }
        }
    }
    assert!(review_after(&played, 200).squares().is_some());
}

#[test]
fn a_first_letter_that_is_already_in_place_is_no_hint() {
    let mut session = session("hidden=worfn:3-4-4-4-4", OpenMode::New, 1, 1);
    session.play_text("swap 1 4").unwrap();
    assert_eq!(session.give_first_letter(), Ok(None));
    assert!(!session.attempt().had_help());
}
