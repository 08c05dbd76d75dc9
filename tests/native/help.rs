use crate::{game, proved_par, puzzle};
use reverse_puzzle::{
    DEFAULT_MEMORY, Game, Guide, Move, PuzzleKind, Random, Review, Solver, Stage, deal, solve,
};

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

fn finished_review(game: &Game) -> Review {
    let mut review = Review::new(game, DEFAULT_MEMORY).unwrap();
    while !review.is_finished() {
        review.step();
    }
    review
}

#[test]
fn a_review_says_why_the_better_move_was_better() {
    let first_why =
        |start, moves| finished_review(&game(start, moves)).moments().next().unwrap().why;
    assert_eq!(
        first_why("3 1 2 4", "ASAS").unwrap(),
        "It swaps the 3 and the 4 while the gap is there. That leaves 1 move, not 3."
    );
    assert_eq!(
        first_why("3 4 5 6 1 2 7", "DDASAS").unwrap(),
        "It goes the other way, to carry the 7 past the 2 and the 1. That leaves 3 moves, not 5."
    );
    assert_eq!(
        first_why("nolreg:longer", "swap 1 6, swap 1 6, swap 1 3, swap 4 6").unwrap(),
        "It puts 2 more letters in place. That leaves 1 move, not 3."
    );
    assert_eq!(first_why("3 2 1 4", "SSA").unwrap(), "It solves the puzzle at once.");
    assert_eq!(first_why("3 1 2 4", "SA"), None);
}

#[test]
fn every_moment_of_a_review_is_true_of_a_replay() {
    let mut random = Random::new(3);
    for size in (4..=12).flat_map(|size| [size; 5]) {
        let start = deal::random(PuzzleKind::Numbers, size, &mut random).unwrap();
        let mut played = game(&start.to_string(), "SADSDDASSA");
        let rest = solve(played.position(), u64::MAX).moves;
        rest.into_iter().for_each(|step| played.play(step).unwrap());

        let (review, mut replay) = (finished_review(&played), Game::new(start));
        assert!(review.moments().map(|moment| moment.stage).eq(review.stages()));
        for moment in review.moments() {
            assert_eq!(&moment.position, replay.position());
            assert_eq!(moment.why.is_some(), moment.stage.better.is_some());
            let Some(step) = moment.stage.played else { continue };
            replay.play(step).unwrap();
            let (Some(why), Some(better)) = (moment.why, moment.stage.better) else { continue };
            let instead = Game::with_moves(moment.position.clone(), &[better]).unwrap();
            if instead.is_solved() {
                assert_eq!(why, "It solves the puzzle at once.");
                continue;
            }
            assert!(why.contains(&format!("leaves {} move", proved_par(instead.position()))));
            assert!(why.ends_with(&format!("not {}.", proved_par(replay.position()))));
            let swaps = |step: Move| step.to_string() == "S";
            assert_eq!(why.contains("alone for now"), swaps(step), "{why}");
            assert_eq!(why.contains("the other way"), !swaps(step) && !swaps(better), "{why}");
            assert_eq!(why.starts_with("It swaps") || why.contains("starts to"), swaps(better));
        }
    }
}
