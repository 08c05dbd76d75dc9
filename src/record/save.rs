//! A save as stored text, and as a result.

use super::first_release::OldGame;
use super::line::{ATTEMPT, GAME, PLAIN_ATTEMPT, field};
use super::win::{Subject, Win};
use crate::error::{Error, Result};
use crate::play::link::Link;
use crate::play::{Action, Clock, Marks, Notes, Save};
use crate::text::trim;
use crate::words::Splitter;
use std::fmt;

const ACTION_WORDS: [(Action, &str); 3] =
    [(Action::Undo, "undo"), (Action::Redo, "redo"), (Action::Restart, "restart")];
const NONE: &str = "-";

impl Save {
    /// Reads an `attempt` entry or a version 1 `game` entry, replaying it in full.
    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        if trim(text).starts_with(GAME.kind) {
            return OldGame::parse(text, split)?.upgrade();
        }
        let [id, updated, started, words, clock, par, link, actions] = ATTEMPT.read(text)?;
        let link = Link::parse_any_length(link, split).map_err(|_| Error::Damaged)?;
        let mut save = Self::new(&link, field(id)?, field(started)?);
        let mut flags = Flags::default();
        for word in list(words) {
            *flags.named().into_iter().find(|flag| flag.0 == word).ok_or(Error::Damaged)?.1 = true;
        }
        (save.link.help, save.marks, save.notes) = (!flags.help_off, flags.marks, flags.notes);
        save.updated = field(updated)?;
        save.proved_par = (par != NONE).then(|| field(par)).transpose()?;
        save.clock = match clock {
            NONE => Clock::Off,
            "ready" => Clock::Ready,
            began => Clock::Started(field(began)?),
        };
        for word in list(actions) {
            if !matches!(read_action(word, &link).map(|action| save.act(action)), Some(Ok(true))) {
                return Err(Error::Damaged);
            }
        }
        Ok(save)
    }

    /// The name to store a save's text under: the attempt's id and the text's checksum. Saves
    /// that differ are therefore never written over one another.
    pub fn key(text: &str) -> String {
        let mut words = text.split_ascii_whitespace();
        format!("{}-{}", words.nth(2).unwrap_or(NONE), words.next_back().unwrap_or(NONE))
    }

    /// What winning it counts as.
    pub(crate) fn subject(&self) -> Subject {
        Subject::from_source(self.source(), &self.link.puzzle)
    }

    /// The result, if the game is won.
    pub fn win(&self) -> Option<Win> {
        self.is_won().then(|| Win {
            finished: self.updated,
            attempt: self.id,
            subject: self.subject(),
            started: self.started,
            moves: self.game().played().len(),
            helped: self.counts_as_helped(),
            par: self.par(),
        })
    }
}

/// What the MARKS field holds.
#[derive(Default)]
struct Flags {
    help_off: bool,
    marks: Marks,
    notes: Notes,
}

impl Flags {
    fn named(&mut self) -> [(&'static str, &mut bool); 13] {
        let Self { help_off, marks, notes } = self;
        [
            ("help-off", help_off),
            ("helped", &mut marks.helped),
            ("revealed", &mut marks.revealed),
            ("repeated", &mut marks.repeated),
            ("upgraded", &mut marks.upgraded),
            ("discarded", &mut marks.discarded),
            ("helped-before", &mut notes.helped_before),
            ("met-before", &mut notes.met_before),
            ("unchecked", &mut notes.unchecked),
            ("from-sight", &mut notes.timed_from_sight),
            ("left", &mut notes.left),
            ("clock-ran-back", &mut notes.clock_ran_back),
            ("struck", &mut notes.struck),
        ]
    }
}

fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').filter(move |_| text != NONE)
}

fn write_list(words: &[String]) -> String {
    if words.is_empty() { NONE.into() } else { words.join(",") }
}

fn swap_char(text: &str, old: char, new: char) -> String {
    text.chars().map(|c| if c == old { new } else { c }).collect()
}

fn read_action(word: &str, link: &Link) -> Option<Action> {
    if let Some(&(action, _)) = ACTION_WORDS.iter().find(|(_, name)| *name == word) {
        return Some(action);
    }
    match link.puzzle.parse_moves(&swap_char(word, '+', ' ')).ok()?[..] {
        [step] => Some(Action::Play(step)),
        _ => None,
    }
}

fn write_action(action: &Action) -> String {
    match action {
        Action::Play(step) => swap_char(&step.to_string(), ' ', '+'),
        _ => ACTION_WORDS.iter().filter(|(known, _)| known == action).map(|pair| pair.1).collect(),
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { id, updated, started, .. } = self;
        let mut flags = Flags { help_off: !self.link.help, marks: self.marks, notes: self.notes };
        let set = flags.named().into_iter().filter(|(_, is_set)| **is_set);
        let flags = write_list(&set.map(|(word, _)| word.into()).collect::<Vec<_>>());
        let clock = match self.clock {
            Clock::Off => NONE.into(),
            Clock::Ready => "ready".into(),
            Clock::Started(began) => began.to_string(),
        };
        let par = self.proved_par.map_or(NONE.into(), |par| par.to_string());
        let link = self.link.plain();
        let actions = write_list(&self.actions().iter().map(write_action).collect::<Vec<_>>());
        let fields = format!("{id} {updated} {started} {flags} {clock} {par} {link} {actions}");
        // A release that knows no word lists would write the link back without its own.
        let is_plain = self.notes == Notes::default() && link.puzzle.word_list().is_none();
        let format = if is_plain { PLAIN_ATTEMPT } else { ATTEMPT };
        f.write_str(&format.write(&fields))
    }
}
