//! Looks for short solutions with ever wider beams, steered by wrong pairs of neighbours.

use super::OutOfRoom;
use super::space::{Space, Spelling};
use crate::search::Solution;
use crate::words::Transformation;

#[derive(Clone, Copy, Debug)]
struct Node {
    wrong_pairs: usize,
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
    /// Candidates with this many wrong pairs can no longer make the cut.
    cut: usize,
}

impl Beam {
    pub fn new(space: &Space, width: usize) -> Self {
        let root = Node { wrong_pairs: 0, spelling: space.start, parent: 0, step: 0 };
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
        best: &mut Solution<Transformation>,
        room: usize,
    ) -> Result<u64, OutOfRoom> {
        if self.bytes(space) > room {
            return Err(OutOfRoom);
        }
        let depth = self.layers.len();
        if let Some(&node) = self.layers[depth - 1].get(self.expanded) {
            for (step, (_, spelling)) in space.neighbours(node.spelling).enumerate() {
                let wrong_pairs = space.wrong_pairs(spelling);
                let child = Node { wrong_pairs, spelling, parent: self.expanded, step };
                if spelling == space.goal {
                    best.offer(self.moves_to(space, child));
                } else if wrong_pairs < self.cut
                    && depth + wrong_pairs.div_ceil(4).max(1) < best.moves.len()
                {
                    self.candidates.push(child);
                }
            }
            self.expanded += 1;
            if self.candidates.len() > 3 * self.width {
                self.keep_best();
            }
        } else if self.candidates.is_empty() {
            *self = Self::new(space, self.width.saturating_mul(3));
        } else {
            self.keep_best();
            // With repeated letters, a row can have every pair right and still be wrong.
            let leader = self.candidates[0];
            best.offer(
                [self.moves_to(space, leader), space.greedy_solution(leader.spelling)].concat(),
            );
            self.layers.push(self.candidates.clone());
            self.candidates.clear();
            (self.expanded, self.cut) = (0, usize::MAX);
        }
        Ok((space.moves.len() * (1 + space.length / 6)) as u64)
    }

    fn keep_best(&mut self) {
        self.candidates.sort_unstable_by_key(|node| (node.wrong_pairs, node.spelling));
        self.candidates.dedup_by_key(|node| node.spelling);
        if let Some(first_out) = self.candidates.get(self.width) {
            self.cut = first_out.wrong_pairs;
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
