//! What Rust hands the page in place of a sentence: a key of the catalogue, and its data.

use crate::error::Error;
use crate::limits::{MAX_LETTERS, MAX_PAGE_TILES, MAX_TILES, MIN_LETTERS, MIN_TILES};

/// A message of `www/locales/`. Make one with [`message!`], whose keys and names the lint checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub code: &'static str,
    pub args: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(usize),
    Text(String),
    /// The page joins these as its language does: "1, 2 and 3".
    List(Vec<String>),
}

/// `message!("error-repeated-tile", tile = 3)`
macro_rules! message {
    ($code:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message::new($code)
            $(.with(stringify!($name), $crate::message::Argument::from($value)))*
    };
}
pub(crate) use message;

// Copies of these at each message would add a kilobyte to the page's download.
impl Message {
    #[inline(never)]
    pub fn new(code: &'static str) -> Self {
        Self { code, args: Vec::new() }
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: Argument) -> Self {
        self.args.push((name, value));
        self
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u16> for Argument {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Vec<String>> for Argument {
    fn from(items: Vec<String>) -> Self {
        Self::List(items)
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        let board_size = |most: usize| message!("error-board-size", least = MIN_TILES, most = most);
        match error {
            Error::NotAPuzzle => message!("error-not-a-puzzle"),
            Error::PAGE_BOARD_SIZE => board_size(MAX_PAGE_TILES),
            Error::BoardSize { .. } => board_size(MAX_TILES),
            Error::OneNumber => message!("error-one-number"),
            Error::NotANumber(text) => message!("error-not-a-number", text = text),
            Error::TileOutOfRange { tile, size } => {
                message!("error-tile-out-of-range", tile = tile, size = size)
            }
            Error::RepeatedTile(tile) => message!("error-repeated-tile", tile = tile),
            Error::Unsolvable(size) => message!("error-unsolvable", size = size),
            Error::AlreadySolved => message!("error-already-solved"),

            Error::WordLength => {
                message!("error-word-length", least = MIN_LETTERS, most = MAX_LETTERS)
            }
            Error::WordCharacter => message!("error-word-character"),
            Error::NotALetter(text) => message!("error-not-a-letter", text = text),
            Error::DifferentLetters { scramble, goal } => {
                message!("error-different-letters", scramble = scramble, goal = goal)
            }
            Error::CannotScramble(word) => message!("error-cannot-scramble", word = word),
            Error::WordListMissing => message!("error-word-list-missing"),
            Error::ListedLength => message!("error-listed-length"),

            Error::NotAReversal { number, text } => {
                message!("error-not-a-reversal", number = number, text = text)
            }
            Error::NotATransformation { number, text } => {
                message!("error-not-a-word-move", number = number, text = text)
            }
            Error::Positions { number, length, .. } => {
                message!("error-positions", number = number, first = 1_usize, last = length)
            }
            Error::Indices { number, length, .. } => {
                let last = length.saturating_sub(1);
                message!("error-positions", number = number, first = 0_usize, last = last)
            }
            Error::NO_REVERSAL => message!("error-no-reversal"),
            Error::NoMove(_) => message!("error-no-word-move"),
            Error::PastTheEnd(size) => message!("error-past-the-end", size = size),
            Error::WrongPuzzle => message!("error-wrong-puzzle"),
            Error::NoSuchMove(moves) => message!("error-no-such-move", moves = moves),

            Error::TooLong { limit, .. } => message!("error-too-long", limit = limit),
            Error::NotUtf8 => message!("error-not-utf8"),
            Error::TooManyCells => message!("error-too-many-cells"),
            Error::LINK_WITHOUT_PUZZLE => message!("error-link-without-puzzle"),
            Error::LINK_WITH_TWO_PUZZLES => message!("error-link-with-two-puzzles"),
            Error::LINK_WITHOUT_GOAL => message!("error-link-without-goal"),
            Error::LINK_HELP => message!("error-link-help"),
            Error::LINK_HELPED => message!("error-link-helped"),
            Error::LINK_EXERCISE => message!("error-link-exercise"),
            Error::Link(_) => message!("error-link-damaged"),

            Error::NoSuchPar(_) => message!("error-no-such-par"),
            Error::TooFewBoards { wanted, exist } => {
                message!("error-too-few-boards", wanted = wanted, exist = exist)
            }
            Error::NoneFound(_) => message!("error-none-found"),
            Error::NoSuchDay => message!("error-no-such-day"),

            Error::NotABackup => message!("error-not-a-backup"),
            Error::NewerVersion => message!("error-newer-version"),
            Error::Damaged => message!("error-damaged"),
            Error::DamagedBackup(line) => message!("error-damaged-backup", line = line),
            Error::IncompleteBackup => message!("error-incomplete-backup"),
        }
    }
}
