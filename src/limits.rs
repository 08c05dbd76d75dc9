//! The bounds on input.

/// The fewest tiles in a numbers puzzle.
pub const MIN_TILES: usize = 3;
/// The most tiles in the library and the terminal.
pub const MAX_TILES: usize = 1000;
/// The most tiles on the page.
pub const MAX_PAGE_TILES: usize = 30;
/// The fewest letters in a word.
pub const MIN_LETTERS: usize = 2;
/// The most letters in a word.
pub const MAX_LETTERS: usize = 24;
/// The lengths of the words in the word lists.
pub const LISTED_LENGTHS: std::ops::RangeInclusive<usize> = 4..=10;
/// The longest typed or piped line, in bytes.
pub const MAX_LINE_BYTES: usize = 4 << 20;
/// The longest link, in bytes.
pub const MAX_LINK_BYTES: usize = 64 << 10;
/// The largest backup, in bytes: ten years of about fifty games a day.
pub const MAX_BACKUP_BYTES: usize = 50 << 20;
/// The most tiles in one dealt set, which is held in memory to keep its puzzles distinct.
pub const MAX_SET_TILES: usize = 5_000_000;
/// The largest table of answers or list of words, in bytes.
pub const MAX_TABLE_BYTES: usize = 10 << 20;
/// The most rows in a table of answers or a list of words.
pub const MAX_TABLE_ROWS: usize = 10_000;
/// The most bytes in a workbook once it is unpacked. Its XML is several times the size of its text.
pub const MAX_UNPACKED_WORKBOOK_BYTES: usize = 50 << 20;
/// The longest hand-in, with the game's address, that is sure to fit in a form or a mail.
pub const MAX_HAND_IN_BYTES: usize = 2000;
/// The most that one run of a pupil's program may print, in bytes.
pub const MAX_PROGRAM_OUTPUT_BYTES: usize = 256 << 10;
