//! A save as stored text, and as a result.

use super::attempt::Attempt;
use super::line::{ATTEMPT, GAME, field};
use super::win::{Subject, Win};
use crate::error::{Error, Result};
use crate::play::link::Link;
use crate::play::{Action, Clock, Marks, Save};
use crate::text::trim;
use crate::words::Splitter;
use std::fmt;

/// In the order of `Save::flags`.
const FLAG_WORDS: [&str; 6] =
    ["help-off", "helped", "revealed", "repeated", "upgraded", "discarded"];
const ACTION_WORDS: [(Action, &str); 3] =
    [(Action::Undo, "undo"), (Action::Redo, "redo"), (Action::Restart, "restart")];
const NONE: &str = "-";

impl Save {
    /// Reads an `attempt` entry or a version 1 `game` entry, replaying it in full.
    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        if trim(text).starts_with(GAME.kind) {
            return Self::upgrade(&Attempt::parse(text, split)?);
        }
        let [id, updated, started, flags, clock, par, link, actions] = ATTEMPT.read(text)?;
        let link = Link::parse_any_length(link, split).map_err(|_| Error::Damaged)?;
        let mut save = Self::new(&link, field(id)?, field(started)?);
        if !list(flags).all(|word| FLAG_WORDS.contains(&word)) {
            return Err(Error::Damaged);
        }
        let [help_off, helped, revealed, repeated, upgraded, discarded] =
            FLAG_WORDS.map(|flag| list(flags).any(|word| word == flag));
        save.link.help = !help_off;
        save.marks = Marks { helped, revealed, repeated, upgraded, discarded };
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

    /// The fewest actions that leave a game as a version 1 save has it.
    fn upgrade(old: &Attempt) -> Result<Self> {
        let mut save = Self::new(&old.link, old.id, old.started);
        let (helped, revealed) = (old.helped, old.revealed);
        save.marks = Marks { helped, revealed, upgraded: true, ..Marks::default() };
        save.updated = old.updated;
        for &step in old.game.history() {
            save.act(Action::Play(step))?;
        }
        let cursor = old.game.restarted_from().unwrap_or(old.game.played().len());
        for _ in cursor..old.game.history().len() {
            save.act(Action::Undo)?;
        }
        if old.game.restarted_from().is_some() {
            save.act(Action::Restart)?;
        }
        Ok(save)
    }

    /// The name to store a save's text under: the attempt's id and the text's checksum. Saves
    /// that differ are therefore never written over one another.
    pub fn key(text: &str) -> String {
        let mut words = text.split_ascii_whitespace();
        format!("{}-{}", words.nth(2).unwrap_or(NONE), words.next_back().unwrap_or(NONE))
    }

    /// The result, if the game is won.
    pub fn win(&self) -> Option<Win> {
        self.is_won().then(|| Win {
            finished: self.updated,
            attempt: self.id,
            subject: Subject::of(&self.link),
            started: self.started,
            moves: self.game().played().len(),
            helped: self.marks.helped,
            par: self.par(),
        })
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
        let set = FLAG_WORDS.iter().zip(self.flags()).filter(|(_, is_set)| *is_set);
        let flags = write_list(&set.map(|(&word, _)| word.into()).collect::<Vec<_>>());
        let clock = match self.clock {
            Clock::Off => NONE.into(),
            Clock::Ready => "ready".into(),
            Clock::Started(began) => began.to_string(),
        };
        let par = self.proved_par.map_or(NONE.into(), |par| par.to_string());
        let link = self.link.plain();
        let actions = write_list(&self.actions().iter().map(write_action).collect::<Vec<_>>());
        let fields = format!("{id} {updated} {started} {flags} {clock} {par} {link} {actions}");
        f.write_str(&ATTEMPT.write(&fields))
    }
}
