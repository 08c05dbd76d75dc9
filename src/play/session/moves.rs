//! Moves and gestures. Each call returns the moves that the row went through.

use super::Session;
use crate::message::{Message, message};
use crate::numbers::Ring;
use crate::numbers::gesture::Gesture;
use crate::play::attempt::Action;
use crate::play::game::Game;
use crate::puzzle::Move;

type Played = Result<Vec<Move>, Message>;

impl Session {
    /// The ring as it is drawn. It follows from the board and the moves, so a reload never flips it.
    pub fn ring(&self) -> Option<Ring> {
        Some(self.game().turn(self.first_ring.clone().filter(|_| self.link.ring)?))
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
            self.gestures.retain(|gesture| gesture.end <= before);
            self.note_change();
        }
        Ok(played)
    }

    /// Plays typed moves.
    pub fn play_text(&mut self, text: &str) -> Played {
        self.check_move()?;
        self.play(&self.game().position().parse_some_moves(text)?)
    }

    /// Plays the moves of a gesture, which one Undo then takes back together.
    pub fn play_gesture(&mut self, gesture: Gesture) -> Played {
        self.check_move()?;
        let reversals = self.ring().and_then(|ring| ring.moves_of(gesture));
        let reversals = reversals.ok_or_else(|| message!("refusal-not-in-order"))?;
        let before = self.game().played().len();
        let played = self.play(&reversals.into_iter().map(Move::Numbers).collect::<Vec<_>>())?;
        self.gestures.extend((played.len() > 1).then_some(before..before + played.len()));
        Ok(played)
    }

    /// After how many moves each gesture began and ended. Saves hold only moves, so this knows
    /// only what was played since the game was opened.
    pub fn gesture_boundaries(&self) -> impl Iterator<Item = usize> {
        self.gestures.iter().flat_map(|gesture| [gesture.start, gesture.end])
    }

    /// Takes back a move, a gesture or a restart.
    pub fn undo(&mut self) -> Played {
        let cursor = self.game().played().len();
        let gesture = self.gestures.iter().find(|gesture| gesture.end == cursor);
        let mut undone = Vec::new();
        for _ in 0..gesture.map_or(1, ExactSizeIterator::len) {
            undone.extend(self.game().played().last().map(|step| step.inverse()));
            self.act(Action::Undo, message!("refusal-nothing-to-undo"))?;
        }
        Ok(undone)
    }

    /// Plays again what was last taken back, or the next move of a replay.
    pub fn redo(&mut self) -> Played {
        let cursor = self.game().played().len();
        let gesture = self.gestures.iter().find(|gesture| gesture.start == cursor);
        let nothing = match self.is_replay() {
            true => message!("replay-ended"),
            false => message!("refusal-nothing-to-redo"),
        };
        for _ in 0..gesture.map_or(1, ExactSizeIterator::len) {
            self.act(Action::Redo, nothing.clone())?;
        }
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
