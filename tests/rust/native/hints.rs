//! The path that hints follow, and what a review may claim.

use super::{game, proved_par, puzzle, session};
use crate::coach::hint::MoveOrGesture;
use crate::coach::review::{Choice, Review};
use crate::play::session::OpenMode;
use crate::search::DEFAULT_MEMORY;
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

fn reviewed(game: &Game, steps: usize) -> Vec<Choice> {
    let mut review = Review::new(game.start(), game.played(), false, &[], DEFAULT_MEMORY).unwrap();
    (0..steps).for_each(|_| review.step());
    review.choices()
}

#[test]
fn a_review_marks_exactly_the_moves_that_got_no_nearer() {
    let choices = reviewed(&game("3 1 2 4", "ASAS"), 100);
    assert_eq!(choices.iter().map(|choice| choice.cost).collect::<Vec<_>>(), [2, 0, 0, 0]);
    let center = puzzle("3 1 2 4").parse_moves("S").unwrap()[0];
    let better: Vec<_> =
        choices.iter().map(|choice| Some(choice.better.as_ref()?.action)).collect();
    assert_eq!(better, [Some(MoveOrGesture::Move(center)), None, None, None]);
}

#[test]
fn a_review_stopped_at_any_point_marks_only_true_losses() {
    let mut played = game("eqitnuehc:technique", "swap 1 2, insert 4 9, insert 9 4, reverse 2 7");
    played.play_until_solved(&solve(played.position(), u64::MAX).moves).unwrap();
    for choice in (0..40).flat_map(|steps| reviewed(&played, steps)) {
        let par_after = |action| {
            let MoveOrGesture::Move(step) = action else { panic!("a word has no gestures") };
            proved_par(Game::with_moves(choice.position.clone(), &[step]).unwrap().position())
        };
        let true_cost = 1 + par_after(choice.done) - proved_par(&choice.position);
        assert!(choice.cost <= true_cost && (choice.is_estimate || choice.cost == true_cost));
        if let Some(better) = &choice.better {
            assert!(par_after(better.action) < par_after(choice.done));
        }
    }
    assert!(reviewed(&played, 200).iter().all(|choice| !choice.is_estimate));
}
