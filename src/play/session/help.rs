//! Gives help, and records that it was given.

use super::Session;
use super::par::check_solves;
use crate::message::{Message, message};
use crate::numbers::Ring;
use crate::numbers::gesture::quick_solution;
use crate::play::attempt::Attempt;
use crate::play::calendar::{Day, weekday};
use crate::play::game::Game;
use crate::play::link::{Link, Source};
use crate::play::{daily, levels};
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;

/// A player who has made twice par and this many more moves is taken to be lost.
const SPARE_MOVES: usize = 8;
/// So is a player who reaches the same position this often.
const VISITS: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct HelpState {
    /// A position and its solution. Hints stay on it, because a new search might disagree.
    followed: Option<(Puzzle, Solution<Move>)>,
    /// A review or a watched replay belongs to no attempt, so it is stored as an empty one that is
    /// flagged as helped and discarded.
    pub note: Option<Attempt>,
    pub has_offered: bool,
    /// Whether the last hint led to a ring that runs anticlockwise.
    is_anticlockwise: bool,
}

/// The moves that hints follow from the present position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintPath {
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

impl Session {
    /// Whether help can be had now, or why not.
    pub fn check_help(&self) -> Result<(), Message> {
        self.check_move()?;
        if self.attempt.allows_help() { Ok(()) } else { Err(message!("refusal-help-off")) }
    }

    /// Whether there is a game to review: a win or a replay, unless help is off.
    pub fn check_review(&self) -> Result<(), Message> {
        if !self.is_won() && !self.is_replay() {
            return Err(message!("refusal-not-won"));
        }
        if self.attempt.allows_help() { Ok(()) } else { Err(message!("refusal-help-off")) }
    }

    /// The moves to make a hint from, which is not yet help. With `None`, the solver must first
    /// find a solution for [`follow`](Self::follow).
    pub fn hint_path(&mut self) -> Result<Option<HintPath>, Message> {
        self.check_help()?;
        if let (None, Source::Level(level)) = (self.followed_path(), self.attempt.source()) {
            // Hints on a level follow its lesson, for as long as the player does.
            let start = self.game().start();
            let moves = start.parse_moves(levels::taught_solution(level))?;
            self.help.followed =
                Some((start.clone(), Solution { lower_bound: moves.len(), moves }));
        }
        if self.followed_path().is_none() {
            let quick = match self.game().position() {
                Puzzle::Numbers(board) => Some(quick_solution(board).map(Move::Numbers)),
                Puzzle::Word(_) => None,
            };
            let mut known = self.par_solution().cloned().into_iter().chain(quick);
            if let Some(solution) = known.find(Solution::is_optimal) {
                self.follow(solution)?;
            }
        }
        Ok(self.followed_path())
    }

    /// Takes a solution from the present position for hints to follow.
    pub fn follow(&mut self, found: Solution<Move>) -> Result<(), Message> {
        self.check_help()?;
        check_solves(self.game().position(), &found)?;
        let stated = self.par_solution().filter(|stated| stated.moves.len() <= found.moves.len());
        let solution = stated.cloned().unwrap_or(found);
        self.help.followed = Some((self.game().position().clone(), solution));
        Ok(())
    }

    /// The rest of the followed solution, if the game is on it.
    fn followed_path(&self) -> Option<HintPath> {
        let (start, solution) = self.help.followed.as_ref()?;
        let (mut position, mut rest) = (start.clone(), None);
        for (index, &step) in solution.moves.iter().enumerate() {
            if position == *self.game().position() {
                rest = solution.moves.get(index..);
            }
            position.play(step).ok()?;
        }
        // The search for par may since have found a shorter solution than the followed one.
        let stated = self.par_solution().map_or(usize::MAX, |stated| stated.moves.len());
        let moves = rest.filter(|moves| moves.len() <= stated)?.to_vec();
        Some(HintPath { proved: solution.is_optimal() || moves.len() == 1, moves })
    }

    /// Call it as a hint is shown.
    pub fn give_hint(&mut self) -> Result<(), Message> {
        self.check_help()?;
        if let Some((ring, path)) = self.ring().zip(self.followed_path()) {
            // Every move flips the way that the row reads round the ring.
            self.help.is_anticlockwise = ring.forwards != path.moves.len().is_multiple_of(2);
        }
        self.record_help();
        Ok(())
    }

    /// Whether the tiles of this ring are to run anticlockwise: a hint has said so, or they do
    /// already and can win that way.
    pub fn aims_anticlockwise(&self, ring: &Ring) -> bool {
        match ring.way_home() {
            Some(_) => ring.runs_clockwise() == Some(false),
            None => self.help.is_anticlockwise && !self.game().played().is_empty(),
        }
    }

    /// A hidden word's first hint is its first letter. Returns `None` once that has been given, or
    /// if the row already shows it.
    pub fn give_first_letter(&mut self) -> Result<Option<String>, Message> {
        self.check_help()?;
        let is_in_place = match self.game().position() {
            Puzzle::Word(word) => word.in_place().next() == Some(true),
            Puzzle::Numbers(_) => false,
        };
        if !self.attempt.hides_goal() || self.attempt.flags.helped || is_in_place {
            return Ok(None);
        }
        self.record_help();
        Ok(self.first_letter())
    }

    /// The first letter of a hidden word, once the player has had help.
    pub fn first_letter(&self) -> Option<String> {
        let Puzzle::Word(word) = &self.link.puzzle else { return None };
        let is_given = self.attempt.hides_goal() && self.attempt.flags.helped;
        word.goal_tiles().into_iter().next().filter(|_| is_given)
    }

    /// Shows a hidden word.
    pub fn reveal(&mut self) -> Result<(), Message> {
        self.check_help()?;
        if !self.attempt.hides_goal() {
            return Err(message!("refusal-nothing-hidden"));
        }
        self.attempt.flags.revealed = true;
        self.record_help();
        Ok(())
    }

    /// The replay to review. A review is help for any later attempt.
    pub fn review(&mut self) -> Result<Link, Message> {
        self.check_review()?;
        self.record_help();
        Ok(self.replay())
    }

    /// Whether this is a replay that reaches the goal, which makes watching it help.
    pub fn is_solving_replay(&self) -> bool {
        let whole = || Game::with_moves(self.link.puzzle.clone(), self.game().history());
        self.is_replay() && whole().is_ok_and(|game| game.is_solved())
    }

    pub(super) fn record_help(&mut self) {
        self.has_acted = true;
        if self.check_move().is_ok() {
            (self.attempt.flags.helped, self.needs_timestamp) = (true, true);
        } else if self.help.note.is_none() {
            let link = Link { source: Source::Free, ..self.link.without_options() };
            let mut note =
                Attempt::new(&link, self.options.new_id().wrapping_add(1), self.options.today);
            (note.flags.helped, note.flags.discarded) = (true, true);
            self.help.note = Some(note);
        }
    }

    pub(super) fn is_struggling(&self) -> bool {
        let (actions, game) = (self.attempt.actions(), self.game());
        let made: usize = actions.iter().map(|action| action.moves().len()).sum();
        let is_far_over = self.par_bounds().is_some_and(|(par, _)| made >= 2 * par + SPARE_MOVES);
        let mut position = game.start().clone();
        let mut visits = usize::from(position == *game.position());
        for &step in game.played() {
            visits += usize::from(position.play(step).is_ok() && position == *game.position());
        }
        is_far_over || visits >= VISITS
    }

    /// What to offer a player who has just become lost. It is offered once.
    pub fn take_offer(&mut self, shows_ring: bool) -> Option<Offer> {
        if self.help.has_offered || self.check_move().is_err() || !self.is_struggling() {
            return None;
        }
        self.help.has_offered = true;
        let easier = match self.attempt.source() {
            Source::Daily(day) if daily::is_hard(day) => Some(day - weekday(day) as Day),
            _ => None,
        };
        let (ring, hint) = (self.first_ring.is_some() && !shows_ring, self.attempt.allows_help());
        (ring || hint || easier.is_some()).then_some(Offer { ring, hint, easier })
    }
}
