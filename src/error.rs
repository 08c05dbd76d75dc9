//! What can be wrong with a puzzle, a move or a request to deal.

use crate::limits::{
    MAX_LETTERS, MAX_PAGE_TILES, MAX_SET_TILES, MAX_TILES, MIN_LETTERS, MIN_TILES,
};
use crate::message::{Message, message};

/// The result of anything that reads or checks input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why input was refused. It displays as a sentence that is fit to show to a player.
/// Quoted input is short and holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self.clone()))]
#[non_exhaustive]
#[allow(missing_docs, reason = "www/locales/en/errors.ftl has each variant's sentence")]
pub enum Error {
    NotAPuzzle,
    BoardSize { most: usize },
    OneNumber,
    NotANumber(String),
    TileOutOfRange { tile: String, size: usize },
    RepeatedTile(usize),
    Unsolvable(usize),
    AlreadySolved,

    WordLength,
    WordCharacter,
    NotALetter(String),
    DifferentLetters { scramble: String, goal: String },
    CannotScramble(String),
    ListedLength,
    WordListMissing,

    NotAReversal { number: usize, text: String },
    NotATransformation { number: usize, text: String },
    Positions { number: usize, first: usize, last: usize },
    WordMoveOnBoard(String),
    NoReversal,
    NoTransformation,
    PastTheEnd(usize),
    WrongPuzzle,

    LineTooLong,
    NotUtf8,
    TooManyCells,

    ParZero,
    ParTooHigh { size: usize, highest: usize },
    WordsTooShort,
    TooFewBoards { wanted: usize, exist: usize },
    NoneFound(usize),
    SetTooLarge,
    NoSuchDay,
}

impl Error {
    pub(crate) const BOARD_SIZE: Self = Self::BoardSize { most: MAX_TILES };
    pub(crate) const PAGE_BOARD_SIZE: Self = Self::BoardSize { most: MAX_PAGE_TILES };
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::NotAPuzzle => message!("error-not-a-puzzle"),
            Error::BoardSize { most } => {
                message!("error-board-size", least = MIN_TILES, most = most)
            }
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
            Error::Positions { number, first, last } => {
                message!("error-positions", number = number, first = first, last = last)
            }
            Error::WordMoveOnBoard(text) => message!("error-word-move-on-board", text = text),
            Error::NoReversal => message!("error-no-reversal"),
            Error::NoTransformation => message!("error-no-word-move"),
            Error::PastTheEnd(size) => message!("error-past-the-end", size = size),
            Error::WrongPuzzle => message!("error-wrong-puzzle"),

            Error::LineTooLong => message!("error-too-long", limit = "4 MB"),
            Error::NotUtf8 => message!("error-not-utf8"),
            Error::TooManyCells => message!("error-too-many-cells"),

            Error::ParZero => message!("error-par-zero"),
            Error::ParTooHigh { size, highest } => {
                message!("error-par-too-high", size = size, highest = highest)
            }
            Error::WordsTooShort => message!("error-words-too-short"),
            Error::TooFewBoards { wanted, exist } => {
                message!("error-too-few-boards", wanted = wanted, exist = exist)
            }
            Error::NoneFound(found) => message!("error-none-found", found = found),
            Error::SetTooLarge => message!("error-set-too-large", most = MAX_SET_TILES),
            Error::NoSuchDay => message!("error-no-such-day"),
        }
    }
}
