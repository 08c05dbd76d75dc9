//! What the `check` command prints.

use crate::class::{Mark, Verdict};
use crate::message::in_english;
use crate::puzzle::Puzzle;
use crate::text::count;

/// The verdict in sentences.
pub fn describe(mark: &Mark, puzzle: &Puzzle) -> String {
    let moves = mark.moves.unwrap_or(0);
    let played = count(moves, "move");
    let par = match (mark.par, mark.verdict) {
        (Some(par), Verdict::Solved) if moves == par => format!("Par is {par}: on par."),
        (Some(par), Verdict::Solved) => format!("Par is {par}: {} over par.", moves - par),
        (Some(par), _) => format!("Par is {par}."),
        (None, _) => in_english(mark.note_on_par.as_slice()),
    };
    let stopped_at = |position: &Puzzle| {
        format!("Not solved after {played}: the row is {}. {par}", position.tiles().join(" "))
    };
    let verdict = match (mark.verdict, mark.answer.game()) {
        (Verdict::Solved, _) => format!("Solved in {played}. {par}"),
        (_, Some(game)) => stopped_at(game.position()),
        (Verdict::Missing, None) => stopped_at(puzzle),
        (_, None) => "Not solved.".into(),
    };
    format!("{verdict} {}", in_english(&mark.answer.notes)).trim_end().into()
}
