//! The crate's public types and functions, used as a program written against a3b99e6 uses them.
//!
//! The test is that this compiles. Each struct is built from all its fields and each enum is matched
//! on all its variants, so neither can grow unless it was released as open. Mend the crate, not this.
#![cfg(not(target_arch = "wasm32"))]
#![allow(dead_code, deprecated, clippy::type_complexity)]

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, BufRead, Write};
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use reverse_puzzle::calendar::Day;
use reverse_puzzle::class::{Answer, FileError, Handout, Mark, Marker, Order, Summary};
use reverse_puzzle::coach::{
    Advice, Carry, Change, Direction, Gain, Letter, MethodStep, Outcome, Parity, Reason, Skill,
    Step, Walk,
};
use reverse_puzzle::deal::{Difficulty, Stock};
use reverse_puzzle::levels::{Chapter, Level};
use reverse_puzzle::numbers::{Board, Census, Impasse, Reversal, Ring};
use reverse_puzzle::play::{
    Action, Address, Clock, Marks, Mode, Practice, Resume, Save, Session, Time,
};
use reverse_puzzle::record::{
    Attempt, Backup, Entry, Group, History, PastGame, Progress, Record, Standing, Stats, Subject,
    Times, TrendPoint, Win,
};
use reverse_puzzle::words::{Counting, Kind, Scramble, Splitter, Transformation};
use reverse_puzzle::{
    DEFAULT_MEMORY, Error, Game, Guide, Hint, Link, Move, Puzzle, PuzzleKind, Random, Result,
    Review, Solution, Solver, Source, Stage, Undone, calendar, class, coach, daily, deal, levels,
    limits, numbers, play, record, solve, terminal, words,
};

macro_rules! implements {
    ($type:ty: $($bound:path),+) => {
        const _: () = {
            const fn check<T: $($bound +)+>() {}
            check::<$type>();
        };
    };
}

type Refusable<T> = std::result::Result<T, play::Refusal>;

const _: fn(play::Time) -> record::Time = |time| time;

fn is<T>(_: T) {}

mod class_api;
mod coach_api;
mod deal_api;
mod numbers_api;
mod play_api;
mod record_api;
mod root_api;
mod terminal_api;
mod words_api;
