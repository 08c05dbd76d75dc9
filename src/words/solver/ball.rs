//! Every spelling within a few moves of one spelling, found breadth first.

use super::OutOfRoom;
use super::space::{Space, Spelling, hash};
use crate::words::Transformation;
use hashbrown::{HashTable, hash_table::Entry};

/// A spelling and its share of the index at its largest: just doubled, with the old one still held.
const BYTES_A_SPELLING: usize = size_of::<Spelling>() + 18;

/// Spellings in order of their distance from the centre.
#[derive(Debug)]
pub struct Ball {
    spellings: Vec<Spelling>,
    index: HashTable<u32>,
    /// Layer `d` is `spellings[layer_starts[d]..layer_starts[d + 1]]`.
    layer_starts: Vec<usize>,
    expanded: usize,
}

impl Ball {
    pub fn new(centre: Spelling) -> Self {
        let mut index = HashTable::new();
        index.insert_unique(hash(centre), 0, |_| hash(centre));
        Self { spellings: vec![centre], index, layer_starts: vec![0, 1], expanded: 0 }
    }

    /// The distance up to which no spelling is missing.
    pub fn radius(&self) -> usize {
        self.layer_starts.len() - 2
    }

    pub fn layer(&self, distance: usize) -> &[Spelling] {
        &self.spellings[self.layer_starts[distance]..self.layer_starts[distance + 1]]
    }

    pub fn bytes(&self) -> usize {
        self.spellings.capacity() * BYTES_A_SPELLING
    }

    pub fn contains(&self, spelling: Spelling) -> bool {
        self.place(spelling).is_some()
    }

    fn place(&self, spelling: Spelling) -> Option<usize> {
        let found =
            self.index.find(hash(spelling), |&place| self.spellings[place as usize] == spelling);
        found.map(|&place| place as usize)
    }

    /// Adds the neighbours of one more spelling. `free` must cover the copy made while growing.
    pub fn grow(&mut self, space: &Space, free: usize) -> Result<(), OutOfRoom> {
        let layer_end = self.layer_starts[self.radius() + 1];
        if self.expanded == layer_end {
            self.layer_starts.push(self.spellings.len());
            return Ok(());
        }
        self.reserve(space.moves.len(), free)?;
        for (_, next) in space.neighbours(self.spellings[self.expanded]) {
            let stored = |&place: &u32| self.spellings[place as usize];
            let entry = self.index.entry(hash(next), |p| stored(p) == next, |p| hash(stored(p)));
            if let Entry::Vacant(entry) = entry {
                entry.insert(self.spellings.len() as u32);
                self.spellings.push(next);
            }
        }
        self.expanded += 1;
        Ok(())
    }

    fn reserve(&mut self, extra: usize, free: usize) -> Result<(), OutOfRoom> {
        let needed = self.spellings.len() + extra;
        if needed > self.spellings.capacity() {
            // Growing in big leaps keeps the copy small beside what follows it.
            let capacity = (4 * needed).min(free / BYTES_A_SPELLING).min(u32::MAX as usize);
            if capacity < needed {
                return Err(OutOfRoom);
            }
            self.spellings.reserve_exact(capacity - self.spellings.len());
        }
        Ok(())
    }

    /// The fewest moves from a spelling in the ball to its centre.
    pub fn path_to_centre(&self, space: &Space, mut spelling: Spelling) -> Vec<Transformation> {
        let mut moves = Vec::new();
        while spelling != self.spellings[0] {
            // The earliest stored neighbour is in the layer before.
            let place = |&(_, next): &(_, Spelling)| self.place(next).unwrap_or(usize::MAX);
            let nearer = space.neighbours(spelling).min_by_key(place).expect("a word has moves");
            moves.push(nearer.0);
            spelling = nearer.1;
        }
        moves
    }
}
