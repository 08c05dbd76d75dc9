use crate::{game, proved_par, puzzle};
use reverse_puzzle::{DEFAULT_MEMORY, Game, Guide, Review, Solver, Stage, solve};

const LONG_WORD: &str = "qkxdmtagvirbnwejpuhscolf:abcdefghijklmnopqrstuvwx";

#[test]
fn following_hints_wins_in_the_stated_number_proved_or_not() {
    for (text, is_proved) in [("4 1 2 5 3", true), ("aeiddenl:deadline", true), (LONG_WORD, false)]
    {
        let mut game = Game::new(puzzle(text));
        let guide = Guide::new(puzzle(text), &solve(&puzzle(text), 10 * Solver::SLICE)).unwrap();
        let first = guide.hint(game.position()).unwrap();
        assert_eq!(first.proved, is_proved);
        while let Some(hint) = guide.hint(game.position()) {
            assert_eq!(game.played().len() + hint.to_go, first.to_go);
            game.play(hint.step).unwrap();
        }
        assert!(game.is_solved() && game.played().len() == first.to_go);
    }
}

fn reviewed(game: &Game, steps: usize) -> Vec<Stage> {
    let mut review = Review::new(game, DEFAULT_MEMORY).unwrap();
    (0..steps).for_each(|_| review.step());
    review.stages()
}

#[test]
fn a_review_marks_exactly_the_moves_that_got_no_nearer() {
    let stages = reviewed(&game("3 1 2 4", "ASAS"), 100);
    assert_eq!(stages.iter().map(|stage| stage.distance).collect::<Vec<_>>(), [2, 3, 2, 1, 0]);
    let better = |stage: &Stage| stage.better.map(|step| step.to_string());
    assert_eq!(
        stages.iter().map(better).collect::<Vec<_>>(),
        [Some("S".into()), None, None, None, None]
    );
    assert!(Review::new(&game("3 1 2 4", "A"), DEFAULT_MEMORY).is_none());
}

#[test]
fn a_review_stopped_at_any_point_marks_only_true_losses() {
    let mut played = game("eqitnuehc:technique", "swap 1 2, insert 4 9, insert 9 4, reverse 2 7");
    solve(played.position(), u64::MAX)
        .moves
        .into_iter()
        .for_each(|step| played.play(step).unwrap());
    for steps in 0..40 {
        let mut replay = Game::new(played.start().clone());
        for stage in reviewed(&played, steps) {
            let par = proved_par(replay.position());
            assert!(stage.distance >= par && (!stage.proved || stage.distance == par));
            let par_after = |step| {
                proved_par(Game::with_moves(replay.position().clone(), &[step]).unwrap().position())
            };
            if let Some(better) = stage.better {
                assert!(par_after(better) < par && par_after(stage.played.unwrap()) >= par);
            }
            stage.played.into_iter().for_each(|step| replay.play(step).unwrap());
        }
    }
    assert!(reviewed(&played, 200).iter().all(|stage| stage.proved));
}
