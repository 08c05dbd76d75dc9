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
    /// Its one idea, in a sentence or two.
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
    ("n16", "Solving any board"),
    ("n27", "Finding the direction"),
    ("n18", "Towards par"),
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
        lesson: "The row is a ring with a gap between its ends. Tap beside the gap, or drag it round, to walk it home: between the 8 and the 1.",
    },
    Level {
        id: "n07",
        puzzle: "4 3 2 1 7 6 5",
        par: 3,
        ring: true,
        lesson: "The small arrow at the gap shows which way the row reads, and every move flips it. Walk the gap home by the shorter way.",
    },
    Level {
        id: "n08",
        puzzle: "3 1 5 4 2",
        par: 3,
        ring: true,
        lesson: "Tap the gap to swap the two tiles beside it. Swap the 2 and the 3, which puts the ring in order, then walk the gap home.",
    },
    Level {
        id: "n09",
        puzzle: "4 2 3 1 7 6 5",
        par: 5,
        ring: true,
        lesson: "A join's arrow points from a tile to the next number. One points against the rest: walk the gap there, swap, and walk home.",
    },
    Level {
        id: "n10",
        puzzle: "7 3 2 4 5 6 1",
        par: 6,
        ring: true,
        lesson: "Two pairs are the wrong way round: the 7 and the 1 at the gap, and the 3 and the 2. Swap each pair, then walk the gap home.",
    },
    Level {
        id: "n11",
        puzzle: "3 4 5 6 1 2 7",
        par: 4,
        ring: true,
        lesson: "To carry a tile, swap it, step the gap to its far side, and swap again. Walk to between 7 and 2, and carry the 7 two places.",
    },
    Level {
        id: "n12",
        puzzle: "4 5 6 1 2 3 7",
        par: 6,
        ring: true,
        lesson: "Carry the 7 past the 3, the 2 and the 1. On the row, a carry has a rhythm: left end, center, left end, center.",
    },
    Level {
        id: "n13",
        puzzle: "6 3 4 5 7 1 2",
        par: 6,
        ring: true,
        lesson: "A tile can be carried either way round. Carry the 6 past the 2, the 1 and the 7, then walk the gap home.",
    },
    Level {
        id: "n14",
        puzzle: "7 1 5 4 3 2 6",
        par: 5,
        ring: true,
        lesson: "The gap can turn back at any time. Carry the 6 past the 7 and the 1, then step back and swap the 1 and the 7.",
    },
    Level {
        id: "n15",
        puzzle: "4 2 3 8 7 6 5 1",
        par: 9,
        ring: true,
        lesson: "Carry one tile out and another back: the 1 past the 4 and the 2, then the 3 past the 1 and the 2. Then walk the gap home.",
    },
    Level {
        id: "n16",
        puzzle: "1 3 4 2 5",
        par: 7,
        ring: true,
        lesson: "With an odd number of tiles, the ring may run either way. If the row comes out backwards, walk the gap one more lap.",
    },
    Level {
        id: "n25",
        puzzle: "5 4 3 2 1",
        par: 5,
        ring: true,
        lesson: "The gap is home, but the row is backwards. Five is odd, so one whole lap of the gap turns the row round.",
    },
    Level {
        id: "n26",
        puzzle: "3 6 4 7 1 5 2",
        par: 12,
        ring: true,
        lesson: "A method for any board: carry the 2 next to the 1, the 3 just beyond the 2, the 4 beyond the 3, and so on. Then walk home.",
    },
    Level {
        id: "n17",
        puzzle: "5 3 2 4 1 6",
        par: 9,
        ring: true,
        lesson: "Use the method: the 2 next to the 1, the 3 beyond the 2, and so on. With 6, 10 or 14 tiles, either way wins without a lap.",
    },
    Level {
        id: "n27",
        puzzle: "4 3 2 1",
        par: 6,
        ring: true,
        lesson: "With 4, 8 or 12 tiles only one way wins, and laps do not help. This ring runs the dead way: swap 4 with 1, and 3 with 2.",
    },
    Level {
        id: "n28",
        puzzle: "3 2 4 1",
        par: 4,
        ring: true,
        lesson: "For each tile in the row, count the smaller ones to its right. If the total is even (here 4), run the way the gap's arrow points.",
    },
    Level {
        id: "n29",
        puzzle: "2 3 4 1",
        par: 5,
        ring: true,
        lesson: "If the total is odd (here 3), make the joins run against the gap's arrow. Settle the way first, as each move flips that arrow.",
    },
    Level {
        id: "n30",
        puzzle: "1 2 3 5 7 6 8 4",
        par: 19,
        ring: true,
        lesson: "The total is 5, so the ring must run against the gap's arrow. Carry the 2 to that side of the 1, then go on by the method.",
    },
    Level {
        id: "n31",
        puzzle: "2 1 3 8 5 6 7 4",
        par: 16,
        ring: true,
        lesson: "Count, choose the side of the 1 for the 2, and use the method. If the row comes out backwards, sort the ring the other way.",
    },
    Level {
        id: "n32",
        puzzle: "2 1 3 4 6 5 12 10 11 9 7 8",
        par: 39,
        ring: true,
        lesson: "The same count works for 12, 16 or 20 tiles: even runs with the gap's arrow, odd against it. Only odd or even matters.",
    },
    Level {
        id: "n18",
        puzzle: "3 2 1 4 5 7 6",
        par: 10,
        ring: false,
        lesson: "Try it without the ring. The gap lies between the two end tiles: center swaps them, and left and right in turn walk it.",
    },
    Level {
        id: "n19",
        puzzle: "4 5 2 7 3 6 1",
        par: 13,
        ring: true,
        lesson: "The method always wins, but seldom in par. To save moves, carry the tiles in any order, each by the shorter way round.",
    },
    Level {
        id: "n20",
        puzzle: "2 7 1 3 5 4 8 6",
        par: 14,
        ring: true,
        lesson: "Count to find the way, then decide which tiles can stay where they are. Here it is enough to carry three.",
    },
    Level {
        id: "n21",
        puzzle: "1 3 2 7 5 8 4 6",
        par: 17,
        ring: true,
        lesson: "This is an average board of eight. The way with fewer swaps is often the dead one, so count before you move.",
    },
    Level {
        id: "n22",
        puzzle: "7 9 3 5 2 4 1 6 8",
        par: 20,
        ring: true,
        lesson: "To make par, walk as little as you can: swap the pairs that need it as the gap goes by.",
    },
    Level {
        id: "n23",
        puzzle: "8 7 6 5 4 3 2 1",
        par: 28,
        ring: true,
        lesson: "The hardest board of eight: the ring is in order, but runs the dead way. Turn 2 1 8 7 round, and then 6 5 4 3.",
    },
    Level {
        id: "n24",
        puzzle: "8 12 11 4 9 5 7 6 10 3 1 2",
        par: 40,
        ring: true,
        lesson: "Twelve tiles: count, choose the way, carry, and walk home. After this, any size is yours.",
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
