//! The rules of one attempt: who may have help, what is recorded, and when a length is par.

use super::Time;
use super::address::{Address, Practice};
use super::calendar::Day;
use super::game::Game;
use super::guide::{Guide, Hint};
use super::link::Link;
use super::refusal::Refusal;
use super::resume::Resume;
use super::save::{Action, Clock, Save};
use crate::error::Error;
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;

type Outcome<T> = Result<T, Refusal>;

/// What a session is for. Only play is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// An attempt at the puzzle.
    Play,
    /// Watching somebody's moves, by redo and undo.
    Replay {
        /// Whether they had help, if the link says.
        helped: Option<bool>,
        /// Whether the moves reach the goal.
        solves: bool,
    },
    /// An exercise.
    Practice(Practice),
}

/// One puzzle in front of one player. A front end that goes through this gets every rule.
#[derive(Clone, Debug)]
pub struct Session {
    pub(super) save: Save,
    mode: Mode,
    /// The shortest known solution of the puzzle as dealt.
    shortest: Option<Vec<Move>>,
    /// What a search has proved of the puzzle as dealt, or 0 before any has answered.
    lower_bound: usize,
    pub(super) guide: Guide,
    /// Whether the player has acted since the save was last given the time.
    pub(super) needs_stamp: bool,
}

impl Session {
    /// Opens an address, going on with one of `saves` if `resume` finds one. Otherwise a new
    /// attempt takes `id`.
    pub fn open(address: &Address, saves: &[Save], resume: Resume, id: u64, today: Day) -> Self {
        let link = &address.link;
        let saves: Vec<&Save> = saves.iter().filter(|save| save.is_of(link)).collect();
        let mut fresh = Save::new(link, id, today);
        if !link.moves.is_empty() {
            // Trying a replay's puzzle oneself must not be a way round a ban on help.
            let unfinished = Resume::Unfinished.pick(link, &saves);
            fresh.link.help &= unfinished.is_none_or(|save| save.link.help);
            return Self::replay(fresh, &link.moves, address.helped);
        } else if let Some(practice) = address.practice {
            return Self { mode: Mode::Practice(practice), ..Self::from(fresh) };
        }
        let mut session = match resume.pick(link, &saves) {
            Some(save) => Self::from(save.clone()),
            None => {
                let mut session = Self::from(fresh);
                session.save.marks.repeated = saves.iter().any(|save| !save.actions().is_empty());
                session
            }
        };
        if !session.save.is_won() {
            session.save.link.help &= link.help;
            // Whichever line of an attempt goes on, it forgets neither help nor a ban on it.
            for line in saves.iter().filter(|line| line.id == session.save.id) {
                session.save.link.help &= line.link.help;
                session.save.marks.helped |= line.marks.helped;
            }
        }
        for won in saves.iter().filter(|save| save.is_won()) {
            session.note_solution(won.game().played());
        }
        session
    }

    /// A new attempt against the clock, which has no help.
    pub fn timed(link: &Link, id: u64, today: Day) -> Self {
        let mut save = Save::new(&Link { help: false, ..link.plain() }, id, today);
        save.clock = Clock::Ready;
        save.into()
    }

    fn replay(mut save: Save, moves: &[Move], helped: Option<bool>) -> Self {
        for &step in moves {
            if save.is_won() || save.act(Action::Play(step)).is_err() {
                break;
            }
        }
        let solves = save.is_won();
        let mut session = Self { mode: Mode::Replay { helped, solves }, ..Self::from(save) };
        while let Ok(true) = session.save.act(Action::Undo) {}
        session
    }

    /// A new attempt at the same puzzle. Help stays off if it was off.
    pub fn again(&self, id: u64, today: Day) -> Self {
        let mut save = Save::new(&self.save.link, id, today);
        save.marks.repeated = true;
        let mode = if self.is_replay() { Mode::Play } else { self.mode };
        let (shortest, lower_bound) = (self.shortest.clone(), self.lower_bound);
        Self { mode, shortest, lower_bound, ..save.into() }
    }

    /// A new attempt that keeps the first `moves` of a reviewed win, which counts as help.
    pub fn branch(&self, moves: usize, id: u64, today: Day) -> Outcome<Self> {
        self.check_review()?;
        let played = self.game().played();
        let kept = played.get(..moves).filter(|kept| kept.len() < played.len());
        let mut branch = self.again(id, today);
        for &step in kept.ok_or(Error::NoSuchMove(played.len()))? {
            branch.save.act(Action::Play(step))?;
        }
        branch.save.marks.helped = true;
        Ok(branch)
    }

    /// Takes over a save from another tab, if it is this game played on. Says whether it did.
    pub fn catch_up(&mut self, other: Save) -> bool {
        let is_ahead = other.supersedes(&self.save) && !self.save.supersedes(&other);
        let takes_over =
            self.mode == Mode::Play && !other.marks.discarded && (is_ahead || self.joins(&other));
        if takes_over {
            (self.save, self.needs_stamp) = (other, false);
            self.note_win();
        }
        takes_over
    }

    /// Whether a board that was only opened gives way to an attempt begun since in another tab.
    fn joins(&self, other: &Save) -> bool {
        let own = &self.save;
        let is_blank = own.actions().is_empty() && !own.marks.helped;
        let is_same_work = other.is_of(&own.link) && (own.link.help || !other.link.help);
        let is_untimed = own.clock == Clock::Off && other.clock == Clock::Off;
        let is_begun_since =
            other.id != own.id && other.updated >= own.updated && !other.actions().is_empty();
        let is_left_behind = other.is_won() && own.marks.repeated;
        is_blank && is_same_work && is_untimed && is_begun_since && !is_left_behind
    }

    /// The attempt as it stands. Only what [`record`](Self::record) returns is to be stored.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.save.game()
    }

    /// What the session is for.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    fn is_replay(&self) -> bool {
        matches!(self.mode, Mode::Replay { .. })
    }

    /// Whether the player has won. The end of a replay is nobody's win.
    pub fn is_won(&self) -> bool {
        self.save.is_won() && !self.is_replay()
    }

    /// The save to store, if there is anything to keep. Call it after every change, with the time.
    pub fn record(&mut self, now: Time) -> Option<&Save> {
        if std::mem::take(&mut self.needs_stamp) {
            // A later save must have a later time, whatever the device's clock has done.
            self.save.updated = now.max(self.save.updated.saturating_add(1));
        }
        if self.save.clock == Clock::Ready && !self.save.actions().is_empty() {
            self.save.clock = Clock::Started(self.save.updated);
        }
        if self.save.is_won() && self.save.par().is_none() {
            self.save.proved_par = self.par();
        }
        (self.mode == Mode::Play && self.save.is_worth_keeping()).then_some(&self.save)
    }

    /// Whether a move can be played now, or why not.
    pub fn check_move(&self) -> Outcome<()> {
        match self.mode {
            Mode::Replay { .. } => Err(Refusal::Replay),
            _ if self.is_won() => Err(Refusal::Won),
            Mode::Practice(kind) if kind.is_one_move() && !self.game().played().is_empty() => {
                Err(Refusal::OneMoveExercise)
            }
            _ => Ok(()),
        }
    }

    /// Plays moves up to the winning one, and returns those that counted.
    pub fn play(&mut self, moves: &[Move]) -> Outcome<&[Move]> {
        self.check_move()?;
        // Nothing is played unless all of it can be.
        Game::with_moves(self.game().position().clone(), moves)?;
        let before = self.game().played().len();
        for &step in moves {
            if self.check_move().is_ok() {
                self.act(Action::Play(step))?;
            }
        }
        Ok(&self.game().played()[before..])
    }

    /// Plays typed moves. A whole solution at once would stop a clock as it started it.
    pub fn play_text(&mut self, text: &str) -> Outcome<&[Move]> {
        self.check_move()?;
        let moves = self.game().position().parse_some_moves(text)?;
        if self.save.clock != Clock::Off && moves.len() > 1 {
            return Err(Refusal::OneMoveAtATime);
        }
        self.play(&moves)
    }

    /// Takes back a move or a restart, and says whether there was one. A win is final.
    pub fn undo(&mut self) -> Outcome<bool> {
        self.act(Action::Undo)
    }

    /// Plays an undone move again, and says whether there was one.
    pub fn redo(&mut self) -> Outcome<bool> {
        self.act(Action::Redo)
    }

    /// Goes back to the start of the same attempt, and says whether it had left it.
    pub fn restart(&mut self) -> Outcome<bool> {
        self.act(Action::Restart)
    }

    fn act(&mut self, action: Action) -> Outcome<bool> {
        if self.is_won() {
            return Err(Refusal::Won);
        }
        let has_effect = self.save.act(action)?;
        self.needs_stamp |= has_effect;
        self.note_win();
        Ok(has_effect)
    }

    /// Whether help can be had now, or why not.
    pub fn check_help(&self) -> Outcome<()> {
        self.check_move()?;
        if self.save.link.help { Ok(()) } else { Err(Refusal::HelpOff) }
    }

    /// Whether the game can be reviewed, or why not. A race bans help only while it runs.
    pub fn check_review(&self) -> Outcome<()> {
        match self.is_won() {
            false => Err(Refusal::NotWon),
            true if self.save.link.help || self.save.clock != Clock::Off => Ok(()),
            true => Err(Refusal::HelpOff),
        }
    }

    /// Shows a hidden word, which counts as help.
    pub fn reveal(&mut self) -> Outcome<()> {
        self.check_help()?;
        if !self.save.hides_goal() {
            return Err(Refusal::NothingHidden);
        }
        (self.save.marks.revealed, self.save.marks.helped, self.needs_stamp) = (true, true, true);
        Ok(())
    }

    /// Takes a solution from the present position for hints to follow.
    pub fn follow(&mut self, solution: &Solution<Move>) -> Outcome<()> {
        self.check_help()?;
        check_solves(self.game().position(), solution)?;
        self.guide = Guide::new(self.game().position().clone(), solution)?;
        Ok(())
    }

    /// The next move of the followed solution, if the game is on it. That counts as help.
    pub fn hint(&mut self) -> Outcome<Option<Hint>> {
        let hint = self.known_hint()?;
        if hint.is_some() && !self.save.marks.helped {
            (self.save.marks.helped, self.needs_stamp) = (true, true);
        }
        Ok(hint)
    }

    /// The same, without giving it.
    pub(super) fn known_hint(&self) -> Outcome<Option<Hint>> {
        // The score may since have stated a shorter solution than the one that was followed.
        let stated = self.stated_solution()?.map_or(usize::MAX, |stated| stated.moves.len());
        Ok(self.guide.hint(self.game().position()).filter(|hint| hint.to_go <= stated))
    }

    /// The solution that the score states, while the game stands at its start. Hints must follow
    /// that one, since another search might find a longer one.
    pub fn stated_solution(&self) -> Outcome<Option<Solution<Move>>> {
        self.check_help()?;
        let is_stated = self.lower_bound > 0 && self.game().position() == self.game().start();
        let moves = self.shortest.clone().filter(|_| is_stated);
        Ok(moves.map(|moves| Solution { moves, lower_bound: self.lower_bound }))
    }

    /// Takes what a search has found of the puzzle as dealt.
    pub fn learn(&mut self, solution: &Solution<Move>) -> Outcome<()> {
        check_solves(self.game().start(), solution)?;
        self.lower_bound = self.lower_bound.max(solution.lower_bound);
        self.note_solution(&solution.moves);
        Ok(())
    }

    /// Takes what another session knows of the same puzzle's par.
    pub(super) fn learn_from(&mut self, other: &Self) {
        self.lower_bound = self.lower_bound.max(other.lower_bound);
        other.shortest.iter().for_each(|moves| self.note_solution(moves));
    }

    /// The length of the shortest known solution and a lower bound, once there is a bound.
    pub fn best(&self) -> Option<(usize, usize)> {
        let found = self.shortest.as_ref().filter(|_| self.lower_bound > 0);
        let searched = found.map(|moves| (moves.len(), self.lower_bound.min(moves.len())));
        self.save.par().map(|par| (par, par)).or(searched)
    }

    /// Par, if it is proved.
    pub fn par(&self) -> Option<usize> {
        self.best().filter(|(length, lower_bound)| length == lower_bound).map(|best| best.0)
    }

    fn note_win(&mut self) {
        if self.save.is_won() {
            let played = self.game().played().to_vec();
            self.note_solution(&played);
        }
    }

    fn note_solution(&mut self, moves: &[Move]) {
        if self.shortest.as_ref().is_none_or(|known| moves.len() < known.len()) {
            self.shortest = Some(moves.to_vec());
        }
    }

    /// The address of what is on screen.
    pub fn address(&self) -> Address {
        match self.mode {
            Mode::Play => self.save.link.clone().into(),
            Mode::Replay { .. } => self.replay_address(self.save.link.help),
            Mode::Practice(kind) => {
                Address { practice: Some(kind), ..self.save.link.clone().into() }
            }
        }
    }

    /// The address of a replay: of the moves played or, in a replay, of all of it.
    pub fn replay_address(&self, help: bool) -> Address {
        let (moves, helped) = match self.mode {
            Mode::Replay { helped, .. } => (self.game().history(), helped),
            _ => (self.game().played(), Some(self.save.had_help())),
        };
        let link = Link { help, moves: moves.to_vec(), ..self.save.link.clone() };
        Address { link, helped, practice: None }
    }
}

impl From<Save> for Session {
    /// Goes on with exactly this save.
    fn from(save: Save) -> Self {
        let mut session = Self {
            needs_stamp: save.updated == 0,
            save,
            mode: Mode::Play,
            shortest: None,
            lower_bound: 0,
            guide: Guide::default(),
        };
        session.note_win();
        session
    }
}

fn check_solves(start: &Puzzle, solution: &Solution<Move>) -> Outcome<()> {
    let is_solved = Game::with_moves(start.clone(), &solution.moves)?.is_solved();
    let is_true = is_solved && solution.lower_bound <= solution.moves.len();
    if is_true { Ok(()) } else { Err(Refusal::NotASolution) }
}
