//! A result as the first release stored it.

use super::HELP_WORDS;
use crate::error::{Error, Result};
use crate::puzzle::PuzzleKind;
use crate::record::line::{WIN, field, flag};
use crate::record::{Subject, Win};
use std::{fmt, str::FromStr};

impl fmt::Display for Win {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { finished, attempt, started, moves, .. } = self;
        let subject = match &self.subject {
            Subject::Level(id) => format!("level:{id}"),
            Subject::Daily(kind, day) => format!("daily-{}:{day}", kind.name()),
            Subject::Free(kind, size) => format!("{}:{size}", kind.name()),
        };
        let help = HELP_WORDS[usize::from(self.helped)];
        let par = self.par.map_or("-".into(), |par| par.to_string());
        f.write_str(
            &WIN.write(&format!("{attempt} {finished} {started} {help} {subject} {moves} {par}")),
        )
    }
}

impl FromStr for Win {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let [attempt, finished, started, help, subject, moves, par] = WIN.read(text)?;
        let kind = |name| PuzzleKind::named(name).ok_or(Error::Damaged);
        let subject = match subject.split_once(':').ok_or(Error::Damaged)? {
            ("level", id) => Subject::Level(id.into()),
            (name, number) => match name.strip_prefix("daily-") {
                Some(name) => Subject::Daily(kind(name)?, field(number)?),
                None => Subject::Free(kind(name)?, field(number)?),
            },
        };
        Ok(Self {
            finished: field(finished)?,
            attempt: field(attempt)?,
            subject,
            started: field(started)?,
            moves: field(moves)?,
            helped: flag(help, HELP_WORDS)?,
            par: (par != "-").then(|| field(par)).transpose()?,
        })
    }
}
