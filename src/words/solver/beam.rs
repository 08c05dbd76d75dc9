//! Looks for short solutions with ever wider beams.

use super::OutOfRoom;
use super::guide::{Guide, Rating};
use super::space::{Space, Spelling};
use crate::search::Solution;
use crate::words::Transformation;

#[derive(Clone, Copy, Debug)]
struct Node {
    rank: usize,
    spelling: Spelling,
    /// The place in the layer before, and the index of the move from there.
    parent: usize,
    step: usize,
}

/// One beam search. When it is done, it starts again three times as wide.
#[derive(Debug)]
pub struct Beam {
    width: usize,
    layers: Vec<Vec<Node>>,
    expanded: usize,
    candidates: Vec<Node>,
    /// Candidates of this rank can no longer make the cut.
    cut: usize,
}

impl Beam {
    pub fn new(space: &Space, width: usize) -> Self {
        let root = Node { rank: 0, spelling: space.start, parent: 0, step: 0 };
        Self {
            width,
            layers: vec![vec![root]],
            expanded: 0,
            candidates: Vec::new(),
            cut: usize::MAX,
        }
    }

    /// The most memory that this beam takes: a layer a letter, and the candidates.
    fn bytes(&self, space: &Space) -> usize {
        let nodes =
            self.width.saturating_mul(space.length + 8).saturating_add(4 * space.moves.len());
        nodes.saturating_mul(size_of::<Node>())
    }

    /// Expands one spelling, or moves on a layer, and returns the work done.
    pub fn advance(
        &mut self,
        space: &Space,
        guide: &impl Guide,
        best: &mut Solution<Transformation>,
        room: usize,
    ) -> Result<u64, OutOfRoom> {
        if self.bytes(space) > room {
            return Err(OutOfRoom);
        }
        let (depth, mut work) = (self.layers.len(), space.full_rating_work());
        if let Some(&node) = self.layers[depth - 1].get(self.expanded) {
            work = guide.rate_moves(space, node.spelling, self.cut, |step, spelling, rating| {
                let Rating { rank, lower_bound } = rating;
                let child = Node { rank, spelling, parent: self.expanded, step };
                if spelling == space.goal {
                    best.offer(self.moves_to(space, child));
                } else if rank < self.cut && depth + lower_bound.max(1) < best.moves.len() {
                    self.candidates.push(child);
                }
            });
            self.expanded += 1;
            if self.candidates.len() > 3 * self.width {
                self.keep_best();
            }
        } else if self.candidates.is_empty() {
            *self = Self::new(space, self.width.saturating_mul(3));
        } else {
            self.keep_best();
            let leader = self.candidates[0];
            best.offer(
                [self.moves_to(space, leader), guide.finish(space, leader.spelling)].concat(),
            );
            self.layers.push(self.candidates.clone());
            self.candidates.clear();
            (self.expanded, self.cut) = (0, usize::MAX);
        }
        Ok(work)
    }

    fn keep_best(&mut self) {
        self.candidates.sort_unstable_by_key(|node| (node.rank, node.spelling));
        self.candidates.dedup_by_key(|node| node.spelling);
        if let Some(first_out) = self.candidates.get(self.width) {
            self.cut = first_out.rank;
            self.candidates.truncate(self.width);
        }
    }

    fn moves_to(&self, space: &Space, mut node: Node) -> Vec<Transformation> {
        let mut moves = Vec::new();
        for layer in self.layers.iter().rev() {
            moves.push(space.moves[node.step]);
            node = layer[node.parent];
        }
        moves.reverse();
        moves
    }
}
