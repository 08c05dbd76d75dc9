//! The one way into a game. A sitting lasts from opening a link until leaving it.
//!
//! It opens at once and trusts nothing. What the history and the solver know is taken in as it
//! arrives. It owns the link's claims, the help that the player has had and the clock, and leaves
//! the rules of one attempt to its [`Session`].

mod claims;
mod entrance;
mod help;
mod moves;
mod result;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use entrance::Entrance;
pub use help::{Offer, Way};
pub use result::Outcome;

use super::calendar::Day;
use super::link::{Link, Source, parameter};
use super::{Address, Clock, Mode, Practice, Refusal, Save, Session, Time};
use crate::error::Result;
use crate::numbers::Ring;
use crate::numbers::gesture::quick_solution;
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;
use crate::text::whole_number;
use crate::words::Splitter;
use std::ops::Range;

/// A clock that seems to lose less than this has only been rounded or adjusted.
const CLOCK_TOLERANCE: Time = 250;

/// Where saves come from. The history and an import tell of all that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    History,
    Import,
    /// The latest saves alone, while the history is slow to answer.
    Journal,
    OtherTab,
}

#[derive(Clone, Debug)]
pub struct Sitting {
    session: Session,
    /// The link as it now stands: what was asked for, less any claim found to be false.
    address: Address,
    entrance: Entrance,
    /// The id of a new attempt. The next number is that of a note of help.
    id: u64,
    today: Day,
    /// Whether the link's claims are known to be true.
    is_checked: bool,
    /// Whether the link named a day that is still to come.
    is_early: bool,
    /// Every known save of this puzzle, under any link.
    saves: Vec<Save>,
    has_heard: bool,
    /// Whether the player has done anything here, after which no other attempt takes its place.
    has_acted: bool,
    /// A friend's count of moves.
    beat: Option<usize>,
    /// The ring at the start, and the solution that it is drawn for.
    drawn: Option<(Ring, Solution<Move>)>,
    /// The moves that one Undo takes back together.
    gestures: Vec<Range<usize>>,
    help: help::Given,
}

impl Sitting {
    /// Opens a link. A new attempt takes `id`, which must be random.
    pub fn open(
        text: &str,
        entrance: Entrance,
        split: Splitter,
        id: u64,
        today: Day,
    ) -> Result<Self> {
        let address = Address::parse(text, split)?;
        let is_afresh = entrance == Entrance::Link && parameter(text, "again")?.is_some();
        let entrance = if is_afresh { Entrance::Afresh } else { entrance };
        // A count that is cut or misspelt is no reason to refuse the puzzle.
        let beat = parameter(text, "beat").ok().flatten().and_then(|count| whole_number(&count));
        Ok(Self { beat, ..Self::new(address, entrance, id, today) })
    }

    /// Opens a row of the history.
    pub fn reopen(row: Save, id: u64, today: Day) -> Self {
        Self::new(row.link.clone().into(), Entrance::History(Box::new(row)), id, today)
    }

    fn new(address: Address, entrance: Entrance, id: u64, today: Day) -> Self {
        let drawn = match &address.link.puzzle {
            Puzzle::Numbers(board) => {
                let solution = quick_solution(board).map(Move::Numbers);
                Some((Ring::ending_clockwise(board, solution.moves.len()), solution))
            }
            Puzzle::Word(_) => None,
        };
        let mut sitting = Self {
            session: Save::new(&address.link, id, today).into(),
            address,
            entrance,
            id,
            today,
            is_checked: false,
            is_early: false,
            saves: Vec::new(),
            has_heard: false,
            has_acted: false,
            beat: None,
            drawn,
            gestures: Vec::new(),
            help: help::Given::default(),
        };
        sitting.check_what_needs_no_solver();
        sitting.choose_attempt();
        sitting
    }

    /// Puts the attempt that the entrance means in front of the player, by all that is known.
    fn choose_attempt(&mut self) {
        // The site's exercises are all played to the end, even those that were one move long.
        let practice = self.address.practice.map(|_| Practice::Carry);
        let address = Address { practice, ..self.address.clone() };
        let mut session = self.entrance.open(&address, &self.saves, self.id, self.today);
        session.learn_from(&self.session);
        if let Some((_, solution)) = &self.drawn {
            let _ = session.learn(solution);
        }
        if session.save.id == self.id {
            session.save.notes.unchecked = true;
        }
        self.session = session;
        self.vouch_if_checked();
        if !self.session.save.is_won() {
            self.recall_the_past();
        }
        self.help.has_offered = self.is_struggling();
    }

    /// Takes in saves. Those of other puzzles are passed over.
    pub fn hear(&mut self, mut saves: Vec<Save>, from: Heard) {
        saves.retain(|save| save.link.puzzle == self.address.link.puzzle);
        let is_whole = matches!(from, Heard::History | Heard::Import);
        let is_first = is_whole && !std::mem::replace(&mut self.has_heard, true);
        if is_whole {
            self.saves.clear();
        }
        let news = self.saves.len();
        self.saves.extend(saves);

        let may_choose = !self.has_acted && self.entrance != Entrance::Race;
        let is_at_start = self.session.game().played().is_empty() && !self.is_race();
        if from == Heard::Import && is_at_start && self.session.mode() == Mode::Play {
            // A board that stands at its start gives way to what was played of it elsewhere.
            let is_level = matches!(self.address.link.source, Source::Level(_));
            self.entrance = if is_level { Entrance::Play } else { Entrance::Link };
            return self.choose_attempt();
        } else if may_choose && (is_first || from == Heard::Journal) {
            return self.choose_attempt();
        }
        for index in news..self.saves.len() {
            if self.session.catch_up(self.saves[index].clone()) {
                self.gestures.clear();
            }
        }
        self.yield_to_a_win_elsewhere();
        // A win may come before the history has answered, yet after all that it tells of.
        if (is_first && self.session.save.id == self.id) || !self.session.save.is_won() {
            self.recall_the_past();
        }
    }

    /// An attempt is won only once, so a line of it that is still open gives way to its win.
    fn yield_to_a_win_elsewhere(&mut self) {
        let own = &self.session.save;
        let won = self.saves.iter().find(|save| save.id == own.id && save.is_won());
        if let Some(won) = won.filter(|_| !own.is_won() && self.session.mode() == Mode::Play) {
            let mut session = Session::from(won.clone());
            session.learn_from(&self.session);
            self.session = session;
        }
    }

    /// A new attempt at the same puzzle, which takes `id`. A race is followed by an ordinary game.
    pub fn again(&self, id: u64, today: Day) -> Self {
        let mut session = self.session.again(id, today);
        session.save.link.help |= self.is_race();
        self.followed_by(session, today)
    }

    /// A new attempt that keeps the first `moves` of a reviewed game, which counts as help.
    pub fn play_on_from(
        &self,
        moves: usize,
        id: u64,
        today: Day,
    ) -> std::result::Result<Self, Refusal> {
        self.check_review()?;
        let mut next = self.again(id, today);
        next.session.play(self.reviewed_moves().get(..moves).ok_or(Refusal::NotWon)?)?;
        next.session.save.marks.helped = true;
        Ok(next)
    }

    fn followed_by(&self, mut session: Session, today: Day) -> Self {
        session.save.notes.unchecked = !self.is_checked;
        let own = self.session.save.clone();
        let saves = [self.saves.clone(), self.help.note.iter().cloned().collect(), vec![own]];
        let link = session.save.link.clone();
        let mut next = Self {
            id: session.save.id,
            session,
            address: Address { link, helped: None, practice: self.exercise() },
            entrance: Entrance::Afresh,
            today,
            saves: saves.concat(),
            has_acted: true,
            gestures: Vec::new(),
            help: help::Given::default(),
            ..self.clone()
        };
        next.recall_the_past();
        next
    }

    /// What there is to store. Call it when the board appears and after every change.
    pub fn record(&mut self, now: Time) -> Vec<&Save> {
        let is_running =
            self.is_race() && (!self.session.save.is_won() || self.session.needs_stamp);
        let save = &mut self.session.save;
        if is_running {
            save.notes.clock_ran_back |= now + CLOCK_TOLERANCE < save.updated;
            save.updated = save.updated.max(now);
            if save.clock == Clock::Ready {
                save.clock = Clock::Started(now);
            }
            self.session.needs_stamp &= !save.is_won() && !save.actions().is_empty();
        }
        let note = self.help.note.as_mut().map(|note| {
            note.updated = if note.updated == 0 { now } else { note.updated };
            &*note
        });
        self.session.record(now).into_iter().chain(note).collect()
    }

    /// Call it before another game takes this one's place. A race that is left is over.
    pub fn leave(&mut self) {
        self.session.save.notes.left |= self.is_race() && !self.session.save.is_won();
    }

    /// The attempt, to read.
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_race(&self) -> bool {
        self.session.save.clock != Clock::Off
    }

    /// The exercise that the link sets, if it is one.
    pub fn exercise(&self) -> Option<Practice> {
        self.address.practice.filter(|_| self.address.link.moves.is_empty())
    }

    /// The friend's count, unless no game can have had so few moves.
    pub fn count_to_beat(&self) -> Option<usize> {
        let least = self.session.best().map_or(1, |(_, lower_bound)| lower_bound);
        self.beat.filter(|&beat| (least..100_000).contains(&beat))
    }

    /// The address of what is on screen.
    pub fn address(&self) -> String {
        let address = Address { practice: self.exercise(), ..self.session.address() };
        let link = Link { help: address.link.help || self.is_race(), ..address.link };
        let beat = self.beat.map(|beat| format!("&beat={beat}")).unwrap_or_default();
        format!("{}{beat}", Address { link, ..address })
    }

    /// How the links of this puzzle begin, to find its saves by.
    pub fn link_starts(&self) -> Vec<String> {
        let puzzle = self.address.link.puzzle.clone().in_list(None);
        let bare = Link { puzzle, source: Source::Free, ..self.address.link.plain() };
        let mut starts =
            [false, true].map(|hidden| Link { hidden, ..bare.clone() }.to_string()).to_vec();
        starts.dedup();
        starts
    }
}
