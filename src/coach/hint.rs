//! A hint as the page gives it: first what to move, and then where it goes.

use super::reason::{Change, Gain};
use super::{gestures, letters, tiles};
use crate::message::{Message, message};
use crate::numbers::gesture::Gesture;
use crate::numbers::{Reversal, Ring};
use crate::puzzle::{Move, Puzzle};
use crate::words::{Kind, Scramble};

/// A longer run of tiles is named by its ends.
const MOST_TILES_READ_OUT: usize = 5;

/// A move or a gesture, which a player makes in one go and a board can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveOrGesture {
    Gesture(Gesture),
    Move(Move),
}

/// The next thing to do on the way to the goal. It names only what is on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub action: MoveOrGesture,
    /// The first stage, which says only what to move. A tap on a button has none.
    pub nudge: Option<Message>,
    /// How to do it.
    pub instruction: Message,
    /// One more sentence.
    pub aside: Option<Message>,
}

impl Hint {
    /// The hint for a solution from `position`, on its ring if that is showing.
    pub fn new(
        position: &Puzzle,
        ring: Option<&Ring>,
        solution: &[Move],
        is_hidden: bool,
    ) -> Option<Self> {
        match (position, ring) {
            (Puzzle::Word(word), _) => Self::of_word(word, solution, is_hidden),
            (_, Some(ring)) => Self::on_ring(ring, &tiles::reversals(solution).ok()?),
            (_, None) => Self::on_row(position, *tiles::reversals(solution).ok()?.first()?),
        }
    }

    fn on_ring(ring: &Ring, solution: &[Reversal]) -> Option<Self> {
        let gesture = gestures::first_of(ring, solution)?;
        let is_anticlockwise = !ring.after(solution).forwards;
        Some(Self {
            action: MoveOrGesture::Gesture(gesture),
            nudge: match gesture {
                Gesture::Carry { tile, .. } => Some(message!("hint-which-tile", tile = tile)),
                Gesture::Walk(_) => Some(message!("hint-which-gap")),
                Gesture::Home => None,
            },
            instruction: gestures::instruction(ring, gesture),
            aside: (is_anticlockwise && gesture != Gesture::Home)
                .then(|| message!("hint-anticlockwise")),
        })
    }

    fn on_row(position: &Puzzle, reversal: Reversal) -> Option<Self> {
        let tiles = position.tiles();
        let turned = &tiles[reversal.range(tiles.len())];
        let (first, last) = (turned.first()?.clone(), turned.last()?.clone());
        let aside = match turned.len() {
            ..=MOST_TILES_READ_OUT => {
                let after: Vec<String> = turned.iter().rev().cloned().collect();
                message!("hint-turns-into", before = turned.join(" "), after = after.join(" "))
            }
            _ => message!("hint-turns-over", first = first, last = last),
        };
        Some(Self {
            action: MoveOrGesture::Move(Move::Numbers(reversal)),
            nudge: None,
            instruction: message!("hint-tap", name = reversal.key().to_string()),
            aside: Some(aside),
        })
    }

    fn of_word(word: &Scramble, solution: &[Move], is_hidden: bool) -> Option<Self> {
        let Change { kind, letters, gain } =
            letters::changes(word, solution).ok()?.into_iter().next()?;
        let tiles = word.tiles();
        let (from, to) = (letters[0].index + 1, letters[1].index + 1);
        let (letter, other) = (&*tiles[from - 1], &*tiles[to - 1]);
        let nudge = match kind {
            Kind::MultipleSwap => message!("hint-which-end", letter = letter, from = from),
            _ => message!("hint-which-letter", letter = letter, from = from),
        };
        let instruction = match kind {
            Kind::Swap => {
                message!("hint-swap", letter = letter, from = from, other = other, to = to)
            }
            Kind::Insert if from < to => {
                message!("hint-insert-after", letter = letter, from = from, other = other, to = to)
            }
            Kind::Insert => {
                message!("hint-insert-before", letter = letter, from = from, other = other, to = to)
            }
            Kind::MultipleSwap => message!("hint-reverse", from = from, to = to),
        };
        let aside = match gain {
            _ if is_hidden => None,
            Gain::Solves => Some(message!("hint-spells")),
            Gain::Places(count) => Some(message!("hint-places", count = count)),
            Gain::Joins(_) => Some(message!("hint-joins")),
            Gain::Prepares | Gain::Nothing => Some(message!("hint-prepares")),
        };
        let action = MoveOrGesture::Move(solution[0]);
        Some(Self { action, nudge: Some(nudge), instruction, aside })
    }
}
