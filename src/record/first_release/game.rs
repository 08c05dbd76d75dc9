//! A saved game in the first format, which kept the moves but not what was undone.

use super::HELP_WORDS;
use crate::error::{Error, Result};
use crate::play::calendar::Day;
use crate::play::game::Game;
use crate::play::link::{Link, Source};
use crate::play::{Action, Marks, Save};
use crate::record::line::{GAME, field, flag};
use crate::record::{Subject, Time, Win};
use crate::words::Splitter;
use std::fmt;

const GOAL_WORDS: [&str; 2] = ["as-dealt", "revealed"];
const CURSOR_WORDS: [&str; 2] = ["at", "restarted-from"];

/// A game with its scoring state. Its text is the saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OldGame {
    /// A random number that ties wins to their attempt.
    pub id: u64,
    /// When it was last saved.
    pub updated: Time,
    /// The day on which it was opened.
    pub started: Day,
    /// Whether it has had a hint, a shown solution, a revealed word or a jump back from the review.
    pub helped: bool,
    /// Whether a hidden word has been revealed.
    pub revealed: bool,
    /// The puzzle, with no moves.
    pub link: Link,
    /// The moves.
    pub game: Game,
}

impl OldGame {
    /// A fresh attempt at the link's puzzle.
    pub fn new(link: Link, id: u64, today: Day) -> Self {
        let (game, link) = (Game::new(link.puzzle.clone()), Link { moves: Vec::new(), ..link });
        Self { id, updated: 0, started: today, helped: false, revealed: false, link, game }
    }

    /// Reads a saved game, replaying it in full.
    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        let [id, updated, started, help, goal, cursor_word, cursor, link] = GAME.read(text)?;
        let mut link = Link::parse_any_length(link, split).map_err(|_| Error::Damaged)?;
        let mut game = Game::with_moves(link.puzzle.clone(), &std::mem::take(&mut link.moves))?;
        game.go_to(field(cursor)?).map_err(|_| Error::Damaged)?;
        if flag(cursor_word, CURSOR_WORDS)? {
            game.restart();
        }
        Ok(Self {
            id: field(id)?,
            updated: field(updated)?,
            started: field(started)?,
            helped: flag(help, HELP_WORDS)?,
            revealed: flag(goal, GOAL_WORDS)?,
            link,
            game,
        })
    }

    /// The save whose fewest actions leave the game as it stands.
    pub(crate) fn upgrade(&self) -> Result<Save> {
        let mut save = Save::new(&self.link, self.id, self.started);
        let (helped, revealed) = (self.helped, self.revealed);
        save.marks = Marks { helped, revealed, upgraded: true, ..Marks::default() };
        save.updated = self.updated;
        for &step in self.game.history() {
            save.act(Action::Play(step))?;
        }
        let cursor = self.game.restarted_from().unwrap_or(self.game.played().len());
        for _ in cursor..self.game.history().len() {
            save.act(Action::Undo)?;
        }
        if self.game.restarted_from().is_some() {
            save.act(Action::Restart)?;
        }
        Ok(save)
    }

    /// Whether the player may not see the goal yet.
    pub fn hides_goal(&self) -> bool {
        self.link.hidden && !self.revealed && !self.game.is_solved()
    }

    /// Whether it holds anything that its link does not. A daily holds the day that it began.
    pub fn is_worth_saving(&self) -> bool {
        !self.game.history().is_empty()
            || self.helped
            || matches!(self.link.source, Source::Daily(_))
    }

    /// Chooses between this save and an imported one of the same puzzle. Help is never forgotten.
    pub fn merge(self, imported: Self) -> Self {
        if self.id != imported.id {
            let is_touched = self.helped || !self.game.history().is_empty();
            return if is_touched && !self.game.is_solved() { self } else { imported };
        }
        let (helped, revealed) =
            (self.helped || imported.helped, self.revealed || imported.revealed);
        Self { helped, revealed, ..if imported.updated > self.updated { imported } else { self } }
    }

    /// The result, if the game stands won.
    pub fn win(&self, par: Option<usize>) -> Option<Win> {
        self.game.is_solved().then(|| Win {
            finished: self.updated,
            attempt: self.id,
            subject: Subject::of(&self.link),
            started: self.started,
            moves: self.game.played().len(),
            helped: self.helped,
            par,
        })
    }
}

impl fmt::Display for OldGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, updated, started, game, .. } = self;
        let help = HELP_WORDS[usize::from(self.helped)];
        let goal = GOAL_WORDS[usize::from(self.revealed)];
        let cursor_word = CURSOR_WORDS[usize::from(game.restarted_from().is_some())];
        let cursor = game.restarted_from().unwrap_or(game.played().len());
        let link = Link { moves: game.history().to_vec(), ..self.link.clone() };
        let fields =
            format!("{id} {updated} {started} {help} {goal} {cursor_word} {cursor} {link}");
        f.write_str(&GAME.write(&fields))
    }
}
