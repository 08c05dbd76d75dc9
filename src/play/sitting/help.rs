//! Giving help, and remembering that it was given.

use super::Sitting;
use crate::numbers::gesture::quick_solution;
use crate::play::calendar::{Day, weekday};
use crate::play::link::{Link, Source};
use crate::play::{Action, Mode, Refusal, Save, daily};
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;

/// A player who has made twice par and this many more moves is far over it.
const GRACE_MOVES: usize = 8;
/// One who stands on the same position this often is going round in circles.
const VISITS: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Given {
    /// Help outside any attempt is stored as an empty, discarded one that had help.
    pub note: Option<Save>,
    pub has_offered: bool,
}

/// The moves that hints follow from the present position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub moves: Vec<Move>,
    /// Whether they are proved to be the fewest.
    pub proved: bool,
}

/// What a player who is lost is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub ring: bool,
    pub hint: bool,
    /// The day of an easier puzzle.
    pub easier: Option<Day>,
}

impl Sitting {
    /// Marks the attempt with what other saves tell: help on this puzzle, or an earlier sight of it.
    pub(super) fn recall_the_past(&mut self) {
        let own = &mut self.session.save;
        for other in &self.saves {
            if other.id == own.id && !own.is_won() {
                own.marks.helped |= other.marks.helped;
                own.link.help &= other.link.help;
            }
            own.notes.helped_before |=
                other.notes.helped_before || (other.marks.helped && !own.marks.helped);
        }
        let is_earlier = |other: &Save| other.id != own.id && !other.actions().is_empty();
        if own.id == self.id && !own.marks.repeated && self.saves.iter().any(is_earlier) {
            own.notes.met_before = true;
        }
    }

    fn note_help(&mut self) {
        self.has_acted = true;
        if self.session.mode() != Mode::Play || self.session.save.is_won() {
            let link = Link { source: Source::Free, ..self.address.link.plain() };
            let mut note = Save::new(&link, self.id.wrapping_add(1), self.today);
            (note.marks.helped, note.marks.discarded) = (true, true);
            self.help.note.get_or_insert(note);
        }
    }

    /// Watching a replay that solves the puzzle is help.
    pub(super) fn note_watching(&mut self) {
        if matches!(self.session.mode(), Mode::Replay { solves: true, .. }) {
            self.note_help();
        }
    }

    /// A hidden word's first hint, which is its first letter, unless that has been given.
    pub fn give_first_letter(&mut self) -> Result<Option<String>, Refusal> {
        self.session.check_help()?;
        let save = &mut self.session.save;
        if !save.hides_goal() || save.marks.helped {
            return Ok(None);
        }
        (save.marks.helped, self.session.needs_stamp) = (true, true);
        self.note_help();
        Ok(self.first_letter())
    }

    /// The way to make a hint from, which is no help yet. `None` calls for a search by the solver.
    pub fn way(&mut self) -> Result<Option<Way>, Refusal> {
        if self.session.known_hint()?.is_none()
            && let Some(known) = self.proved_way()?
        {
            self.session.follow(&known)?;
        }
        let moves = self.session.guide.way_from(self.session.game().position());
        Ok(self.session.known_hint()?.map(|hint| Way { moves, proved: hint.proved }))
    }

    /// Call it as a hint along the way is shown.
    pub fn give_hint(&mut self) -> Result<(), Refusal> {
        if self.session.hint()?.is_some() {
            self.note_help();
        }
        Ok(())
    }

    /// A shortest solution from here, if one can be had without the solver.
    fn proved_way(&self) -> Result<Option<Solution<Move>>, Refusal> {
        let found = match self.session.game().position() {
            Puzzle::Numbers(board) => Some(quick_solution(board).map(Move::Numbers)),
            Puzzle::Word(_) => None,
        };
        Ok(self.session.stated_solution()?.into_iter().chain(found).find(Solution::is_optimal))
    }

    /// Takes the solver's way from the present position. At the start the score's way comes first.
    pub fn follow(&mut self, found: &Solution<Move>) -> Result<(), Refusal> {
        let stated = self.session.stated_solution()?;
        let stated = stated.filter(|stated| stated.moves.len() <= found.moves.len());
        self.session.follow(stated.as_ref().unwrap_or(found))
    }

    /// Takes what the solver has found of the puzzle as dealt.
    pub fn learn(&mut self, found: &Solution<Move>) -> Result<(), Refusal> {
        self.session.learn(found)
    }

    /// The first letter of a hidden word, once the player has had help.
    pub fn first_letter(&self) -> Option<String> {
        let save = &self.session.save;
        let Puzzle::Word(word) = &save.link.puzzle else { return None };
        word.goal_tiles().into_iter().next().filter(|_| save.hides_goal() && save.marks.helped)
    }

    /// Shows a hidden word.
    pub fn reveal(&mut self) -> Result<(), Refusal> {
        self.session.reveal()?;
        self.note_help();
        Ok(())
    }

    /// Whether there is a game to review: a win or a replay, unless help is off.
    pub fn check_review(&self) -> Result<(), Refusal> {
        match self.session.mode() {
            Mode::Replay { .. } if self.session.save.link.help => Ok(()),
            Mode::Replay { .. } => Err(Refusal::HelpOff),
            _ => self.session.check_review(),
        }
    }

    /// The moves to review. A review is help for any later attempt.
    pub fn review(&mut self) -> Result<&[Move], Refusal> {
        self.check_review()?;
        self.note_help();
        Ok(self.reviewed_moves())
    }

    pub(super) fn reviewed_moves(&self) -> &[Move] {
        self.session.game().history()
    }

    pub(super) fn is_struggling(&self) -> bool {
        let (save, game) = (&self.session.save, self.session.game());
        let made = save.actions().iter().filter(|action| matches!(action, Action::Play(_))).count();
        let is_far_over = self.session.best().is_some_and(|(par, _)| made >= 2 * par + GRACE_MOVES);
        let mut position = game.start().clone();
        let mut visits = usize::from(position == *game.position());
        for &step in game.played() {
            visits += usize::from(position.play(step).is_ok() && position == *game.position());
        }
        is_far_over || visits >= VISITS
    }

    /// What to offer a player who has just become lost. It is offered once.
    pub fn take_offer(&mut self, shows_ring: bool) -> Option<Offer> {
        let is_open = self.session.check_move().is_ok() && !self.is_race();
        if self.help.has_offered || !is_open || !self.is_struggling() {
            return None;
        }
        self.help.has_offered = true;
        let easier = match self.session.save.source() {
            Source::Daily(day) if daily::is_hard(day) => Some(day - weekday(day) as Day),
            _ => None,
        };
        let (ring, hint) = (self.drawn.is_some() && !shows_ring, self.session.check_help().is_ok());
        (ring || hint || easier.is_some()).then_some(Offer { ring, hint, easier })
    }
}
