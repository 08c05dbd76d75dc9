//! The part of a page's address after the `#`. A link carries the position itself.

mod parameters;

pub(crate) use parameters::parameter;

use super::calendar::Day;
use super::daily;
use super::levels::{self, Level};
use crate::error::{Error, Result};
use crate::limits::{MAX_LINK_BYTES, MAX_PAGE_TILES};
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::random::Random;
use crate::text::move_list::MoveList;
use crate::text::{check_line, cut, items, map_chars, trim, trim_ending, whole_number};
use crate::words::{self, Lexicon, Scramble, Splitter, WordList};
use parameters::{decode, raw_parameter, without_tail};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt;

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Dealt, typed or sent.
    Free,
    /// One of the levels.
    Level(&'static Level),
    /// The daily puzzle of this day.
    Daily(Day),
}

/// A puzzle for the page, and how to present it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The starting position.
    pub puzzle: Puzzle,
    /// Where it comes from.
    pub source: Source,
    /// Whether a word's goal is kept from the player.
    pub hidden: bool,
    /// Whether hints, solutions and revealing are on offer.
    pub help: bool,
    /// Moves to replay.
    pub moves: Vec<Move>,
}

impl Link {
    /// A plain link to a puzzle that the page can play.
    pub fn new(puzzle: Puzzle) -> Result<Self> {
        if puzzle.size() > MAX_PAGE_TILES {
            return Err(Error::PAGE_BOARD_SIZE);
        } else if puzzle.is_solved() {
            return Err(Error::AlreadySolved);
        }
        Ok(Self { puzzle, source: Source::Free, hidden: false, help: true, moves: Vec::new() })
    }

    /// Reads a link: a whole address, or the part after its `#`. Unknown parameters are ignored.
    pub fn parse(text: &str, split: Splitter) -> Result<Self> {
        if text.len() > MAX_LINK_BYTES {
            return Err(Error::LINK_TOO_LONG);
        }
        let link = Self::parse_any_length(text, split)?;
        if link.puzzle.is_solved() { Err(Error::AlreadySolved) } else { Ok(link) }
    }

    /// A saved game is a link too, and may be longer than an address can be.
    pub(crate) fn parse_any_length(text: &str, split: Splitter) -> Result<Self> {
        let get = |name| Ok(parameter(text, name)?.filter(|value| !value.is_empty()));
        let word = raw_parameter(text, "word").filter(|word| !word.is_empty());
        let (puzzle, hidden) = match (get("numbers")?, word, get("hidden")?) {
            (Some(board), None, None) => (page_board(&space_for_plus(&board))?, false),
            (None, Some(word), None) => (Puzzle::Word(linked_word(&word, split)?), false),
            (None, None, Some(word)) => (Puzzle::Word(uncover(&word, split)?), true),
            (None, None, None) => return Err(Error::LINK_WITHOUT_PUZZLE),
            _ => return Err(Error::LINK_WITH_TWO_PUZZLES),
        };
        let level = get("level")?.and_then(|id| levels::find(&id));
        let level = level.filter(|level| !hidden && level.puzzle == puzzle.to_string());
        let list = get("words")?.and_then(|tag| WordList::named(&tag));
        let puzzle = puzzle.in_list(level.map_or(list, levels::list_of));
        let day = get("daily")?.and_then(|day| Day::try_from(whole_number(&day)?).ok());
        Ok(Self {
            source: level.map(Source::Level).or(day.map(Source::Daily)).unwrap_or(Source::Free),
            hidden,
            help: parameter(text, "help")?.map_or(Ok(true), |help| allows_help(&help))?,
            moves: puzzle.parse_moves(&space_for_plus(&get("moves")?.unwrap_or_default()))?,
            puzzle,
        })
    }

    /// Whether a text is meant as a link, be it a good one or not.
    pub fn is_meant(text: &str) -> bool {
        text.as_bytes().windows(3).any(|part| part == b"://")
            || ["numbers", "word", "hidden"]
                .iter()
                .any(|name| raw_parameter(text, name).is_some_and(|value| !value.is_empty()))
    }

    /// The link to what a player typed: a board, a scramble and its word, a word to scramble, or
    /// a link.
    pub fn typed(text: &str, split: Splitter, random: &mut Random) -> Result<Self> {
        check_line(text)?;
        let is_number = |item: &str| whole_number(item).is_some();
        // A word such as "then" is no item of a list, and is still a word to scramble.
        let is_list = || !MoveList::new(text).is_at_end() || items(text).count() != 1;
        let is_board = || {
            items(text).any(is_number)
                || (is_list() && MoveList::new(text).all(|item| is_number(&item)))
        };
        Self::new(match Puzzle::parse(text, split) {
            Ok(puzzle) => puzzle,
            Err(_) if Self::is_meant(text) => return Self::parse(text, split),
            Err(error) if text.contains([':', '：']) => return Err(error),
            Err(_) if trim_ending(trim(text)).is_empty() => return Err(Error::NotAPuzzle),
            Err(_) if is_board() => page_board(text)?,
            Err(_) => Puzzle::Word(words::scramble(&words::own_word(text)?, split, random)?),
        })
    }

    /// The link to a daily puzzle.
    pub fn daily(kind: PuzzleKind, day: Day) -> Result<Self> {
        let link = Self::new(daily::puzzle(kind, day)?)?;
        Ok(Self { source: Source::Daily(day), hidden: kind == PuzzleKind::Word, ..link })
    }

    /// The link to a day's word in one language.
    pub(crate) fn daily_word(lexicon: Lexicon, day: Day) -> Result<Self> {
        let link = Self::new(daily::word(lexicon, day).ok_or(Error::NoSuchDay)?)?;
        Ok(Self { source: Source::Daily(day), hidden: true, ..link })
    }

    /// The link to a level.
    pub fn level(level: &'static Level, split: Splitter) -> Result<Self> {
        let puzzle = Puzzle::parse(level.puzzle, split)?.in_list(levels::list_of(level));
        Ok(Self { source: Source::Level(level), ..Self::new(puzzle)? })
    }

    /// Whether the link makes a claim that [`checked`](Self::checked) has to test.
    pub fn needs_checking(&self) -> bool {
        self.hidden || matches!(self.source, Source::Daily(_))
    }

    /// Drops false claims: a daily that is not that day's or is still to come, and the hiding of
    /// a word that is not on the link's list, which might have an anagram.
    pub fn checked(mut self, today: Day) -> Self {
        let lexicon = Lexicon::of(self.puzzle.word_list());
        if let Source::Daily(day) = self.source {
            let real = || match self.puzzle.kind() {
                PuzzleKind::Word => Self::daily_word(lexicon.clone()?, day),
                kind => Self::daily(kind, day),
            };
            let is_this = |real: Self| real.puzzle == self.puzzle && real.hidden == self.hidden;
            if day > today || !real().is_ok_and(is_this) {
                self.source = Source::Free;
            }
        }
        self.hidden &= match (&self.puzzle, lexicon) {
            (Puzzle::Word(word), Ok(lexicon)) => lexicon.contains(&word.goal().concat()),
            _ => false,
        };
        self
    }

    /// The same link without a replay or a ban on help. It names the puzzle's saved game.
    pub fn plain(&self) -> Self {
        Self { help: true, moves: Vec::new(), puzzle: self.puzzle.clone(), ..*self }
    }
}

/// Reads a board, and names the page's limit where the library would name its own.
fn page_board(text: &str) -> Result<Puzzle> {
    match text.parse().map(Puzzle::Numbers) {
        Err(Error::BoardSize { .. }) => Err(Error::PAGE_BOARD_SIZE),
        Err(Error::Unsolvable(size)) if size > MAX_PAGE_TILES => Err(Error::PAGE_BOARD_SIZE),
        Ok(board) if board.size() > MAX_PAGE_TILES => Err(Error::PAGE_BOARD_SIZE),
        board => board,
    }
}

/// A mark at the end is a tile if the scramble has it too, and the sentence's if not.
fn linked_word(raw: &str, split: Splitter) -> Result<Scramble> {
    let read = |raw, new: fn(&str, &str, Splitter) -> Result<Scramble>| {
        let word = decode(raw)?;
        let (scramble, goal) = cut(&word, ":：").ok_or(Error::LINK_WITHOUT_GOAL)?;
        new(scramble, goal, split)
    };
    let typed = |raw| read(trim_ending(raw), Scramble::typed);
    read(raw, Scramble::new).or_else(|_| typed(raw)).or_else(|_| typed(without_tail(raw)))
}

fn allows_help(setting: &str) -> Result<bool> {
    match setting.to_ascii_lowercase().as_str() {
        "on" | "yes" | "true" | "1" => Ok(true),
        "off" | "no" | "false" | "0" => Ok(false),
        _ => Err(Error::LINK_HELP),
    }
}

/// A hidden goal is written as numbers: how far on from the last letter the next one is.
fn cover(word: &Scramble) -> String {
    let (sources, length) = (word.goal_sources().unwrap_or_default(), word.goal().len());
    let previous = [0].into_iter().chain(sources.iter().copied());
    let hops = sources.iter().zip(previous).map(|(source, from)| (source + length - from) % length);
    hops.map(|hop| hop.to_string()).collect::<Vec<_>>().join("-")
}

fn uncover(text: &str, split: Splitter) -> Result<Scramble> {
    const BROKEN: Error = Error::Link("has a broken hidden word");
    let (scramble, hops) = cut(text, ":").ok_or(BROKEN)?;
    let row = Scramble::new(scramble, scramble, split)?;
    let (letters, mut source, mut goal) = (row.letters(), 0, String::new());
    for hop in hops.split('-').take(letters.len() + 1) {
        source = (source + whole_number(hop).ok_or(BROKEN)? % letters.len()) % letters.len();
        goal.push_str(&letters[source]);
    }
    // The usual message would quote the goal.
    Scramble::new(scramble, &goal, split).map_err(|_| BROKEN)
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.puzzle {
            Puzzle::Numbers(_) => write!(f, "numbers={}", self.puzzle.tiles().join(","))?,
            Puzzle::Word(word) => {
                let [row, goal] = &word.texts();
                let encode = |text| utf8_percent_encode(text, NON_ALPHANUMERIC);
                match self.hidden {
                    true => write!(f, "hidden={}:{}", encode(row), cover(word))?,
                    false => write!(f, "word={}:{}", encode(row), encode(goal))?,
                }
            }
        }
        if let Some(list) = self.puzzle.word_list() {
            write!(f, "&words={}", list.name)?;
        }
        match self.source {
            Source::Free => {}
            Source::Level(level) => write!(f, "&level={}", level.id)?,
            Source::Daily(day) => write!(f, "&daily={day}")?,
        }
        if !self.help {
            f.write_str("&help=off")?;
        }
        if !self.moves.is_empty() {
            write!(f, "&moves={}", plus_for_space(&Move::write_all(&self.moves)))?;
        }
        Ok(())
    }
}

fn plus_for_space(text: &str) -> String {
    map_chars(text, |c| Some(if c == ' ' { '+' } else { c }))
}

fn space_for_plus(text: &str) -> String {
    map_chars(text, |c| Some(if c == '+' { ' ' } else { c }))
}
