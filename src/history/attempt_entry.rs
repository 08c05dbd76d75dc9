//! An attempt as stored text.

use super::StorageError::Damaged;
use super::line::{ATTEMPT, Format, GAME, field};
use super::{Result, version_1};
use crate::play::action::Action;
use crate::play::attempt::{Attempt, AttemptFlags, Clock};
use crate::play::link::Link;
use crate::text::trim;
use std::fmt;

const NONE: &str = "-";
const HELP_OFF: &str = "help-off";
/// The flags after this many in [`named`] came with version 2.
const FLAGS_IN_VERSION_1: usize = 5;

fn named(flags: &mut AttemptFlags) -> [(&'static str, &mut bool); 12] {
    [
        ("helped", &mut flags.helped),
        ("revealed", &mut flags.revealed),
        ("repeated", &mut flags.repeated),
        ("upgraded", &mut flags.upgraded),
        ("discarded", &mut flags.discarded),
        ("helped-before", &mut flags.helped_before),
        ("met-before", &mut flags.met_before),
        ("unchecked", &mut flags.unverified),
        ("from-sight", &mut flags.timed_from_sight),
        ("left", &mut flags.left),
        ("clock-ran-back", &mut flags.clock_ran_back),
        ("struck", &mut flags.struck),
    ]
}

impl Attempt {
    /// Reads an `attempt` entry or a `game` entry, and replays all its actions.
    pub fn parse(text: &str) -> Result<Self> {
        if trim(text).starts_with(GAME.kind) {
            return version_1::parse_game(text);
        }
        let [id, updated, started, flags, clock, par, link, actions] = ATTEMPT.read(text)?;
        let link = Link::parse_any_length(link).or(Err(Damaged))?;
        let mut attempt = Self::new(&link, field(id)?, field(started)?);
        attempt.link.help = list(flags).all(|word| word != HELP_OFF);
        for word in list(flags).filter(|&word| word != HELP_OFF) {
            let found = named(&mut attempt.flags).into_iter().find(|(name, _)| *name == word);
            *found.ok_or(Damaged)?.1 = true;
        }
        attempt.updated = field(updated)?;
        attempt.proved_par = (par != NONE).then(|| field(par)).transpose()?;
        attempt.clock = match clock {
            NONE => Clock::Off,
            "ready" => Clock::Ready,
            began => Clock::Started(field(began)?),
        };
        let actions =
            (actions != NONE).then(|| Action::parse_all(actions, &link.puzzle).ok_or(Damaged));
        for action in actions.transpose()?.unwrap_or_default() {
            if !matches!(attempt.act(action), Ok(true)) {
                return Err(Damaged);
            }
        }
        Ok(attempt)
    }

    /// The name to store a save's text under: the attempt's id and the text's checksum. Saves
    /// that differ are therefore never written over one another.
    pub fn key(text: &str) -> String {
        let mut words = text.split_ascii_whitespace();
        format!("{}-{}", words.nth(2).unwrap_or(NONE), words.next_back().unwrap_or(NONE))
    }
}

fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').filter(move |_| text != NONE)
}

fn or_none(text: String) -> String {
    if text.is_empty() { NONE.into() } else { text }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, updated, started, mut flags, .. } = *self;
        let mut words = Vec::from_iter((!self.link.help).then(|| HELP_OFF.to_string()));
        // An entry's key is its checksum, so one that was read must be written as the same text.
        // Each is therefore written in the lowest version that can hold it.
        let mut version = if self.link.puzzle.word_list().is_some() { 2 } else { 1 };
        for (index, (name, is_set)) in named(&mut flags).into_iter().enumerate() {
            if *is_set {
                words.push(name.into());
                version = if index < FLAGS_IN_VERSION_1 { version } else { 2 };
            }
        }
        let has_gesture = self.actions().iter().any(|action| matches!(action, Action::Gesture(..)));
        if has_gesture || self.climb().is_some() {
            version = 3;
        }
        let clock = match self.clock {
            Clock::Off => NONE.into(),
            Clock::Ready => "ready".into(),
            Clock::Started(began) => began.to_string(),
        };
        let par = self.proved_par.map_or(NONE.into(), |par| par.to_string());
        let (flags, link) = (or_none(words.join(",")), self.link.without_options());
        let actions = or_none(Action::write_all(self.actions()));
        let fields = format!("{id} {updated} {started} {flags} {clock} {par} {link} {actions}");
        f.write_str(&Format { version, ..ATTEMPT }.write(&fields))
    }
}
