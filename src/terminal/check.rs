//! The `check` command.

use super::solve::solve_within;
use crate::class::{Answer, Mark, Marker, Verdict};
use crate::puzzle::Puzzle;
use crate::text::count;
use crate::words::{Counting, split_letters};
use std::time::Duration;

pub fn mark(puzzle: &Puzzle, moves: &str, counting: Counting, time_limit: Duration) -> Mark {
    let search = move |puzzle: &Puzzle| solve_within(puzzle, time_limit);
    Marker::with_search(counting, split_letters, search)
        .mark(&Answer::new(&puzzle.to_string(), moves))
}

/// The verdict in sentences.
pub fn describe(mark: &Mark, puzzle: &Puzzle) -> String {
    let played = count(mark.moves.unwrap_or(0), "move");
    let par = mark.unproved_par().unwrap_or_else(|| format!("Par is {}", mark.par.unwrap_or(0)));
    let stopped_at = |position: &Puzzle| {
        format!("Not solved after {played}: the row is {}. {par}.", position.tiles().join(" "))
    };
    let verdict = match (mark.verdict, &mark.game) {
        (Verdict::Solved, _) => match mark.over_par() {
            None => format!("Solved in {played}. {par}."),
            Some(0) => format!("Solved in {played}. {par}: on par."),
            Some(over) => format!("Solved in {played}. {par}: {over} over par."),
        },
        (_, Some(game)) => stopped_at(game.position()),
        (Verdict::Missing, None) => stopped_at(puzzle),
        (_, None) => "Not solved.".into(),
    };
    [vec![verdict], mark.remarks.clone()].concat().join(" ")
}
