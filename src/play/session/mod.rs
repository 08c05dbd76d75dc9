//! One puzzle on screen, from opening its link until leaving it. Every game on the page is a
//! [`Session`], and each file here adds one group of its rules.
//!
//! A session opens at once, with a new attempt. Stored saves and the solver's answers arrive later,
//! and may replace that attempt, or change whether its win counts as a daily or as helped.

mod help;
mod moves;
mod par;
mod result;
mod resume;
mod verify;

pub use help::{HintPath, Offer};
pub use resume::{OpenMode, SaveSource};

use super::Time;
use super::action::Action;
use super::attempt::Attempt;
use super::calendar::Day;
use super::game::Game;
use super::link::{Link, Source};
use crate::message::Message;
use crate::numbers::Ring;
use crate::numbers::gesture::quick_solution;
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;

#[derive(Clone, Debug)]
pub struct OpenOptions {
    pub mode: OpenMode,
    /// In a homework, the upper 32 bits that the ids of all this pupil's attempts share.
    pub homework: Option<u32>,
    /// A new attempt's id is made from this.
    pub random: u64,
    pub today: Day,
}

impl OpenOptions {
    fn new_id(&self) -> u64 {
        let in_homework = |prefix| u64::from(prefix) << 32 | self.random >> 32;
        self.homework.map_or(self.random, in_homework)
    }
}

/// The rules of the puzzle on screen. A refused call returns a message and changes nothing.
#[derive(Clone, Debug)]
pub struct Session {
    /// The link that was opened, corrected if it was not the daily or hidden word that it said.
    link: Link,
    options: OpenOptions,
    attempt: Attempt,
    /// Whether the attempt has changed since its `updated` time was last set.
    needs_timestamp: bool,
    /// Whether the player has done anything here, after which no other attempt takes its place.
    has_acted: bool,
    /// Every known save of this puzzle, under any link.
    saves: Vec<Attempt>,
    has_read_history: bool,
    /// Whether the link's day and hidden word, if it has them, have been verified.
    is_verified: bool,
    /// Whether the link named a daily whose day is still to come.
    is_early: bool,
    /// The ring as it is drawn before the first move.
    first_ring: Option<Ring>,
    /// The shortest known solution of the puzzle as dealt. Its bound is 0 until a search answers.
    best: Option<Solution<Move>>,
    /// The latest time of any save that this session has seen.
    latest_time: Time,
    /// The clue to a hidden word, once its file has arrived.
    clue: Option<String>,
    help: help::HelpState,
}

impl Session {
    pub fn open(mut link: Link, mut options: OpenOptions) -> Self {
        if let Source::Climb(climb) = link.source {
            (link.help, link.ring) = (false, climb.has_ring());
        }
        if link.again && options.mode == OpenMode::Continue {
            options.mode = OpenMode::New;
        }
        let (first_ring, best) = match &link.puzzle {
            Puzzle::Numbers(board) => {
                let solution = quick_solution(board).map(Move::Numbers);
                (Some(Ring::ending_clockwise(board, solution.moves.len())), Some(solution))
            }
            Puzzle::Word(_) => (None, None),
        };
        let (link, is_early) = verify::verify_board(link, options.today);
        let mut session = Self {
            attempt: new_attempt(&link, &options, !link.hidden),
            is_verified: !link.hidden,
            link,
            options,
            needs_timestamp: true,
            has_acted: false,
            saves: Vec::new(),
            has_read_history: false,
            is_early,
            first_ring,
            best,
            latest_time: 0,
            clue: None,
            help: help::HelpState::default(),
        };
        session.choose_attempt();
        session
    }

    /// A new attempt at the same puzzle. Help stays off if it was off.
    pub fn again(&self, random: u64, today: Day) -> Self {
        let (help, Link { ring, beat, then, .. }) = (self.attempt.allows_help(), &self.link);
        let mut link = Link {
            help,
            ring: *ring,
            beat: *beat,
            then: *then,
            ..self.attempt.link.without_options()
        };
        if let (Source::Climb(start), Some(now)) = (&mut link.source, self.attempt.climb()) {
            start.lives = now.lives;
        }
        let options = OpenOptions { mode: OpenMode::New, random, today, ..self.options };
        let mut next = Self {
            attempt: new_attempt(&link, &options, self.is_verified),
            link,
            options,
            needs_timestamp: true,
            has_acted: true,
            latest_time: self.latest_time.max(self.attempt.updated),
            help: help::HelpState::default(),
            ..self.clone()
        };
        next.attempt.flags.repeated = true;
        next.saves.extend(self.help.note.clone());
        next.saves.push(self.attempt.clone());
        next.inherit_flags();
        next
    }

    /// A new attempt that keeps the first `moves` of a reviewed game, which counts as help.
    pub fn play_on_from(&self, moves: usize, random: u64, today: Day) -> Result<Self, Message> {
        self.check_review()?;
        let mut next = self.again(random, today);
        for action in self.attempt.actions_up_to(moves) {
            next.attempt.act(action)?;
        }
        next.attempt.flags.helped = true;
        Ok(next)
    }

    /// The saves to store. Call it when the board appears and after every change.
    pub fn saves_to_store(&mut self, now: Time) -> Vec<&Attempt> {
        if std::mem::take(&mut self.needs_timestamp) {
            // Saves and tries are ordered by time, even if the device's clock was set back.
            let latest = self.attempt.updated.max(self.latest_time);
            self.attempt.updated = now.max(latest.saturating_add(1));
        }
        if self.attempt.is_won() && self.attempt.par().is_none() {
            self.attempt.proved_par = self.par();
        }
        if let Some(note) = self.help.note.as_mut().filter(|note| note.updated == 0) {
            note.updated = now;
        }
        let is_kept = !self.is_replay() && self.attempt.is_worth_keeping();
        is_kept.then_some(&self.attempt).into_iter().chain(&self.help.note).collect()
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn game(&self) -> &Game {
        self.attempt.game()
    }

    /// Whether the player is watching the link's moves, by redo and undo. A replay is not stored.
    pub fn is_replay(&self) -> bool {
        !self.link.moves.is_empty()
    }

    /// Whether the player has won. Reaching the end of a replay does not count.
    pub fn is_won(&self) -> bool {
        self.attempt.is_won() && !self.is_replay()
    }

    /// The link to what is on screen, for the address bar.
    pub fn address(&self) -> Link {
        let link = Link {
            help: self.attempt.allows_help(),
            ring: self.link.ring,
            ..self.attempt.link.without_options()
        };
        let Link { helped, beat, then, .. } = self.link;
        match self.is_replay() {
            true => {
                let (moves, log) = (self.game().history().to_vec(), self.link.log.clone());
                Link { moves, log, helped, beat, ..link }
            }
            false => Link { beat, then, ..link },
        }
    }
}

/// For a replay, it has the link's moves ready to be redone.
fn new_attempt(link: &Link, options: &OpenOptions, is_verified: bool) -> Attempt {
    let mut attempt = Attempt::from_replay(link, options.new_id(), options.today);
    attempt.flags.unverified = !is_verified;
    while let Ok(true) = attempt.act(Action::Undo) {}
    attempt
}
