//! One attempt at a puzzle, as a log of all that the player did in it.

use super::action::Action;
use super::calendar::Day;
use super::game::Game;
use super::link::{Link, Source};
use super::{Time, daily};
use crate::error::Result;
use crate::puzzle::Move;
use crate::text::split_before;
use std::ops::Range;

/// Whether an attempt was a race. Races can no longer be played, but stored ones keep their times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Off,
    Ready,
    Started(Time),
}

/// What is known of an attempt besides its actions. Only `unverified` is ever cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttemptFlags {
    /// It had a hint, a shown solution or a revealed word, or it goes on from a review.
    pub helped: bool,
    /// Its hidden word was revealed.
    pub revealed: bool,
    /// The player had met the puzzle before it began, in an earlier attempt or a replay.
    pub repeated: bool,
    /// It began as a `game` entry, which did not keep what was undone.
    pub upgraded: bool,
    /// The player threw it away. It stays stored, so that no merge brings the game back.
    pub discarded: bool,
    /// The puzzle had help outside this attempt, before any win.
    pub helped_before: bool,
    /// Like `repeated`, but learnt after the attempt began, or even after its win.
    pub met_before: bool,
    /// Its link's claim to be a daily is still to be verified, so it counts as free play.
    pub unverified: bool,
    /// These four belong to stored races, and docs/storage.md explains them.
    pub timed_from_sight: bool,
    pub left: bool,
    pub clock_ran_back: bool,
    pub struck: bool,
}

impl AttemptFlags {
    /// The flags that cannot change once the attempt is won.
    pub fn final_at_win(self) -> [bool; 5] {
        [self.helped, self.revealed, self.repeated, self.upgraded, self.discarded]
    }
}

/// A stored copy of an attempt is called a save. Actions are only ever added, so of two saves of
/// one attempt, either one continues the other or they have diverged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// A random number.
    pub id: u64,
    /// When the player last acted, which in a won game is when it was won.
    pub updated: Time,
    /// The day on which it was opened.
    pub started: Day,
    /// The puzzle, where it comes from, and whether help is allowed.
    pub link: Link,
    pub flags: AttemptFlags,
    pub clock: Clock,
    /// The par of a won game, if a search proved it.
    pub proved_par: Option<usize>,
    actions: Vec<Action>,
    game: Game,
    /// For each gesture, which of the game's moves it played.
    gestures: Vec<Range<usize>>,
    moves_taken_back: usize,
}

impl Attempt {
    pub fn new(link: &Link, id: u64, today: Day) -> Self {
        Self {
            id,
            updated: 0,
            started: today,
            link: Link { help: link.help, ..link.without_options() },
            flags: AttemptFlags::default(),
            clock: Clock::Off,
            proved_par: None,
            actions: Vec::new(),
            game: Game::new(link.puzzle.clone()),
            gestures: Vec::new(),
            moves_taken_back: 0,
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
        let before = self.game.played().len();
        let has_effect = match &action {
            Action::Play(_) | Action::Gesture(..) => {
                self.game.play_all(&action.moves())?;
                self.game.played().len() > before
            }
            Action::Undo => {
                let gesture = self.gestures.iter().find(|gesture| gesture.end == before);
                (0..gesture.map_or(1, Range::len)).all(|_| self.game.undo())
            }
            Action::Redo => {
                let gesture = self.gestures.iter().find(|gesture| gesture.start == before);
                (0..gesture.map_or(1, Range::len)).all(|_| self.game.redo())
            }
            Action::Restart if before == 0 => false,
            Action::Restart => {
                self.game.restart();
                true
            }
        };
        if !has_effect {
            return Ok(false);
        }
        let after = self.game.played().len();
        if action.is_choice() {
            self.gestures.retain(|gesture| gesture.end <= before);
            self.gestures.extend((after > before + 1).then_some(before..after));
        }
        self.moves_taken_back += before.saturating_sub(after);
        self.actions.push(action);
        Ok(true)
    }

    /// Plays moves that are known to fit the puzzle, and leaves any after the winning one unplayed.
    pub fn play_until_won(&mut self, moves: &[Move]) {
        for &step in moves {
            if self.is_won() || self.act(Action::Play(step)).is_err() {
                break;
            }
        }
    }

    pub fn is_won(&self) -> bool {
        self.game.is_solved()
    }

    /// Whether the player has made a move, even one that was taken back.
    pub fn is_begun(&self) -> bool {
        !self.actions.is_empty()
    }

    pub fn is_race(&self) -> bool {
        self.clock != Clock::Off
    }

    /// Whether help is on. A stored race had it off only while the clock ran, so it allows help.
    pub fn allows_help(&self) -> bool {
        self.link.help || self.is_race()
    }

    /// Whether the player may not see the goal yet.
    pub fn hides_goal(&self) -> bool {
        self.link.hidden && !self.flags.revealed && !self.is_won()
    }

    /// Whether it counts as a level, a daily or free play. An unverified link is free play.
    pub fn source(&self) -> Source {
        if self.flags.unverified { Source::Free } else { self.link.source }
    }

    /// Whether it counts as helped: on screen, in its stars, in what is shared and in a hand-in.
    /// Earlier help on a level of the course does not count, so that it can be replayed for stars.
    pub fn had_help(&self) -> bool {
        let is_course = matches!(self.source(), Source::Level(_)) && self.link.help;
        self.flags.helped || (self.flags.helped_before && !is_course)
    }

    /// Whether `other` had help on the row that this game has reached, since the game reached it.
    /// That would otherwise be a way round a ban on help.
    pub fn is_helped_by(&self, other: &Self) -> bool {
        let is_on_this_row = other.link.puzzle == *self.game.position();
        !self.link.help && is_on_this_row && other.flags.helped && other.updated >= self.updated
    }

    /// Par, if it is proved. Levels, dailies and a climb's boards come with theirs.
    pub fn par(&self) -> Option<usize> {
        match self.source() {
            Source::Free => self.proved_par,
            Source::Level(level) => Some(level.par),
            Source::Daily(day) => Some(daily::par(self.link.puzzle.kind(), day)),
            Source::Climb(climb) => Some(climb.par()),
        }
    }

    /// How many moves were taken back, by Undo or Restart, if that is known.
    pub fn undone(&self) -> Option<usize> {
        (!self.flags.upgraded).then_some(self.moves_taken_back)
    }

    /// Whether it is a first attempt that was won with no help, and nothing undone or restarted.
    pub fn is_first_try(&self) -> bool {
        let AttemptFlags { repeated, met_before, helped, helped_before, .. } = self.flags;
        self.is_won()
            && !(repeated || met_before || helped || helped_before)
            && self.undone() == Some(0)
    }

    /// The milliseconds that a won race took, unless its time is void.
    pub fn time(&self) -> Option<Time> {
        let Clock::Started(began) = self.clock else { return None };
        let stands = self.is_won() && !self.flags.clock_ran_back && !self.flags.struck;
        self.updated.checked_sub(began).filter(|&time| stands && time > 0)
    }

    /// Whether storing it would keep anything that its link does not say. A daily is always stored,
    /// because streaks depend on the day on which it was opened.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_begun()
            || self.flags.final_at_win().contains(&true)
            || !self.link.help
            || matches!(self.source(), Source::Daily(_))
    }

    /// Whether this is an attempt at the link's puzzle.
    pub fn is_of(&self, link: &Link) -> bool {
        // Hidden-word links match only within one word list.
        let is_same_list = !link.hidden || self.link.puzzle.word_list() == link.puzzle.word_list();
        is_same_list && self.link.without_options() == link.without_options()
    }

    /// The id and the play so far, for the page to find this game again. The bookmark of any later
    /// save of the same game starts with it, and that of a save which has diverged does not.
    pub fn bookmark(&self) -> String {
        let actions = self.up_to_last_move().iter().map(|action| format!("{action},"));
        actions.fold(format!("{}:", self.id), |text, action| text + &action)
    }

    /// The id of the attempt that a bookmark names.
    pub fn id_in(bookmark: &str) -> Option<u64> {
        split_before(bookmark, &|c| c == ':').0.parse().ok()
    }

    /// Whether this save holds all that `other` does, so that `other` can be dropped. This is a
    /// partial order, which is why saves can be merged in any order and any number of times.
    pub fn supersedes(&self, other: &Self) -> bool {
        let keeps_facts = self.facts().zip(other.facts()).all(|(own, its)| own || !its);
        // Verifying a link may have dropped one of its claims.
        let is_verified_since = other.flags.unverified && !self.flags.unverified;
        let is_same_game =
            self.is_of(&other.link) || (is_verified_since && self.link.puzzle == other.link.puzzle);
        if self.id != other.id || !is_same_game || !keeps_facts {
            false
        } else if self.up_to_last_move() == other.up_to_last_move() {
            let changes_win =
                other.is_won() && self.flags.final_at_win() != other.flags.final_at_win();
            !changes_win && self.rank() >= other.rank()
        } else {
            !other.is_won() && self.up_to_last_move().starts_with(other.up_to_last_move())
        }
    }

    /// Whether this save holds all that `other` does, and more.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        self.supersedes(other) && !other.supersedes(self)
    }

    /// The actions up to the last new move. Undo and redo after it do not make two saves diverge.
    fn up_to_last_move(&self) -> &[Action] {
        let last = self.actions.iter().rposition(Action::is_choice);
        &self.actions[..last.map_or(0, |index| index + 1)]
    }

    /// Everything that stays true of an attempt once it is true.
    fn facts(&self) -> impl Iterator<Item = bool> {
        let flags = self.flags;
        let others = [!self.link.help, !flags.unverified, flags.helped_before, flags.met_before];
        let of_race = [flags.left, flags.clock_ran_back, flags.struck];
        flags.final_at_win().into_iter().chain(others).chain(of_race)
    }

    /// Orders saves that have played the same moves. The one with more information ranks higher.
    fn rank(&self) -> impl Ord {
        let facts = self.facts().filter(|&is_true| is_true).count();
        let knows_par = self.proved_par.is_some();
        let (actions, moves) = (self.actions.len(), self.game.played().len());
        (self.is_won(), facts, knows_par, self.updated, actions, moves)
    }
}
