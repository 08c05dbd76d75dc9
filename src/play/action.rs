//! One thing that a player does, and how saves and links write it.

use super::link::{plus_for_space, space_for_plus};
use crate::numbers::Reversal;
use crate::numbers::gesture::Gesture;
use crate::puzzle::{Move, Puzzle};
use crate::text::cut;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A button on the row, or a word move. Older saves hold each move of a gesture as one of these.
    Play(Move),
    /// A gesture on the ring. Its moves are kept too, so that a save replays without a solver.
    Gesture(Gesture, Vec<Reversal>),
    /// Takes back a move, a whole gesture or a restart.
    Undo,
    Redo,
    Restart,
}

impl Action {
    /// The new moves that it plays.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Play(step) => vec![*step],
            Self::Gesture(_, reversals) => reversals.iter().copied().map(Move::Numbers).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether it plays new moves.
    pub fn is_choice(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Gesture(..))
    }

    /// Reads what [`write_all`](Self::write_all) writes.
    pub fn parse_all(text: &str, puzzle: &Puzzle) -> Option<Vec<Self>> {
        text.split(',').map(|word| Self::parse(word, puzzle)).collect()
    }

    pub fn write_all(actions: &[Self]) -> String {
        actions.iter().map(Self::to_string).collect::<Vec<_>>().join(",")
    }

    fn parse(word: &str, puzzle: &Puzzle) -> Option<Self> {
        if let Some((moves, gesture)) = cut(word, ":") {
            return Some(Self::Gesture(parse_gesture(gesture)?, Reversal::parse_all(moves).ok()?));
        }
        match word {
            "undo" => Some(Self::Undo),
            "redo" => Some(Self::Redo),
            "restart" => Some(Self::Restart),
            _ => match puzzle.parse_moves(&space_for_plus(word)).ok()?[..] {
                [step] => Some(Self::Play(step)),
                _ => None,
            },
        }
    }
}

fn parse_gesture(text: &str) -> Option<Gesture> {
    let Some((what, places)) = cut(text, ":") else {
        return (text == "home").then_some(Gesture::Home);
    };
    let number = |text: &str| text.parse::<i32>().ok().and_then(|number| i8::try_from(number).ok());
    let places = number(places)?.into();
    match what {
        "gap" => Some(Gesture::Walk(places)),
        tile => Some(Gesture::Carry { tile: number(tile)?.try_into().ok()?, places }),
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&plus_for_space(&Move::write_all(&self.moves())))?;
        match self {
            Self::Play(_) => Ok(()),
            Self::Gesture(Gesture::Carry { tile, places }, _) => write!(f, ":{tile}:{places}"),
            Self::Gesture(Gesture::Walk(places), _) => write!(f, ":gap:{places}"),
            Self::Gesture(Gesture::Home, _) => f.write_str(":home"),
            Self::Undo => f.write_str("undo"),
            Self::Redo => f.write_str("redo"),
            Self::Restart => f.write_str("restart"),
        }
    }
}
