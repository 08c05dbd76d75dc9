//! What a session will not do.

use crate::error::Error;
use crate::message::{Message, message};

/// Why a session refused. Each message is fit to show to a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("This is a replay. Choose “Try it yourself” to play.")]
    Replay,
    #[error("It is solved already. Choose “Play again” for a new attempt.")]
    Won,
    #[error("Only a won game can be reviewed.")]
    NotWon,
    #[error("Help is turned off for this puzzle.")]
    HelpOff,
    #[error("There is no hidden word to reveal.")]
    NothingHidden,
    #[error("Those moves do not solve the puzzle.")]
    NotASolution,
    #[error("This exercise is one move long. Undo to try another.")]
    OneMoveExercise,
    #[error("Against the clock, type one move at a time.")]
    OneMoveAtATime,
    #[error(transparent)]
    Input(#[from] Error),
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Replay => message!("refusal-replay"),
            Refusal::Won | Refusal::OneMoveExercise => message!("refusal-won"),
            Refusal::NotWon => message!("refusal-not-won"),
            Refusal::HelpOff => message!("refusal-help-off"),
            Refusal::NothingHidden => message!("refusal-nothing-hidden"),
            Refusal::NotASolution => message!("error-unexpected"),
            Refusal::OneMoveAtATime => message!("refusal-one-at-a-time"),
            Refusal::Input(error) => error.into(),
        }
    }
}
