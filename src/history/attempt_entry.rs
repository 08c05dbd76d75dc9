//! An attempt as stored text.

use super::StorageError::Damaged;
use super::line::{ATTEMPT, ATTEMPT_1, GAME, field};
use super::{Result, version_1};
use crate::play::attempt::{Action, Attempt, AttemptFlags, Clock};
use crate::play::link::{Link, space_for_plus};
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
        for word in list(actions) {
            let action = read_action(word, &link).ok_or(Damaged)?;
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

fn write_list(words: &[String]) -> String {
    if words.is_empty() { NONE.into() } else { words.join(",") }
}

fn read_action(word: &str, link: &Link) -> Option<Action> {
    match word {
        "undo" => Some(Action::Undo),
        "redo" => Some(Action::Redo),
        "restart" => Some(Action::Restart),
        _ => match link.puzzle.parse_moves(&space_for_plus(word)).ok()?[..] {
            [step] => Some(Action::Play(step)),
            _ => None,
        },
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, updated, started, mut flags, .. } = *self;
        let mut words = Vec::from_iter((!self.link.help).then(|| HELP_OFF.to_string()));
        // Version 1 is written where it can hold everything, so that an older tab can read it.
        let mut format = if self.link.puzzle.word_list().is_some() { ATTEMPT } else { ATTEMPT_1 };
        for (index, (name, is_set)) in named(&mut flags).into_iter().enumerate() {
            if *is_set {
                words.push(name.into());
                format = if index < FLAGS_IN_VERSION_1 { format } else { ATTEMPT };
            }
        }
        let clock = match self.clock {
            Clock::Off => NONE.into(),
            Clock::Ready => "ready".into(),
            Clock::Started(began) => began.to_string(),
        };
        let par = self.proved_par.map_or(NONE.into(), |par| par.to_string());
        let (flags, link) = (write_list(&words), self.link.plain());
        let actions = write_list(&self.actions().iter().map(Action::to_string).collect::<Vec<_>>());
        f.write_str(
            &format
                .write(&format!("{id} {updated} {started} {flags} {clock} {par} {link} {actions}")),
        )
    }
}
