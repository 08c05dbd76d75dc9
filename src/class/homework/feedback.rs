//! The link to a pupil's feedback: a hand-in, and what it cannot say of a written answer.

use super::fields::{self, encode};
use super::{HandIn, HomeworkError};
use crate::text::{cut, printable, whole_number};
use crate::words::Counting;
use std::fmt;

const LONGEST_ROW: usize = 120;

/// The first written row that does not follow from the one before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongRow {
    /// Counted from 1, among the rows that the pupil wrote.
    pub number: usize,
    pub text: String,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Feedback {
    pub hand_in: HandIn,
    /// How the pupil numbered a word's positions. The moves in the link always count from 1.
    pub counting: Counting,
    /// One for each puzzle.
    pub wrong_rows: Vec<Option<WrongRow>>,
}

impl Feedback {
    pub fn parse(text: &str) -> Result<Self, HomeworkError> {
        let (hand_in, parameters) = (HandIn::parse(text)?, fields::parameters(text)?);
        let wrong_row = |puzzle: usize| {
            let value = parameters.optional(&format!("wrong{puzzle}"))?;
            let (number, text) = cut(&value, ":")?;
            Some(WrongRow { number: whole_number(number)?, text: printable(text, LONGEST_ROW) })
        };
        Ok(Self {
            counting: Counting::from_zero_if(
                parameters.optional("from").is_some_and(|from| from == "0"),
            ),
            wrong_rows: (1..=hand_in.tries().len()).map(wrong_row).collect(),
            hand_in,
        })
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.hand_in.fmt(f)?;
        for (index, wrong) in self.wrong_rows.iter().enumerate() {
            if let Some(WrongRow { number, text }) = wrong {
                write!(f, "&wrong{}={number}:{}", index + 1, encode(text))?;
            }
        }
        f.write_str(if self.counting == Counting::FromZero { "&from=0" } else { "" })
    }
}
