//! Whether one move got nearer the goal, and why.

use super::reason::Reason;
use super::step::first_reason;
use super::wording::{self, Positions, count};
use crate::error::{Error, Result};
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::solver::Solver;

/// What is proved of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It begins a shortest solution.
    Gained,
    /// It begins none.
    Lost,
    /// The work allowed proved neither.
    Unsettled,
}

/// The judgement of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// What is proved.
    pub outcome: Outcome,
    /// That, and why, in a few short sentences.
    pub text: String,
}

/// Judges a move, within about `work` of a [`Solver`]'s units and `memory` bytes. The text for a
/// `hidden` word gives the outcome alone.
pub fn judge(
    position: &Puzzle,
    played: Move,
    hidden: bool,
    work: u64,
    memory: usize,
) -> Result<Verdict> {
    if position.is_solved() {
        return Err(Error::AlreadySolved);
    }
    let mut next = position.clone();
    next.play(played)?;
    let [before, after] = settle([position, &next], work, memory);
    let outcome = if next == *position { Outcome::Lost } else { outcome(&before, &after) };
    let may_explain = !hidden || matches!(position, Puzzle::Numbers(_));
    let text = match outcome {
        Outcome::Gained if next.is_solved() => "That solves it.".into(),
        Outcome::Gained if may_explain => {
            let reason = first_reason(position, &[&[played], &after.moves[..]].concat())?;
            let left = count(after.moves.len(), "move");
            format!("That is a best move. It {}, and leaves {left}.", wording::purpose(&reason))
        }
        Outcome::Gained => "That is a best move.".into(),
        Outcome::Lost if may_explain => {
            format!("That gets no nearer. {}", better(position, played, &before)?)
        }
        Outcome::Lost => "That gets no nearer.".into(),
        Outcome::Unsettled => {
            "That may be a best move: the search could not prove a better.".into()
        }
    };
    Ok(Verdict { outcome, text })
}

/// Searches on both sides of a move until the bounds tell, or the work runs out.
fn settle(positions: [&Puzzle; 2], work: u64, memory: usize) -> [Solution<Move>; 2] {
    let mut solvers = positions.map(|position| Solver::with_memory(position, memory / 2));
    let mut done = 0;
    loop {
        let best = solvers.each_ref().map(Solver::best);
        let is_settled = outcome(&best[0], &best[1]) != Outcome::Unsettled;
        if is_settled || done >= work || solvers.iter().all(Solver::is_finished) {
            return best;
        }
        done += solvers.iter_mut().map(|solver| solver.step(Solver::SLICE)).sum::<u64>();
    }
}

fn outcome(before: &Solution<Move>, after: &Solution<Move>) -> Outcome {
    if after.moves.len() < before.lower_bound {
        Outcome::Gained
    } else if after.lower_bound >= before.moves.len() {
        Outcome::Lost
    } else {
        Outcome::Unsettled
    }
}

fn better(position: &Puzzle, played: Move, best: &Solution<Move>) -> Result<String> {
    let reason = first_reason(position, &best.moves)?;
    Ok(match reason {
        Reason::Change(change) => format!(
            "It is better to {}, which {}.",
            wording::changing(&change, Positions::SHOWN),
            wording::gain(change.gain)
        ),
        _ => format!("A better move {}.", wording::contrast(position, played, &reason)),
    })
}
