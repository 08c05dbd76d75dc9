//! The part of a page's address after the `#`. A link carries the position itself.

mod address;
mod error;
mod hidden_word;
mod parameters;

pub use address::link_in;
pub use error::LinkError;
pub use parameters::{Parameters, decode};

use super::action::Action;
use super::calendar::Day;
use super::climb::Climb;
use super::daily;
use super::levels::{self, Level};
use crate::error::{Error, Result};
use crate::limits::{MAX_LINK_BYTES, MAX_PAGE_TILES};
use crate::puzzle::{Move, Puzzle, PuzzleKind};
use crate::random::Random;
use crate::text::move_list::MoveList;
use crate::text::{check_line, cut, items, map_chars, trim, trim_ending, whole_number};
use crate::words::{self, Lexicon, Scramble, WordList};
use parameters::without_tail;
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
    /// A board of a climb, and the lives that were left as the try began.
    Climb(Climb),
}

/// The daily word that a friend played after the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FriendsWord {
    pub list: Option<&'static WordList>,
    pub beat: Option<usize>,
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
    /// Whether a board has its ring, or is on the row alone.
    pub ring: bool,
    /// Moves to replay.
    pub moves: Vec<Move>,
    /// The actions that led to those moves, if there were gestures or any was taken back.
    pub log: Vec<Action>,
    /// Whether the player of those moves had help, if the link says.
    pub helped: Option<bool>,
    /// A friend's count of moves.
    pub beat: Option<usize>,
    pub then: Option<FriendsWord>,
    /// Whether it asks for a new attempt, whatever has been played before.
    pub again: bool,
}

impl Link {
    /// A link to a puzzle that the page can play, with no options.
    pub fn new(puzzle: Puzzle) -> Result<Self> {
        if puzzle.size() > MAX_PAGE_TILES {
            return Err(Error::PAGE_BOARD_SIZE);
        } else if puzzle.is_solved() {
            return Err(Error::AlreadySolved);
        }
        Ok(Self::new_unchecked(puzzle))
    }

    /// Like `new`, but the puzzle may be solved or too large to open.
    pub fn new_unchecked(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            source: Source::Free,
            hidden: false,
            help: true,
            ring: true,
            moves: Vec::new(),
            log: Vec::new(),
            helped: None,
            beat: None,
            then: None,
            again: false,
        }
    }

    /// Reads a link: a whole address, or the part after its `#`. Unknown parameters are ignored.
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let link = Self::parse_any_length(text)?;
        if link.puzzle.is_solved() { Err(Error::AlreadySolved.into()) } else { Ok(link) }
    }

    /// Like `parse`, with no limit on length, because a saved game's link may exceed an address's.
    pub fn parse_any_length(text: &str) -> Result<Self, LinkError> {
        let parameters = Parameters::parse(text);
        let get = |name| parameters.get(name).map(|value| value.filter(|value| !value.is_empty()));
        let word = parameters.raw("word").filter(|word| !word.is_empty());
        let (puzzle, hidden) = match (get("numbers")?, word, get("hidden")?) {
            (Some(board), None, None) => (page_board(&space_for_plus(&board))?, false),
            (None, Some(word), None) => (Puzzle::Word(linked_word(word)?), false),
            (None, None, Some(word)) => (Puzzle::Word(hidden_word::decode(&word)?), true),
            (None, None, None) => return Err(LinkError::NoPuzzle),
            _ => return Err(LinkError::TwoPuzzles),
        };
        let level = get("level")?.and_then(|id| levels::find(&id));
        let level = level.filter(|level| !hidden && level.puzzle == puzzle.to_string());
        let list = get("words")?.and_then(|tag| WordList::named(&tag));
        let puzzle = puzzle.in_list(level.map_or(list, levels::list_of));
        let day = get("daily")?.and_then(|day| Day::try_from(whole_number(&day)?).ok());
        let climb = Climb::read(&parameters).map(Source::Climb);
        let count = |name| whole_number(&parameters.optional(name)?);
        let log = parameters.optional("log").and_then(|log| Action::parse_all(&log, &puzzle));
        Ok(Self {
            source: level
                .map(Source::Level)
                .or(day.map(Source::Daily))
                .or(climb)
                .unwrap_or(Source::Free),
            hidden,
            help: parameters.get("help")?.map_or(Ok(true), |help| allows_help(&help))?,
            ring: parameters.optional("ring").is_none_or(|ring| ring != "off"),
            moves: puzzle.parse_moves(&space_for_plus(&get("moves")?.unwrap_or_default()))?,
            log: log.unwrap_or_default(),
            helped: parameters.get("helped")?.map(|helped| had_help(&helped)).transpose()?,
            beat: count("beat"),
            then: (parameters.optional("then"))
                .map(|tag| FriendsWord { list: WordList::named(&tag), beat: count("then-beat") }),
            again: parameters.has("again"),
            puzzle,
        })
    }

    /// Whether a text holds something that is meant as a link, even a broken one.
    pub fn appears_in(text: &str) -> bool {
        let parameters = Parameters::parse(text);
        let has_value = |name| parameters.raw(name).is_some_and(|value| !value.is_empty());
        text.as_bytes().windows(3).any(|part| part == b"://")
            || ["numbers", "word", "hidden", "climb"].into_iter().any(has_value)
    }

    /// The link to what a player typed: a board, a scramble and its word, a word to scramble, or
    /// a link.
    pub fn typed(text: &str, random: &mut Random) -> Result<Self, LinkError> {
        check_line(text)?;
        let is_number = |item: &str| whole_number(item).is_some();
        // A move list skips joining words such as "then", but one typed alone is a word to
        // scramble.
        let is_list = || !MoveList::new(text).is_at_end() || items(text).count() != 1;
        let is_board = || {
            items(text).any(is_number)
                || (is_list() && MoveList::new(text).all(|item| is_number(&item)))
        };
        let puzzle = match Puzzle::parse(text) {
            Ok(puzzle) => puzzle,
            Err(_) if Self::appears_in(text) => return Self::parse(text),
            Err(error) if text.contains([':', '：']) => return Err(error.into()),
            Err(_) if trim_ending(trim(text)).is_empty() => return Err(Error::NotAPuzzle.into()),
            Err(_) if is_board() => page_board(text)?,
            Err(_) => Puzzle::Word(words::scramble(&words::own_word(text)?, random)?),
        };
        Ok(Self::new(puzzle)?)
    }

    /// The link to a day's numbers.
    pub fn daily_board(day: Day) -> Result<Self> {
        let link = Self::new(daily::board(day).ok_or(Error::NoSuchDay)?)?;
        Ok(Self { source: Source::Daily(day), ..link })
    }

    /// The link to a day's word in one language.
    pub fn daily_word(lexicon: Lexicon, day: Day) -> Result<Self> {
        let link = Self::new(daily::word(lexicon, day).ok_or(Error::NoSuchDay)?)?;
        Ok(Self { source: Source::Daily(day), hidden: true, ..link })
    }

    /// The link to a level.
    pub fn level(level: &'static Level) -> Result<Self> {
        let puzzle = Puzzle::parse(level.puzzle)?.in_list(levels::list_of(level));
        Ok(Self { source: Source::Level(level), ..Self::new(puzzle)? })
    }

    /// Drops false claims: a daily that is not that day's or is still to come, and the hiding of
    /// a word that is not on the link's list, which might have an anagram.
    pub fn verified(mut self, today: Day) -> Self {
        let lexicon = Lexicon::of(self.puzzle.word_list());
        if let Source::Daily(day) = self.source {
            let real = || match self.puzzle.kind() {
                PuzzleKind::Word => Self::daily_word(lexicon.clone()?, day),
                PuzzleKind::Numbers => Self::daily_board(day),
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

    /// The prefixes of all links to a puzzle. A word has two, for its shown and its hidden form.
    pub fn prefixes(puzzle: &Puzzle) -> Vec<String> {
        let shown = Self::new_unchecked(puzzle.clone().in_list(None));
        let mut prefixes = vec![shown.to_string()];
        if puzzle.kind() == PuzzleKind::Word {
            prefixes.push(Self { hidden: true, ..shown }.to_string());
        }
        prefixes
    }

    /// The puzzle and where it comes from, without how to present it. Saves are filed under this.
    pub fn without_options(&self) -> Self {
        Self {
            source: self.source,
            hidden: self.hidden,
            ..Self::new_unchecked(self.puzzle.clone())
        }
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

/// Reads `scramble:goal`. Punctuation at the end is a tile if the scramble has it too. Otherwise it
/// belongs to the sentence round the link, and is dropped.
fn linked_word(raw: &str) -> Result<Scramble, LinkError> {
    let read = |raw, new: fn(&str, &str) -> Result<Scramble>| {
        let word = decode(raw)?;
        let (scramble, goal) = cut(&word, ":：").ok_or(LinkError::NoGoal)?;
        Ok(new(scramble, goal)?)
    };
    let typed = |raw| read(trim_ending(raw), Scramble::typed);
    read(raw, Scramble::new).or_else(|_| typed(raw)).or_else(|_| typed(without_tail(raw)))
}

fn allows_help(setting: &str) -> Result<bool, LinkError> {
    match setting.to_ascii_lowercase().as_str() {
        "on" | "yes" | "true" | "1" => Ok(true),
        "off" | "no" | "false" | "0" => Ok(false),
        _ => Err(LinkError::BadHelp),
    }
}

/// Reads `helped=` by its first letter only. It comes last in a replay's link, so it may be cut
/// short or have other words stuck to it.
fn had_help(answer: &str) -> Result<bool, LinkError> {
    match answer.as_bytes() {
        [b'y' | b'Y', ..] => Ok(true),
        [b'n' | b'N', ..] => Ok(false),
        _ => Err(LinkError::BadHelped),
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Saves are looked up by how their links begin, and a climb needs those of all its boards.
        if let Source::Climb(climb) = self.source {
            write!(f, "{}&board={}&lives={}&", climb.address(), climb.board, climb.lives)?;
        }
        match &self.puzzle {
            Puzzle::Numbers(_) => write!(f, "numbers={}", self.puzzle.tiles().join(","))?,
            Puzzle::Word(word) => {
                let [row, goal] = &word.texts();
                let encode = |text| utf8_percent_encode(text, NON_ALPHANUMERIC);
                match self.hidden {
                    true => write!(f, "hidden={}:{}", encode(row), hidden_word::encode(word))?,
                    false => write!(f, "word={}:{}", encode(row), encode(goal))?,
                }
            }
        }
        if let Some(list) = self.puzzle.word_list() {
            write!(f, "&words={}", list.name)?;
        }
        match self.source {
            Source::Free | Source::Climb(_) => {}
            Source::Level(level) => write!(f, "&level={}", level.id)?,
            Source::Daily(day) => write!(f, "&daily={day}")?,
        }
        if !self.help {
            f.write_str("&help=off")?;
        }
        if !self.ring {
            f.write_str("&ring=off")?;
        }
        if !self.moves.is_empty() {
            write!(f, "&moves={}", plus_for_space(&Move::write_all(&self.moves)))?;
        }
        if !self.log.is_empty() {
            write!(f, "&log={}", Action::write_all(&self.log))?;
        }
        if let Some(helped) = self.helped {
            f.write_str(if helped { "&helped=yes" } else { "&helped=no" })?;
        }
        if let Some(count) = self.beat {
            write!(f, "&beat={count}")?;
        }
        let Some(FriendsWord { list, beat }) = self.then else { return Ok(()) };
        write!(f, "&then={}", list.map_or("en", |list| list.name))?;
        beat.map_or(Ok(()), |count| write!(f, "&then-beat={count}"))
    }
}

pub fn plus_for_space(text: &str) -> String {
    map_chars(text, |c| Some(if c == ' ' { '+' } else { c }))
}

pub fn space_for_plus(text: &str) -> String {
    map_chars(text, |c| Some(if c == '+' { ' ' } else { c }))
}
