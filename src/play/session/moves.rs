//! Moves and gestures. Each call returns the moves that the row went through.

use super::Session;
use crate::message::{Message, message};
use crate::numbers::gesture::Gesture;
use crate::numbers::{Reversal, Ring};
use crate::play::action::Action;
use crate::play::game::Game;
use crate::puzzle::Move;

type Played = Result<Vec<Move>, Message>;

impl Session {
    /// The ring as it is drawn. It follows from the board and the moves, so a reload never flips it.
    pub fn ring(&self) -> Option<Ring> {
        Some(self.game().turn(self.first_ring.clone().filter(|_| self.link.ring)?))
    }

    /// The gap's trail so far, and on through some more moves.
    pub fn trail(&self, more: &[Reversal]) -> Vec<isize> {
        let moves = [&self.game().reversals(), more].concat();
        self.first_ring.as_ref().map_or(Vec::new(), |ring| ring.trail(&moves))
    }

    /// Whether a move can be played now, or why not.
    pub fn check_move(&self) -> Result<(), Message> {
        if self.is_replay() { Err(message!("refusal-replay")) } else { self.check_not_won() }
    }

    /// Plays moves up to the winning one. Nothing is played unless all of it can be.
    pub fn play(&mut self, moves: &[Move]) -> Played {
        self.check_move()?;
        Game::with_moves(self.game().position().clone(), moves)?;
        let before = self.game().played().len();
        self.attempt.play_until_won(moves);
        let played = self.game().played()[before..].to_vec();
        if !played.is_empty() {
            self.note_change();
        }
        Ok(played)
    }

    /// Plays typed moves.
    pub fn play_text(&mut self, text: &str) -> Played {
        self.check_move()?;
        self.play(&self.game().position().parse_some_moves(text)?)
    }

    /// Plays the moves of a gesture, up to the winning one.
    pub fn play_gesture(&mut self, gesture: Gesture) -> Played {
        self.check_move()?;
        let made = self.ring().and_then(|ring| ring.make(gesture));
        let action =
            Action::Gesture(gesture, made.ok_or_else(|| message!("refusal-not-in-order"))?.1);
        let moves = action.moves();
        if self.attempt.act(action)? {
            self.note_change();
        }
        Ok(moves)
    }

    /// Takes back a move, a gesture or a restart.
    pub fn undo(&mut self) -> Played {
        let cursor = self.game().played().len();
        self.act(Action::Undo, message!("refusal-nothing-to-undo"))?;
        let undone = self.game().history().get(self.game().played().len()..cursor);
        Ok(undone.unwrap_or_default().iter().rev().map(|step| step.inverse()).collect())
    }

    /// Plays again what was last taken back, or the next choice of a replay.
    pub fn redo(&mut self) -> Played {
        let cursor = self.game().played().len();
        let nothing = match self.is_replay() {
            true => message!("replay-ended"),
            false => message!("refusal-nothing-to-redo"),
        };
        self.act(Action::Redo, nothing)?;
        if self.is_solving_replay() {
            self.record_help();
        }
        Ok(self.game().played()[cursor..].to_vec())
    }

    /// Goes back to the start of the same attempt.
    pub fn restart(&mut self) -> Played {
        self.act(Action::Restart, message!("refusal-at-start")).map(|()| Vec::new())
    }

    /// Returns `refusal` if the action would change nothing.
    fn act(&mut self, action: Action, refusal: Message) -> Result<(), Message> {
        self.check_not_won()?;
        if !self.attempt.act(action)? {
            return Err(refusal);
        }
        self.note_change();
        Ok(())
    }

    /// A win is final, so that its review cannot be used to improve the same attempt.
    fn check_not_won(&self) -> Result<(), Message> {
        if self.is_won() { Err(message!("refusal-won")) } else { Ok(()) }
    }

    fn note_change(&mut self) {
        (self.has_acted, self.needs_timestamp) = (true, true);
        self.record_win();
    }
}
