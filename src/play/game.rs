//! A game in progress: a start, moves and a cursor.

use crate::error::Result;
use crate::numbers::{Reversal, Ring};
use crate::puzzle::{Move, Puzzle};

/// A puzzle being played. Moves past the cursor have been undone and can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Puzzle,
    position: Puzzle,
    moves: Vec<Move>,
    cursor: usize,
    restarted_from: Option<usize>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Puzzle) -> Self {
        Self { position: start.clone(), start, moves: Vec::new(), cursor: 0, restarted_from: None }
    }

    /// A game with these moves played.
    pub fn with_moves(start: Puzzle, moves: &[Move]) -> Result<Self> {
        let mut game = Self::new(start);
        game.play_all(moves)?;
        Ok(game)
    }

    /// The puzzle as it was dealt.
    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    /// The puzzle as it stands.
    pub fn position(&self) -> &Puzzle {
        &self.position
    }

    /// The moves that count: those that led to the position.
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.cursor]
    }

    /// The moves played, followed by those that can be redone.
    pub fn history(&self) -> &[Move] {
        &self.moves
    }

    /// Whether the position is the goal.
    pub fn is_solved(&self) -> bool {
        self.position.is_solved()
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.cursor > 0 || self.restarted_from.is_some()
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Plays a move, and forgets the moves that could be redone. A free move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<()> {
        self.position.play(step)?;
        if !step.is_free() {
            self.moves.truncate(self.cursor);
            self.moves.push(step);
            (self.cursor, self.restarted_from) = (self.moves.len(), None);
        }
        Ok(())
    }

    pub(crate) fn play_all(&mut self, moves: &[Move]) -> Result<()> {
        moves.iter().try_for_each(|&step| self.play(step))
    }

    /// Plays several moves, and leaves any after the winning one unplayed.
    pub fn play_until_solved(&mut self, moves: &[Move]) -> Result<()> {
        moves.iter().try_for_each(|&step| if self.is_solved() { Ok(()) } else { self.play(step) })
    }

    /// Takes back the last move or, straight after a restart, the restart. Says whether it could.
    pub fn undo(&mut self) -> bool {
        let cursor = self.restarted_from.or(self.cursor.checked_sub(1));
        cursor.inspect(|&cursor| self.seek(cursor)).is_some()
    }

    /// Plays again the move that was last taken back. Says whether there was one.
    pub fn redo(&mut self) -> bool {
        let can_redo = self.can_redo();
        if can_redo {
            self.seek(self.cursor + 1);
        }
        can_redo
    }

    /// Goes back to the start. An undo straight afterwards restores the game.
    pub fn restart(&mut self) {
        let from = self.restarted_from.unwrap_or(self.cursor);
        self.seek(0);
        self.restarted_from = (from > 0).then_some(from);
    }

    /// The ring of a board as the page draws it.
    pub(crate) fn ring(&self) -> Option<Ring> {
        let Puzzle::Numbers(start) = &self.start else { return None };
        Some(self.turn(Ring::as_drawn(start)))
    }

    /// Plays the game's moves on the ring that it started with.
    pub(crate) fn turn(&self, ring: Ring) -> Ring {
        ring.after(&self.reversals())
    }

    /// The moves that count, if the puzzle is a board.
    pub(crate) fn reversals(&self) -> Vec<Reversal> {
        self.played().iter().filter_map(|step| step.reversal()).collect()
    }

    fn seek(&mut self, cursor: usize) {
        let onward = self.moves[self.cursor..cursor.max(self.cursor)].iter().copied();
        let back = self.moves[cursor.min(self.cursor)..self.cursor].iter().rev();
        for step in onward.chain(back.map(|step| step.inverse())) {
            let played = self.position.play(step);
            debug_assert!(played.is_ok(), "the move was checked when it was first played");
        }
        (self.cursor, self.restarted_from) = (cursor, None);
    }
}
