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
    /// The clock has yet to start.
    Ready,
    /// It started at this time. The clock never pauses.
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

/// The facts that version 2 of a stored attempt adds to its [`Marks`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// The puzzle had help outside this attempt, before any win.
    pub helped_before: bool,
    /// The puzzle had been played before. Unlike `repeated`, this may be learnt after the win.
    pub met_before: bool,
    /// Its link's claims are still to be checked, so it counts as free play.
    pub unchecked: bool,
    /// It is a race whose clock started as its board appeared.
    pub timed_from_sight: bool,
    /// It is a race that was left for another game.
    pub left: bool,
    pub clock_ran_back: bool,
    /// The player struck its time out.
    pub struck: bool,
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
    pub(crate) notes: Notes,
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
            notes: Notes::default(),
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

    /// What it counts as.
    pub(crate) fn source(&self) -> Source {
        if self.notes.unchecked { Source::Free } else { self.link.source }
    }

    /// Whether there was help on the puzzle before any win, in this attempt or outside it.
    pub(crate) fn had_help(&self) -> bool {
        self.marks.helped || self.notes.helped_before
    }

    /// Whether its result says "with help". A level's does not, as it is played again for stars.
    pub(crate) fn counts_as_helped(&self) -> bool {
        match self.source() {
            Source::Level(_) => self.marks.helped,
            _ => self.had_help(),
        }
    }

    /// Par, if it is proved. Levels and dailies come with theirs.
    pub fn par(&self) -> Option<usize> {
        match self.source() {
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
        let is_new = !self.marks.repeated && !self.notes.met_before;
        self.is_won() && is_new && !self.had_help() && self.undone() == Some(0)
    }

    /// The milliseconds on the clock at the win, if it was timed and the time stands.
    pub fn time(&self) -> Option<Time> {
        let Clock::Started(began) = self.clock else { return None };
        let stands = self.is_won() && !self.notes.clock_ran_back && !self.notes.struck;
        self.updated.checked_sub(began).filter(|&time| stands && time > 0)
    }

    /// Whether it holds anything that its link does not. A daily holds the day that it began.
    pub fn is_worth_keeping(&self) -> bool {
        !self.actions.is_empty()
            || self.marks != Marks::default()
            || !self.link.help
            || matches!(self.source(), Source::Daily(_))
    }

    /// Whether this save holds all that `other` does, so that `other` can be dropped. This is a
    /// partial order, which is why saves can be merged in any order and any number of times.
    pub fn supersedes(&self, other: &Self) -> bool {
        let keeps_facts = self.facts().zip(other.facts()).all(|(own, its)| own || !its);
        // A check may have dropped a claim from the link.
        let is_checked_since = other.notes.unchecked && !self.notes.unchecked;
        let is_same_game =
            self.is_of(&other.link) || (is_checked_since && self.link.puzzle == other.link.puzzle);
        if self.id != other.id || !is_same_game || !keeps_facts {
            false
        } else if self.course() == other.course() {
            let spoils_win = other.is_won() && self.marks != other.marks;
            !spoils_win && self.rank() >= other.rank()
        } else {
            !other.is_won() && self.course().starts_with(other.course())
        }
    }

    /// Whether this is an attempt at the link's puzzle.
    pub fn is_of(&self, link: &Link) -> bool {
        // A claim that is true of one list is false of another.
        let is_same_claim = !link.hidden || self.link.puzzle.word_list() == link.puzzle.word_list();
        is_same_claim && self.link.plain() == link.plain()
    }

    /// The actions up to the last new move. Looking back and forth after it is no divergence.
    fn course(&self) -> &[Action] {
        let last = self.actions.iter().rposition(|action| matches!(action, Action::Play(_)));
        &self.actions[..last.map_or(0, |index| index + 1)]
    }

    /// All that, once true, stays true.
    fn facts(&self) -> impl Iterator<Item = bool> {
        let Marks { helped, revealed, repeated, upgraded, discarded } = self.marks;
        let Notes { helped_before, met_before, unchecked, left, clock_ran_back, struck, .. } =
            self.notes;
        let marks = [!self.link.help, helped, revealed, repeated, upgraded, discarded];
        marks.into_iter().chain([
            helped_before,
            met_before,
            !unchecked,
            left,
            clock_ran_back,
            struck,
        ])
    }

    /// Orders saves that have played the same moves, from the one that knows least.
    fn rank(&self) -> impl Ord {
        let facts = self.facts().filter(|&is_true| is_true).count();
        let knows_par = self.proved_par.is_some();
        (
            self.is_won(),
            facts,
            knows_par,
            self.updated,
            self.actions.len(),
            self.game.played().len(),
        )
    }
}
