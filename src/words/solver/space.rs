//! Spellings packed into one number each, and the moves between them.

use crate::limits::MAX_LETTERS;
use crate::words::{Kind, Scramble, Transformation};

/// Five bits a letter, first letter lowest. Equal numbers are equal spellings.
pub type Spelling = u128;

/// A spelling with a byte for each letter, and zeros after the last.
pub type Row = [u8; MAX_LETTERS];

/// The longest words that are dealt. Seeded deals rest on the very moves that the solver finds for
/// them and on the work that it counts, so neither may change.
const DEALT_LETTERS: usize = 10;

const BITS: usize = 5;
pub const SYMBOLS: usize = 1 << BITS;
const BEFORE_WORD: usize = MAX_LETTERS;
const AFTER_WORD: usize = MAX_LETTERS + 1;

/// Everything about one puzzle that the searches share.
#[derive(Debug)]
pub struct Space {
    pub length: usize,
    pub start: Spelling,
    pub goal: Spelling,
    /// One move for each distinct effect.
    pub moves: Vec<Transformation>,
    /// For two symbols side by side, their entry in `goal_pairs`. Entry 0 is for unwanted pairs.
    pair_entries: Vec<[u8; SYMBOLS]>,
    /// How often the goal has each pair.
    goal_pairs: [u8; SYMBOLS],
}

impl Space {
    pub fn new(puzzle: &Scramble) -> Self {
        let symbol =
            |letter: &String| puzzle.goal().iter().take_while(|&other| other != letter).count();
        let pack = |letters: &[String]| {
            letters.iter().rev().fold(0, |packed, letter| packed << BITS | symbol(letter) as u128)
        };
        let length = puzzle.goal().len();
        let mut space = Self {
            length,
            start: pack(puzzle.letters()),
            goal: pack(puzzle.goal()),
            moves: distinct_moves(length),
            pair_entries: vec![[0; SYMBOLS]; SYMBOLS],
            goal_pairs: [0; SYMBOLS],
        };
        for ((left, right), fresh_entry) in pairs(space.goal, length).zip(1..) {
            if space.pair_entries[left][right] == 0 {
                space.pair_entries[left][right] = fresh_entry;
                space.pair_entries[right][left] = fresh_entry;
            }
            space.goal_pairs[usize::from(space.pair_entries[left][right])] += 1;
        }
        space
    }

    /// Whether the word is longer than any that is dealt.
    pub fn is_long(&self) -> bool {
        self.length > DEALT_LETTERS
    }

    /// Each move, with the spelling that it leads to.
    pub fn neighbours(&self, from: Spelling) -> impl Iterator<Item = (Transformation, Spelling)> {
        let play = self.player(from);
        self.moves.iter().map(move |&step| (step, play(step)))
    }

    /// Gives the spelling that any move leads to.
    pub fn player(&self, from: Spelling) -> impl Fn(Transformation) -> Spelling {
        let mirrored =
            (0..self.length).fold(0, |packed, index| packed << BITS | letter(from, index));
        move |step| {
            let (low, high) = (step.i.min(step.j), step.i.max(step.j));
            let span = ((1 << (BITS * (high - low + 1))) - 1) << (BITS * low);
            let at = |index: usize, place: usize| letter(from, index) << (BITS * place);
            let inside = match step.kind {
                Kind::Swap => from ^ at(low, low) ^ at(high, high) ^ at(low, high) ^ at(high, low),
                Kind::Insert if step.i < step.j => (from & span) >> BITS | at(low, high),
                Kind::Insert => (from & span) << BITS | at(high, low),
                Kind::MultipleSwap => mirrored >> (BITS * (self.length - 1 - high)) << (BITS * low),
            };
            from & !span | inside & span
        }
    }

    /// How many pairs of neighbours, ends included and direction ignored, the goal does not have.
    pub fn breakpoints(&self, spelling: Spelling) -> usize {
        let mut wanted = self.goal_pairs;
        let mut wrong = 0;
        for (left, right) in pairs(spelling, self.length) {
            let count = &mut wanted[usize::from(self.pair_entries[left][right])];
            wrong += usize::from(*count == 0);
            *count = count.saturating_sub(1);
        }
        wrong
    }

    /// Gives the most breakpoints that any move can mend: those of its new pairs that the goal has.
    pub fn most_mended(&self, from: Spelling) -> impl Fn(Transformation) -> usize {
        let mut framed = [AFTER_WORD as u8; SYMBOLS];
        framed[0] = BEFORE_WORD as u8;
        framed[1..=self.length].copy_from_slice(&unpack(from)[..self.length]);
        move |step| {
            let symbol = |index: usize| usize::from(framed[index % SYMBOLS]);
            let pair = |a, b| usize::from(self.pair_entries[symbol(a)][symbol(b) % SYMBOLS] > 0);
            let (i, j) = (step.i + 1, step.j + 1);
            match step.kind {
                Kind::Insert if i < j => pair(i - 1, i + 1) + pair(j, i) + pair(i, j + 1),
                Kind::Insert => pair(i - 1, i + 1) + pair(j - 1, i) + pair(i, j),
                Kind::Swap if j > i + 1 => {
                    pair(i - 1, j) + pair(j, i + 1) + pair(j - 1, i) + pair(i, j + 1)
                }
                Kind::Swap | Kind::MultipleSwap => pair(i - 1, j) + pair(i, j + 1),
            }
        }
    }

    /// A lower bound on the moves needed: one move mends at most four breakpoints.
    pub fn floor(&self, spelling: Spelling) -> usize {
        self.breakpoints(spelling).div_ceil(4).max(usize::from(spelling != self.goal))
    }

    /// The work of counting the breakpoints after every move from one spelling.
    pub fn full_rating_work(&self) -> u64 {
        (self.moves.len() * (1 + self.length / 6)) as u64
    }

    /// A cheap solution: each move makes the correct start of the word as long as it can.
    pub fn greedy_solution(&self, mut spelling: Spelling) -> Vec<Transformation> {
        let correct_start =
            |&(_, next): &(_, Spelling)| (next ^ self.goal).trailing_zeros() as usize / BITS;
        let mut moves = Vec::new();
        while spelling != self.goal {
            let best =
                self.neighbours(spelling).max_by_key(correct_start).expect("a word has moves");
            moves.push(best.0);
            spelling = best.1;
        }
        moves
    }
}

pub fn unpack(spelling: Spelling) -> Row {
    std::array::from_fn(|index| letter(spelling, index) as u8)
}

fn letter(spelling: Spelling, index: usize) -> u128 {
    spelling >> (BITS * index) & (SYMBOLS as u128 - 1)
}

fn pairs(spelling: Spelling, length: usize) -> impl Iterator<Item = (usize, usize)> {
    let mut rest = spelling | (AFTER_WORD as u128) << (BITS * length);
    let mut left = BEFORE_WORD;
    (0..=length).map(move |_| {
        let right = letter(rest, 0) as usize;
        rest >>= BITS;
        (std::mem::replace(&mut left, right), right)
    })
}

/// Leaves out short inserts and reversals, which are swaps.
fn distinct_moves(length: usize) -> Vec<Transformation> {
    let mut moves = Vec::new();
    for (i, j) in (0..length).flat_map(|i| (i + 1..length).map(move |j| (i, j))) {
        moves.push(Transformation::swap(i, j));
        if j - i >= 2 {
            moves.extend([Transformation::insert(i, j), Transformation::insert(j, i)]);
        }
        if j - i >= 3 {
            moves.push(Transformation::multiple_swap(i, j));
        }
    }
    moves
}

/// Spreads a spelling's bits for a hash table, which still compares the spellings themselves.
pub fn hash(spelling: Spelling) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let folded = spelling as u64 ^ ((spelling >> 64) as u64).wrapping_mul(ODD);
    let mixed = (folded ^ folded >> 32).wrapping_mul(ODD);
    mixed ^ mixed >> 32
}
