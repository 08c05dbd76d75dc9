//! The levels, in the order that they teach. Tests prove each par.

use crate::puzzle::PuzzleKind;
use crate::words::Transformation;

/// A fixed puzzle with something to teach.
#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// Stored results name the level by this, so it never changes and is never reused.
    pub id: &'static str,
    /// The puzzle in its clean form.
    pub puzzle: &'static str,
    /// The fewest moves.
    pub par: usize,
    /// Whether it opens with the ring view showing.
    pub ring: bool,
    /// Its one idea, in one sentence.
    pub lesson: &'static str,
}

/// A run of levels that teach one idea.
#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    /// What it teaches, in a few words.
    pub name: &'static str,
    /// Its levels, in order.
    pub levels: &'static [Level],
}

/// The chapters of one puzzle. Together they hold each of its levels once.
pub fn chapters(kind: PuzzleKind) -> impl Iterator<Item = Chapter> {
    let is_opening = |level: &Level| CHAPTER_OPENINGS.iter().find(|(id, _)| *id == level.id);
    of(kind).chunk_by(move |_, next| is_opening(next).is_none()).map(move |levels| Chapter {
        name: is_opening(&levels[0]).map_or("", |(_, name)| name),
        levels,
    })
}

/// The move that a level acts out, to show a gesture for the first time.
pub fn demonstration(level: &Level) -> Option<Transformation> {
    match level.id {
        "w01" => Some(Transformation::swap(0, 5)),
        "w02" => Some(Transformation::insert(5, 0)),
        "w03" => Some(Transformation::multiple_swap(0, 5)),
        _ => None,
    }
}

/// The levels of one puzzle.
pub fn of(kind: PuzzleKind) -> &'static [Level] {
    match kind {
        PuzzleKind::Numbers => NUMBERS,
        PuzzleKind::Word => WORDS,
    }
}

/// The level with this id.
pub fn find(id: &str) -> Option<&'static Level> {
    NUMBERS.iter().chain(WORDS).find(|level| level.id == id)
}

/// The id of each chapter's first level, and the chapter's name.
const CHAPTER_OPENINGS: &[(&str, &str)] = &[
    ("n01", "First moves"),
    ("n06", "The ring"),
    ("n11", "Carrying a tile"),
    ("n18", "On your own"),
    ("w01", "Three gestures"),
    ("w04", "Two moves"),
    ("w09", "Planning ahead"),
];

static NUMBERS: &[Level] = &[
    Level {
        id: "n01",
        puzzle: "3 2 1 4",
        par: 1,
        ring: false,
        lesson: "Put the tiles in order: tap Reverse left end to turn over all but the last.",
    },
    Level {
        id: "n02",
        puzzle: "1 5 4 3 2",
        par: 1,
        ring: false,
        lesson: "Reverse right end turns over every tile but the first.",
    },
    Level {
        id: "n03",
        puzzle: "1 4 3 2 5",
        par: 1,
        ring: false,
        lesson: "Reverse center leaves both end tiles where they are.",
    },
    Level {
        id: "n04",
        puzzle: "3 1 2 4",
        par: 2,
        ring: false,
        lesson: "Par is the fewest moves possible, here two, and Undo takes a move back for free.",
    },
    Level {
        id: "n05",
        puzzle: "3 4 5 1 2",
        par: 2,
        ring: false,
        lesson: "Left end, then right end, slides the whole row along by two.",
    },
    Level {
        id: "n06",
        puzzle: "5 6 7 8 1 2 3 4",
        par: 4,
        ring: true,
        lesson: "The row is a ring with a gap: alternate left and right to walk the gap to between 8 and 1.",
    },
    Level {
        id: "n07",
        puzzle: "4 3 2 1 7 6 5",
        par: 3,
        ring: true,
        lesson: "Every move flips the way the ring is read, so an odd number of steps turns this row round.",
    },
    Level {
        id: "n08",
        puzzle: "3 1 5 4 2",
        par: 3,
        ring: true,
        lesson: "Center swaps the two tiles at the gap: mend the ring with it, then walk the gap to between 5 and 1.",
    },
    Level {
        id: "n09",
        puzzle: "4 2 3 1 7 6 5",
        par: 5,
        ring: true,
        lesson: "Walk the gap to between 2 and 3, swap them with center, then walk to between 7 and 1.",
    },
    Level {
        id: "n10",
        puzzle: "7 3 2 4 5 6 1",
        par: 6,
        ring: true,
        lesson: "Two pairs are the wrong way round on the ring, and one is already at the gap.",
    },
    Level {
        id: "n11",
        puzzle: "3 4 5 6 1 2 7",
        par: 4,
        ring: true,
        lesson: "Left, center, left, center carries one tile along the ring: take the 7 to its place.",
    },
    Level {
        id: "n12",
        puzzle: "4 5 6 1 2 3 7",
        par: 6,
        ring: true,
        lesson: "Keep carrying the 7 until the ring is in order.",
    },
    Level {
        id: "n13",
        puzzle: "6 3 4 5 7 1 2",
        par: 6,
        ring: true,
        lesson: "Center, right, center, right carries a tile the other way.",
    },
    Level {
        id: "n14",
        puzzle: "7 1 5 4 3 2 6",
        par: 5,
        ring: true,
        lesson: "After a swap you can turn round and carry the other tile back.",
    },
    Level {
        id: "n15",
        puzzle: "4 2 3 8 7 6 5 1",
        par: 9,
        ring: true,
        lesson: "Carry one tile out and another back, so that few steps are wasted.",
    },
    Level {
        id: "n16",
        puzzle: "1 3 4 2 5",
        par: 7,
        ring: true,
        lesson: "The ring may end in order either way round, so pick the way that needs fewer swaps.",
    },
    Level {
        id: "n17",
        puzzle: "5 3 2 4 1 6",
        par: 9,
        ring: true,
        lesson: "Any board falls to the same plan: carry each tile home, then walk the gap to the 1.",
    },
    Level {
        id: "n18",
        puzzle: "3 2 1 4 5 7 6",
        par: 10,
        ring: false,
        lesson: "Try it without the ring: the gap is always between the two end tiles.",
    },
    Level {
        id: "n19",
        puzzle: "4 5 2 7 3 6 1",
        par: 13,
        ring: false,
        lesson: "A tile can go either way round the ring, and the shorter way is usually better.",
    },
    Level {
        id: "n20",
        puzzle: "2 7 1 3 5 4 8 6",
        par: 14,
        ring: false,
        lesson: "Before you move, decide which tiles can stay where they are.",
    },
    Level {
        id: "n21",
        puzzle: "1 3 2 7 5 8 4 6",
        par: 17,
        ring: false,
        lesson: "This is an average board of eight tiles, and you know all that it needs.",
    },
    Level {
        id: "n22",
        puzzle: "7 9 3 5 2 4 1 6 8",
        par: 20,
        ring: false,
        lesson: "To make par, every step should carry some tile towards its place.",
    },
    Level {
        id: "n23",
        puzzle: "8 7 6 5 4 3 2 1",
        par: 28,
        ring: false,
        lesson: "The hardest board of eight tiles: sort each half of the ring in turn.",
    },
    Level {
        id: "n24",
        puzzle: "8 12 11 4 9 5 7 6 10 3 1 2",
        par: 40,
        ring: false,
        lesson: "Twelve tiles, the same trick, and after this any size is yours.",
    },
];

static WORDS: &[Level] = &[
    Level {
        id: "w01",
        puzzle: "nardeg:garden",
        par: 1,
        ring: false,
        lesson: "Drop one letter on another to swap them. Or choose Swap, then tap both.",
    },
    Level {
        id: "w02",
        puzzle: "lanetp:planet",
        par: 1,
        ring: false,
        lesson: "Drop a letter at an end, or between two, to insert it. Or choose Insert, then tap it and its new place.",
    },
    Level {
        id: "w03",
        puzzle: "wodniw:window",
        par: 1,
        ring: false,
        lesson: "Sweep along the rail to reverse the letters above it. Or choose Reverse, then tap both ends.",
    },
    Level {
        id: "w04",
        puzzle: "sucim:music",
        par: 2,
        ring: false,
        lesson: "A tick marks each letter that is in its place.",
    },
    Level {
        id: "w05",
        puzzle: "nolreg:longer",
        par: 2,
        ring: false,
        lesson: "Look for runs of letters that are right but backwards.",
    },
    Level {
        id: "w06",
        puzzle: "tsajdu:adjust",
        par: 2,
        ring: false,
        lesson: "Turning over a long part can set up the last move.",
    },
    Level {
        id: "w07",
        puzzle: "mrxteee:extreme",
        par: 2,
        ring: false,
        lesson: "Equal letters are interchangeable, so use whichever is handiest.",
    },
    Level {
        id: "w08",
        puzzle: "eywkdor:keyword",
        par: 2,
        ring: false,
        lesson: "One insert shifts a whole run of letters into place.",
    },
    Level {
        id: "w09",
        puzzle: "adproax:paradox",
        par: 3,
        ring: false,
        lesson: "Keep letters together that are already good neighbours.",
    },
    Level {
        id: "w10",
        puzzle: "aeiddenl:deadline",
        par: 3,
        ring: false,
        lesson: "A letter in its place may still have to move.",
    },
    Level {
        id: "w11",
        puzzle: "eqitnuehc:technique",
        par: 4,
        ring: false,
        lesson: "One swap can mend four pairs of neighbours at once.",
    },
    Level {
        id: "w12",
        puzzle: "olbmuaotei:automobile",
        par: 5,
        ring: false,
        lesson: "Ten letters in five moves: plan the last two first.",
    },
];
