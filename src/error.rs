//! What can be wrong with input. Each message is fit to show to a player.

use crate::limits::{MAX_LETTERS, MIN_LETTERS, MIN_TILES};

/// The result of anything that reads or checks input.
pub type Result<T> = std::result::Result<T, Error>;

/// Why input was refused. Quoted input is short and holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("A puzzle is a row like 3 1 2 4, or a scramble and its word like tenalp:planet.")]
    NotAPuzzle,
    #[error("A board needs {MIN_TILES} to {most} tiles.")]
    BoardSize { most: &'static str },
    #[error("One number is not a board. Give 3 or more with spaces between, like \"3 1 2 4\".")]
    OneNumber,
    #[error("\"{0}\" is not a whole number.")]
    NotANumber(String),
    #[error("A board of {size} tiles holds the numbers 1 to {size}, so {tile} does not belong.")]
    TileOutOfRange { tile: String, size: usize },
    #[error("The number {0} appears twice.")]
    RepeatedTile(usize),
    #[error(
        "This board cannot be solved, because of parity: with {0} tiles every move swaps an even \
         number of pairs, and this board is an odd number of swaps from sorted."
    )]
    Unsolvable(usize),
    #[error("This puzzle is already solved.")]
    AlreadySolved,

    #[error("A word needs {MIN_LETTERS} to {MAX_LETTERS} letters.")]
    WordLength,
    #[error("A word cannot hold spaces, colons or control characters.")]
    WordCharacter,
    #[error(
        "\"{0}\" is not a letter. Give one word, or a scramble and its word like tenalp:planet."
    )]
    NotALetter(String),
    #[error("\"{scramble}\" does not have the same letters as \"{goal}\".")]
    DifferentLetters { scramble: String, goal: String },
    #[error("\"{0}\" cannot be scrambled: it has no other order that the game can use.")]
    CannotScramble(String),
    #[error("The word list has words of 4 to 10 letters.")]
    ListedLength,
    #[error("That language's word list has not been loaded.")]
    WordListMissing,

    #[error("Move {number}, \"{text}\", is not A, S or D.")]
    NotAReversal { number: usize, text: String },
    #[error("Move {number}, \"{text}\", is not swap, insert or reverse.")]
    NotATransformation { number: usize, text: String },
    #[error("Move {number}, {name}, needs two positions from 1 to {length}, like {name} 1 2.")]
    Positions { number: usize, name: &'static str, length: usize },
    #[error("Move {number}, {name}, needs two positions from 0 to {}, like {name} 0 1.", .length.saturating_sub(1))]
    Indices { number: usize, name: &'static str, length: usize },
    #[error("Type a move: {0}.")]
    NoMove(&'static str),
    #[error("That move reaches past the last of the {0} tiles.")]
    PastTheEnd(usize),
    #[error("That move belongs to the other puzzle.")]
    WrongPuzzle,
    #[error("The game has only {0} moves.")]
    NoSuchMove(usize),

    #[error("The {what} is over the limit of {limit}.")]
    TooLong { what: &'static str, limit: &'static str },
    #[error("The text is not valid UTF-8. Save it with the encoding UTF-8.")]
    NotUtf8,
    #[error("The row has more cells than the header. Put quotes round a cell that holds commas.")]
    TooManyCells,
    #[error("The link {0}.")]
    Link(&'static str),

    #[error("No such puzzle exists: {0}.")]
    NoSuchPar(String),
    #[error("You asked for {wanted}, but only {exist} such {}.", if *.exist == 1 { "board exists" } else { "boards exist" })]
    TooFewBoards { wanted: usize, exist: usize },
    #[error("Gave up with {}: try another par, size or seed.", found_so_far(*.0))]
    NoneFound(usize),
    #[error("There is no daily puzzle for that day.")]
    NoSuchDay,

    #[error("This file is not a Reverse Puzzle backup.")]
    NotABackup,
    #[error("This was saved by a newer version of the game. Update the game to open it.")]
    NewerVersion,
    #[error("The saved data is damaged.")]
    Damaged,
    #[error("The backup is damaged at line {0}.")]
    DamagedBackup(usize),
    #[error("The backup is incomplete: it was cut short or has lost lines.")]
    IncompleteBackup,
}

impl Error {
    pub(crate) const BOARD_SIZE: Self = Self::BoardSize { most: "1,000" };
    pub(crate) const PAGE_BOARD_SIZE: Self = Self::BoardSize { most: "30" };
    pub(crate) const LINE_TOO_LONG: Self = Self::TooLong { what: "line", limit: "4 MB" };
    pub(crate) const LINK_TOO_LONG: Self = Self::TooLong { what: "link", limit: "64 KB" };
    pub(crate) const BACKUP_TOO_LONG: Self = Self::TooLong { what: "backup", limit: "10 MB" };
    pub(crate) const NO_REVERSAL: Self = Self::NoMove("A, S or D");
    pub(crate) const LINK_WITHOUT_PUZZLE: Self = Self::Link("names no puzzle");
    pub(crate) const LINK_WITH_TWO_PUZZLES: Self = Self::Link("names more than one puzzle");
    pub(crate) const LINK_WITHOUT_GOAL: Self =
        Self::Link("needs a scramble and its word, like #word=tenalp:planet");
    pub(crate) const LINK_HELP: Self =
        Self::Link("has a help setting that is neither help=on nor help=off");
    pub(crate) const LINK_HELPED: Self = Self::Link("must say helped=yes or helped=no");
    pub(crate) const LINK_EXERCISE: Self = Self::Link("names an exercise that does not exist");
}

fn found_so_far(found: usize) -> String {
    match found {
        0 => "none found".into(),
        _ => format!("none found after the first {found}"),
    }
}
