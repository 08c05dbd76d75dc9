//! Chooses the attempt to put on screen, and keeps it up to date as saves arrive.

use super::result::DailyStanding;
use super::{Session, new_attempt};
use crate::play::Time;
use crate::play::attempt::Attempt;
use crate::play::link::{Link, Source};
use std::cmp::Reverse;

/// Which attempt the player means by opening a link. Where there is none, a new one begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenMode {
    /// The unfinished one that got farthest, or else a win. A won daily shows its result,
    /// unless a later try that counts is under way.
    Continue,
    /// An unfinished one, as when a level is chosen or a puzzle is typed.
    Unfinished,
    /// A new one, whatever has been played before.
    New,
    /// The one with this [bookmark](Attempt::bookmark), after Back or a reload. If that one is not
    /// stored, this is the same as `Continue`.
    Bookmark(String),
    /// This save from the History screen, or what has become of it since.
    Save(Box<Attempt>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveSource {
    /// All that is stored of the puzzle.
    History,
    /// The same, just after a backup was imported.
    Import,
    /// Only the latest saves, because the database is slow to answer.
    Journal,
    OtherTab,
}

/// Which of a puzzle's saves is opened. Later variants come first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    OnlyOpened { updated: Time },
    Won { updated: Time },
    WonHomework { shortest: Reverse<usize> },
    Unfinished { moves: usize, updated: Time },
    WonDaily { is_result: bool },
    NextDailyTry { updated: Time },
}

impl Session {
    /// The link prefixes by which the page looks up the stored saves that this session needs.
    pub fn save_prefixes(&self) -> Vec<String> {
        if let Source::Climb(climb) = self.link.source {
            return vec![climb.address()];
        }
        let mut prefixes = Link::prefixes(&self.link.puzzle);
        if !self.attempt.link.help && !self.attempt.is_won() && !self.game().played().is_empty() {
            prefixes.extend(Link::prefixes(self.game().position()));
        }
        prefixes
    }

    /// Takes in saves, which may put another attempt on screen or add flags to this one.
    pub fn merge_saves(&mut self, saves: Vec<Attempt>, source: SaveSource) {
        let is_complete = matches!(source, SaveSource::History | SaveSource::Import);
        let is_first_read = is_complete && !std::mem::replace(&mut self.has_read_history, true);
        if is_complete {
            self.saves.clear();
        }
        if is_complete && self.attempt.is_begun() && !self.is_replay() {
            // The database may have been read before the latest move was stored.
            self.saves.push(self.attempt.clone());
        }
        let (first_new, mut of_other_puzzles) = (self.saves.len(), Vec::new());
        for save in saves {
            let is_of_puzzle = save.link.puzzle == self.link.puzzle;
            if is_of_puzzle || save.climb().is_some() {
                self.latest_time = self.latest_time.max(save.updated);
            }
            if is_of_puzzle { &mut self.saves } else { &mut of_other_puzzles }.push(save);
        }

        if source == SaveSource::Import && self.game().played().is_empty() && !self.is_replay() {
            // No move is on the board, so resume any progress that the import has brought.
            let is_level = matches!(self.link.source, Source::Level(_));
            self.options.mode = if is_level { OpenMode::Unfinished } else { OpenMode::Continue };
            self.choose_attempt();
        } else if !self.has_acted && (is_first_read || source == SaveSource::Journal) {
            self.choose_attempt();
        } else {
            self.catch_up(first_new);
            // A quick win may come before the database has answered, and earlier help still counts.
            if !self.attempt.is_won() || (is_first_read && self.is_new_attempt()) {
                self.inherit_flags();
            }
        }
        let is_helped = of_other_puzzles.iter().any(|other| self.attempt.is_helped_by(other));
        self.attempt.flags.helped_before |= is_helped;
    }

    /// Chooses, from all known saves, the attempt that the open mode asks for.
    pub(super) fn choose_attempt(&mut self) {
        let chosen = match &self.options.mode {
            _ if self.is_replay() => None,
            OpenMode::New => None,
            OpenMode::Save(save) => self.latest_of(save),
            mode => self.best_save(mode).cloned(),
        };
        match chosen {
            Some(save) => self.switch_to(save),
            None if self.is_new_attempt() => {}
            None => self.switch_to(new_attempt(&self.link, &self.options, self.is_verified)),
        }
        if self.is_replay() {
            // If an unfinished game of this puzzle has help off, keep it off here too. Opening a
            // replay would otherwise be a way to get hints.
            let unfinished = self.best_save(&OpenMode::Unfinished);
            self.attempt.link.help &= unfinished.is_none_or(|save| save.link.help);
        } else if self.is_new_attempt() && !self.attempt.is_begun() {
            let is_earlier = |save: &Attempt| save.id != self.attempt.id && save.is_begun();
            let has_earlier =
                self.saves.iter().any(|save| is_earlier(save) && save.is_of(&self.link));
            self.attempt.flags.repeated |= has_earlier && self.options.mode != OpenMode::New;
        }
        if !self.attempt.is_won() {
            self.attempt.link.help &= self.link.help;
            self.inherit_flags();
        }
        let wins = self.saves.iter().filter(|save| save.is_won());
        if let Some(shortest) = wins.map(|won| won.game().played()).min_by_key(|moves| moves.len())
        {
            self.record_solution(shortest.to_vec());
        }
        self.help.has_offered = self.is_struggling();
    }

    /// Whether the attempt on screen began in this session.
    pub(super) fn is_new_attempt(&self) -> bool {
        self.attempt.id == self.options.new_id()
    }

    fn switch_to(&mut self, attempt: Attempt) {
        (self.needs_timestamp, self.attempt) = (attempt.updated == 0, attempt);
        self.attempt.flags.unverified &= !self.is_verified;
        self.record_win();
    }

    /// In a homework, two pupils who were dealt the same board do not share their attempts.
    pub(super) fn may_continue(&self, save: &Attempt) -> bool {
        let is_pupils =
            self.options.homework.is_none_or(|prefix| save.id >> 32 == u64::from(prefix));
        is_pupils && save.is_of(&self.link) && !save.flags.discarded
    }

    fn best_save(&self, mode: &OpenMode) -> Option<&Attempt> {
        let bookmark = if let OpenMode::Bookmark(text) = mode { text } else { "" };
        let id = Attempt::id_in(bookmark);
        let is_candidate = |save: &&Attempt| match save.is_won() {
            _ if !self.may_continue(save) => false,
            false => !save.is_race(),
            true if save.is_race() => Some(save.id) == id,
            // A link with help off does not reopen a win that had help on.
            true => *mode != OpenMode::Unfinished && (self.link.help || !save.link.help),
        };
        let daily = self.daily_standing();
        let rank = |save: &Attempt| {
            let has_id = Some(save.id) == id;
            (has_id, has_id && save.bookmark().starts_with(bookmark), self.priority(save, daily))
        };
        // A puzzle may have thousands of saves, so only the best is compared with all the others.
        let mut candidates: Vec<_> = self.saves.iter().filter(is_candidate).collect();
        loop {
            let best = (0..candidates.len()).max_by_key(|&index| rank(candidates[index]))?;
            let save = candidates.remove(best);
            if !self.saves.iter().any(|other| other.is_ahead_of(save) || wins_instead(other, save))
            {
                return Some(save);
            }
        }
    }

    fn priority(&self, save: &Attempt, daily: Option<DailyStanding>) -> Priority {
        let (updated, moves) = (save.updated, save.game().played().len());
        match (save.is_won(), daily) {
            (true, Some(daily)) => Priority::WonDaily { is_result: save.id == daily.result },
            (false, Some(daily))
                if save.is_begun() && daily.has_try_left && updated > daily.last_win =>
            {
                Priority::NextDailyTry { updated }
            }
            (true, _) if self.options.homework.is_some() => {
                Priority::WonHomework { shortest: Reverse(moves) }
            }
            (true, _) => Priority::Won { updated },
            (false, _) if save.is_begun() => Priority::Unfinished { moves, updated },
            (false, _) => Priority::OnlyOpened { updated },
        }
    }

    /// The latest version of a save, or `None` if it has been discarded.
    fn latest_of(&self, save: &Attempt) -> Option<Attempt> {
        let saves = self.saves.iter();
        let latest =
            saves.fold(save, |known, next| if next.supersedes(known) { next } else { known });
        let latest = self.saves.iter().find(|other| wins_instead(other, latest)).unwrap_or(latest);
        if latest.is_race() && !latest.is_won() && !latest.flags.discarded {
            // A race that was left stays as it is, and its moves begin an ordinary game.
            let mut attempt = new_attempt(&self.link, &self.options, self.is_verified);
            attempt.play_until_won(latest.game().played());
            return Some(attempt);
        }
        (latest.is_won() || !latest.flags.discarded).then(|| latest.clone())
    }

    /// Follows this game as it is played in another tab. The saves from `first_new` on are new.
    fn catch_up(&mut self, first_new: usize) {
        for index in first_new..self.saves.len() {
            let (other, own) = (&self.saves[index], &self.attempt);
            let goes_on =
                other.is_ahead_of(own) || wins_instead(other, own) || self.can_join(other);
            if goes_on && !self.is_replay() && !other.flags.discarded {
                self.switch_to(other.clone());
            }
        }
    }

    /// Whether to switch from this untouched attempt to one that another tab has since begun.
    fn can_join(&self, other: &Attempt) -> bool {
        let own = &self.attempt;
        let is_blank = !own.is_begun() && !own.flags.helped;
        let is_same_work = self.may_continue(other) && (own.link.help || !other.link.help);
        let is_begun_since = other.id != own.id && other.updated >= own.updated && other.is_begun();
        let is_being_replayed = other.is_won() && own.flags.repeated;
        is_blank && is_same_work && is_begun_since && !other.is_race() && !is_being_replayed
    }

    /// Sets the flags that follow from other saves: earlier help, or earlier play of this puzzle.
    pub(super) fn inherit_flags(&mut self) {
        let is_new = self.is_new_attempt();
        let own = &mut self.attempt;
        for other in &self.saves {
            if other.id == own.id && !own.is_won() {
                own.flags.helped |= other.flags.helped;
                own.link.help &= other.link.help;
            }
            own.flags.helped_before |=
                other.flags.helped_before || (other.flags.helped && !own.flags.helped);
            own.flags.met_before |=
                is_new && !own.flags.repeated && other.id != own.id && other.is_begun();
        }
    }
}

/// An attempt is won only once, so its win ends any save of it that has diverged.
fn wins_instead(other: &Attempt, save: &Attempt) -> bool {
    other.id == save.id && other.is_won() && !save.is_won()
}
