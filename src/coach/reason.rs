//! Why moves are played, as data. Each fact holds for the position just before them.

use crate::words::Kind;

/// What a run of moves does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The gap walks to a tile, and carries it along the ring.
    Carry(Carry),
    /// The gap walks to between the highest tile and the 1, which solves the board.
    Home(Walk),
    /// The gap walks, and the moves run out with the board unsolved.
    Walk(Walk),
    /// One move of a word.
    Change(Change),
}

/// Moves that only take the gap round the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    /// The net places, positive in the direction that the row reads before them.
    pub places: isize,
    /// The tiles that the gap ends between: the first and the last of the row.
    pub between: [u16; 2],
    /// Whether the ring is odd and the walk is over half a lap and at most one. Going round the
    /// other way would then reach the same tiles sooner, but with the row backwards.
    pub long_way: bool,
}

/// A walk, and then swaps that each take one tile a place further.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Carry {
    /// The way to the first swap, unless the gap is there.
    pub walk: Option<Walk>,
    /// The tile that every swap moves.
    pub tile: u16,
    /// The tiles that it passes, in order.
    pub past: Vec<u16>,
}

/// Which way the ring runs once it is in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    /// Whether it counts up the way that the row now reads.
    pub as_read: bool,
    /// Whether the other way cannot win, which is so when 4 divides the size.
    pub forced: bool,
}

/// A move of a word, by its letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The kind of move.
    pub kind: Kind,
    /// The letters at the move's two indices.
    pub letters: [Letter; 2],
    /// What it gains.
    pub gain: Gain,
}

/// One letter of a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// The letter itself.
    pub text: String,
    /// Where it is, from 0.
    pub index: usize,
    /// Whether the row has another like it.
    pub repeats: bool,
}

/// What a move of a word gains. The first of these that is true applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// It changes the row to the goal.
    Solves,
    /// So many more letters are in place than before.
    Places(usize),
    /// So many more pairs of neighbours are neighbours in the goal, in either order.
    Joins(usize),
    /// It changes the row, and later moves reach the goal.
    Prepares,
    /// None of those.
    Nothing,
}
