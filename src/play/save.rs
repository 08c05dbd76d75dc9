//! One attempt at a puzzle, as all that the player did in it.

use super::calendar::Day;
use super::game::Game;
use super::link::{Link, Source};
use super::{Time, daily};
use crate::error::Result;
use crate::puzzle::Move;

/// Something that the player did to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Played a move.
    Play(Move),
    /// Took back a move or a restart.
    Undo,
    /// Played an undone move again.
    Redo,
    /// Went back to the start.
    Restart,
}

/// Whether an attempt is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// It is not.
    Off,
    /// The first move will start the clock.
    Ready,
    /// The first move was played at this time. The clock never pauses.
    Started(Time),
}

/// Facts about an attempt that, once true, stay true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// It has had a hint, a shown solution or a revealed word, or goes on from a review.
    pub helped: bool,
    /// Its hidden word was revealed.
    pub revealed: bool,
    /// The player had met the puzzle before, in an earlier attempt or a replay.
    pub repeated: bool,
    /// It began in version 1, which did not keep what was undone.
    pub upgraded: bool,
    /// The player threw it away. The save stays, so that no merge brings the game back.
    pub discarded: bool,
}

/// An attempt as one device last knew it. Actions are only ever added, so two saves of an attempt
/// either extend one another or have diverged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// The attempt's random id.
    pub id: u64,
    /// When the player last acted, which in a won game is when it was won.
    pub updated: Time,
    /// The day on which it was opened.
    pub started: Day,
    /// The puzzle, with no moves, and whether help is allowed.
    pub link: Link,
    /// What is known of it beside its actions.
    pub marks: Marks,
    /// Whether it is timed.
    pub clock: Clock,
    /// The par of a won game, if a search proved it.
    pub proved_par: Option<usize>,
    actions: Vec<Action>,
    game: Game,
}

impl Save {
    /// A fresh attempt at a link's puzzle.
    pub fn new(link: &Link, id: u64, today: Day) -> Self {
        Self {
            id,
            updated: 0,
            started: today,
            link: Link { help: link.help, ..link.plain() },
            marks: Marks::default(),
            clock: Clock::Off,
            proved_par: None,
            actions: Vec::new(),
            game: Game::new(link.puzzle.clone()),
        }
    }

    /// The game that the actions lead to.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Every action that changed the game, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Does something, and says whether that changed the game.
    pub fn act(&mut self, action: Action) -> Result<bool> {
        let has_effect = match action {
            Action::Play(step) => self.game.play(step).map(|()| !step.is_free())?,
            Action::Undo => self.game.undo().is_some(),
            Action::Redo => self.game.redo().is_some(),
            Action::Restart if self.game.played().is_empty() => false,
            Action::Restart => {
                self.game.restart();
                true
            }
        };
        self.actions.extend(has_effect.then_some(action));
        Ok(has_effect)
    }

    /// Whether the game is won.
    pub fn is_won(&self) -> bool {
        self.game.is_solved()
    }

    /// Whether the player may not see the goal yet.
    pub fn hides_goal(&self) -> bool {
        self.link.hidden && !self.marks.revealed && !self.is_won()
    }

    /// Par, if it is proved. Levels and dailies come with theirs.
    pub fn par(&self) -> Option<usize> {
        match self.link.source {
            Source::Free => self.proved_par,
            Source::Level(level) => Some(level.par),
            Source::Daily(day) => Some(daily::par(self.link.puzzle.kind(), day)),
        }
    }

    /// How many moves were taken back, by Undo or Restart, if that is known.
    pub fn undone(&self) -> Option<usize> {
        let (mut played, mut set_aside, mut undone) = (0, 0, 0);
        for action in &self.actions {
            let restored = std::mem::take(&mut set_aside);
            match action {
                Action::Play(_) | Action::Redo => played += 1,
                Action::Undo if restored > 0 => played = restored,
                Action::Undo => (played, undone) = (played - 1, undone + 1),
                Action::Restart => (played, set_aside, undone) = (0, played, undone + played),
            }
        }
        (!self.marks.upgraded).then_some(undone)
    }

    /// Whether it was won at first sight: with no help, and nothing undone or restarted.
    pub fn is_first_try(&self) -> bool {
        self.is_won() && !self.marks.helped && !self.marks.repeated && self.undone() == Some(0)
    }

    /// The milliseconds from the first move to the win, if it was timed.
    pub fn time(&self) -> Option<Time> {
        match self.clock {
            Clock::Started(began) if self.is_won() => Some(self.updated.saturating_sub(began)),
            _ => None,
        }
    }

    /// Whether it holds anything that its link does not. A daily holds the day that it began.
    pub fn is_worth_keeping(&self) -> bool {
        !self.actions.is_empty()
            || self.marks != Marks::default()
            || !self.link.help
            || matches!(self.link.source, Source::Daily(_))
    }

    /// Whether this save holds all that `other` does, so that `other` can be dropped. This is a
    /// partial order, which is why saves can be merged in any order and any number of times.
    pub fn supersedes(&self, other: &Self) -> bool {
        let keeps_marks = self.flags().iter().zip(other.flags()).all(|(&own, its)| own || !its);
        if self.id != other.id || !self.is_of(&other.link) || !keeps_marks {
            false
        } else if self.line() == other.line() {
            let spoils_win = other.is_won() && self.marks != other.marks;
            !spoils_win && self.rank() >= other.rank()
        } else {
            !other.is_won() && self.line().starts_with(other.line())
        }
    }

    /// Whether this is an attempt at the link's puzzle.
    pub fn is_of(&self, link: &Link) -> bool {
        self.link.plain() == link.plain()
    }

    /// The actions up to the last new move. Looking back and forth after it is no divergence.
    fn line(&self) -> &[Action] {
        let last = self.actions.iter().rposition(|action| matches!(action, Action::Play(_)));
        &self.actions[..last.map_or(0, |index| index + 1)]
    }

    pub(crate) fn flags(&self) -> [bool; 6] {
        let Marks { helped, revealed, repeated, upgraded, discarded } = self.marks;
        [!self.link.help, helped, revealed, repeated, upgraded, discarded]
    }

    /// Orders the saves of one line, from the one that knows least.
    fn rank(&self) -> [u64; 6] {
        [
            self.is_won().into(),
            self.flags().into_iter().map(u64::from).sum(),
            self.proved_par.is_some().into(),
            self.updated,
            self.actions.len() as u64,
            self.game.played().len() as u64,
        ]
    }
}
