//! The `check` command.

use super::{FAILED, SUCCESS, solve::solve_within};
use crate::play::game::Game;
use crate::puzzle::Puzzle;
use crate::text::count;
use std::time::Duration;

/// Replays an answer, and returns the exit status and the verdict.
pub fn mark(puzzle: Puzzle, moves: &str, time_limit: Duration) -> (u8, String) {
    let game = match puzzle.parse_moves(moves).and_then(|moves| Game::with_moves(puzzle, &moves)) {
        Ok(game) => game,
        Err(bad_move) => return (FAILED, format!("Not solved. {bad_move}")),
    };
    let (played, mut best) =
        (count(game.played().len(), "move"), solve_within(game.start(), time_limit));
    if game.is_solved() {
        best.offer(game.played().to_vec());
    }
    let par = match best.par() {
        Some(par) => format!("Par is {par}"),
        None => format!(
            "Par is not proved: best found {}, at least {}",
            best.moves.len(),
            best.lower_bound
        ),
    };
    if !game.is_solved() {
        return (
            FAILED,
            format!(
                "Not solved after {played}: the row is {}. {par}.",
                game.position().tiles().join(" ")
            ),
        );
    }
    let margin = match best.par().map(|par| game.played().len() - par) {
        None => String::new(),
        Some(0) => ": on par".into(),
        Some(over) => format!(": {over} over par"),
    };
    (SUCCESS, format!("Solved in {played}. {par}{margin}."))
}
