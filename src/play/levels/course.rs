//! The levels and their chapters. Their lessons are in www/locales/en/lessons.ftl.

use super::Level;

/// The id of each chapter's first level, and the chapter's key in the catalogue.
pub const CHAPTERS: &[(&str, &str)] = &[
    ("n01", "moves"),
    ("n06", "ring"),
    ("n07", "any"),
    ("n17", "run"),
    ("n16", "order"),
    ("n33", "gap"),
    ("n18", "large"),
    ("w01", "gestures"),
    ("w04", "two"),
    ("w09", "plan"),
];

pub static NUMBERS: &[Level] = &[
    on_row("n01", "3 2 1 4", 1),
    on_row("n02", "1 5 4 3 2", 1),
    on_row("n03", "1 4 3 2 5", 1),
    on_row("n04", "3 1 2 4", 2),
    on_row("n05", "3 4 5 1 2", 2),
    on_ring("n06", "5 6 7 8 1 2 3 4", 4),
    on_ring("n08", "3 1 5 4 2", 3),
    on_ring("n11", "3 4 5 6 1 2 7", 4),
    on_ring("n26", "3 6 4 7 1 5 2", 12),
    on_ring("n20", "2 7 1 3 5 4 8 6", 14),
    on_ring("n07", "4 3 2 1 7 6 5", 3),
    on_ring("n09", "4 2 3 1 7 6 5", 5),
    on_ring("n28", "3 2 4 1", 4),
    on_ring("n25", "5 4 3 2 1", 5),
    on_ring("n27", "4 3 2 1", 6),
    on_ring("n29", "2 3 4 1", 5),
    on_ring("n30", "1 2 3 5 7 6 8 4", 19),
    on_ring("n17", "5 3 2 4 1 6", 9),
    on_ring("n13", "6 3 4 5 7 1 2", 6),
    on_ring("n12", "4 5 6 1 2 3 7", 6),
    on_ring("n10", "7 3 2 4 5 6 1", 6),
    on_ring("n14", "7 1 5 4 3 2 6", 5),
    on_ring("n31", "2 1 3 8 5 6 7 4", 16),
    on_ring("n16", "1 3 4 2 5", 7),
    on_ring("n15", "4 2 3 8 7 6 5 1", 9),
    on_ring("n21", "1 3 2 7 5 8 4 6", 17),
    on_ring("n19", "4 5 2 7 3 6 1", 13),
    on_ring("n22", "7 9 3 5 2 4 1 6 8", 20),
    on_ring("n33", "4 2 5 1 3", 5),
    on_ring("n34", "2 6 5 7 4 3 1", 9),
    on_ring("n35", "7 1 6 5 2 4 3", 11),
    on_row("n18", "3 2 1 4 5 7 6", 10),
    on_ring("n23", "8 7 6 5 4 3 2 1", 28),
    on_ring("n32", "2 1 3 4 6 5 12 10 11 9 7 8", 39),
    on_ring("n24", "8 12 11 4 9 5 7 6 10 3 1 2", 40),
];

pub static WORDS: &[Level] = &[
    on_row("w01", "nardeg:garden", 1),
    on_row("w02", "lanetp:planet", 1),
    on_row("w03", "wodniw:window", 1),
    on_row("w04", "sucim:music", 2),
    on_row("w05", "nolreg:longer", 2),
    on_row("w06", "tsajdu:adjust", 2),
    on_row("w07", "mrxteee:extreme", 2),
    on_row("w08", "eywkdor:keyword", 2),
    on_row("w09", "adproax:paradox", 3),
    on_row("w10", "aeiddenl:deadline", 3),
    on_row("w11", "eqitnuehc:technique", 4),
    on_row("w12", "olbmuaotei:automobile", 5),
];

/// What obeying each lesson plays, where the solver would find another way.
pub const TAUGHT: &[(&str, &str)] = &[
    ("n06", "DADA"),
    ("n26", "ASDSDASDSADA"),
    ("n28", "DSDA"),
    ("n27", "ASDASA"),
    ("n17", "ADASASADA"),
    ("n12", "SASASA"),
    ("n31", "SASASADSDSDSDASD"),
    ("n16", "SADSDAD"),
    ("n21", "ASADSASDASADASDSD"),
    ("w05", "reverse 1 3, reverse 4 6"),
];

const fn on_row(id: &'static str, puzzle: &'static str, par: usize) -> Level {
    Level { id, puzzle, par, ring: false }
}

const fn on_ring(id: &'static str, puzzle: &'static str, par: usize) -> Level {
    Level { ring: true, ..on_row(id, puzzle, par) }
}
