//! Tests one length at a time, depth first, on solutions of the form "reversals, swaps, inserts".
//!
//! Of the shortest solutions of that form, take those with the fewest reversals, then those that
//! reverse the fewest letters, and then the one whose reversals come first when sorted by left end,
//! with the longer first at a tie. The search leaves out these moves, and so never that solution:
//!
//! - A reversal of two or three letters, which is a swap.
//! - A reversal whose end letters are equal, since reversing those between them does the same.
//! - A reversal wholly to the left of the last, since the two can be played in the other order.
//! - A reversal around the last, which can be played first, followed by the inner one's mirror image.
//! - A swap of equal letters, or one whose left end is not beyond the last swap's. The fewest swaps
//!   can always be made by fetching the right letter to each position from left to right.
//! - A row whose jump cost, in either direction, is over twice the moves left.
//! - A swap from or to a row whose edit distance is over twice the moves left. No reversal follows a
//!   swap, and no later swap touches the letters up to its left end, so none of those is replaced.
//!
//! Two quick tests spare most of those calculations. For reversals, the letters before, in and after
//! the span are costed apart, which can only understate the cost. A span with free ends costs the
//! same in both directions, so one pass from a left end serves every right end. For swaps, each
//! position is tried once with a wildcard. The other end saves at most one edit more, so a position
//! that is then two or more over the limit is in no useful swap.

use super::alignment::{Alignment, WILDCARD};
use super::jumps::Jumps;
use super::space::{Row, Space, unpack};
use crate::search::Solution;
use crate::words::{Kind, Transformation};

/// A row that is still to be tried.
#[derive(Clone, Copy, Debug)]
struct Node {
    row: Row,
    depth: usize,
    last: Option<Transformation>,
}

impl Node {
    /// How many letters at the start of the row no later swap touches.
    fn settled(&self) -> usize {
        self.last.filter(|last| last.kind == Kind::Swap).map_or(0, |last| last.i + 1)
    }
}

/// Iterative deepening, with its own stack so that it can stop after any row.
#[derive(Debug)]
pub struct Deepening {
    jumps: Jumps,
    alignment: Alignment,
    stack: Vec<Node>,
    /// The moves that lead to the row being tried.
    path: Vec<Transformation>,
}

impl Deepening {
    pub fn new(space: &Space) -> Self {
        let goal = unpack(space.goal);
        Self {
            jumps: Jumps::new(&goal, space.length),
            alignment: Alignment::new(&goal, space.length),
            stack: Vec::new(),
            path: Vec::new(),
        }
    }

    /// A lower bound on the moves that solve a row.
    pub fn lower_bound(&self, row: &Row) -> usize {
        self.jumps.cost(row).max(self.jumps.cost_back(row)).div_ceil(2)
    }

    /// Works on whether the lower bound can be met, and returns the work done.
    pub fn advance(&mut self, space: &Space, best: &mut Solution<Transformation>) -> u64 {
        let start = || Node { row: unpack(space.start), depth: 0, last: None };
        let node = self.stack.pop().unwrap_or_else(start);
        self.path.truncate(node.depth.saturating_sub(1));
        self.path.extend(node.last);

        let (left, mut work) = (best.lower_bound - node.depth, 4);
        if self.jumps.cost_back(&node.row) <= 2 * left {
            if self.alignment.edit_distance(&node.row, node.settled()) <= 2 * left {
                if self.alignment.insert_distance(&node.row) <= left {
                    best.offer([self.path.clone(), self.alignment.inserts(&node.row)].concat());
                    return work;
                }
                work += self.push_swaps(&node, space.length, left - 1);
            }
            // Only the goal has a jump cost of 0, so some move is left.
            if node.last.is_none_or(|last| last.kind == Kind::MultipleSwap) {
                work += self.push_reversals(&node, space.length, left - 1);
            }
        }
        if self.stack.is_empty() {
            best.raise_bound(best.lower_bound + 1);
        }
        work
    }

    /// Stacks the reversals after which `left` moves may do.
    fn push_reversals(&mut self, node: &Node, length: usize, left: usize) -> u64 {
        let changes = self.jumps.changes(&node.row);
        let (last_i, last_j) = node.last.map_or((0, length), |last| (last.i, last.j));
        let mut letters_spelled = 2 * length;
        for i in 0..length.saturating_sub(3) {
            // A reversal around the last one, or wholly to its left, is tried before it instead.
            let end = if i <= last_i { last_j } else { length };
            let mut ends = changes.hopeful_ends(i, end, 2 * left) & u32::MAX << last_i.max(i + 3);
            letters_spelled += end - i;
            while ends != 0 {
                let j = ends.trailing_zeros() as usize;
                ends &= ends - 1;
                letters_spelled += j - i;
                if node.row[i] != node.row[j] && changes.reversed(i, j) <= 2 * left {
                    let (mut row, last) = (node.row, Some(Transformation::multiple_swap(i, j)));
                    row[i..=j].reverse();
                    self.stack.push(Node { row, depth: node.depth + 1, last });
                }
            }
        }
        letters_spelled as u64 / 6
    }

    /// Stacks the swaps after which `left` swaps and inserts may do.
    fn push_swaps(&mut self, node: &Node, length: usize, left: usize) -> u64 {
        let first = node.settled();
        let mut rows_compared = 0;
        let mut is_within = |row: &Row, settled, limit| {
            rows_compared += 1;
            self.alignment.edit_distance(row, settled) <= limit
        };
        // A swap saves at most one edit at each end, so most positions can be ruled out singly.
        let hopeful: Vec<usize> = (first..length)
            .filter(|&i| {
                let mut row = node.row;
                row[i] = WILDCARD;
                is_within(&row, first, 2 * left + 1)
            })
            .collect();
        for (place, &i) in hopeful.iter().enumerate() {
            if !is_within(&node.row, i, 2 * left + 2) {
                break;
            }
            for &j in hopeful[place + 1..].iter().filter(|&&j| node.row[i] != node.row[j]) {
                let (mut row, last) = (node.row, Some(Transformation::swap(i, j)));
                row.swap(i, j);
                if is_within(&row, i + 1, 2 * left) {
                    self.stack.push(Node { row, depth: node.depth + 1, last });
                }
            }
        }
        (rows_compared * length) as u64 / 7
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Scramble;
    use crate::words::solver::ball::Ball;

    /// With no beam and no first solution, nothing can hide a rule that leaves out too much.
    fn par_by_deepening(space: &Space) -> usize {
        let mut deepening = Deepening::new(space);
        let mut row = unpack(space.start);
        let moves = vec![Transformation::swap(0, 0); space.length];
        let mut best = Solution { moves, lower_bound: deepening.lower_bound(&row) };
        while !best.is_optimal() {
            deepening.advance(space, &mut best);
        }
        best.moves.iter().for_each(|step| step.apply(&mut row[..space.length]).unwrap());
        assert_eq!(row, unpack(space.goal));
        best.moves.len()
    }

    #[test]
    fn deepening_alone_matches_breadth_first_search() {
        for (word, scrambles) in [
            ("ab", 2),
            ("computer", 40_320),
            ("parallels", 30_240),
            ("abcabcabca", 4200),
            ("mississippi", 34_650),
            ("abbabaabbaababba", 12_870),
        ] {
            let mut space = Space::new(&Scramble::new(word, word).unwrap());
            let mut ball = Ball::new(space.goal);
            while !ball.layer(ball.radius()).is_empty() {
                ball.grow(&space, usize::MAX).unwrap();
            }
            let mut checked = 0;
            for distance in 0..ball.radius() {
                for &start in ball.layer(distance) {
                    space.start = start;
                    assert_eq!(par_by_deepening(&space), distance, "{word}: {:?}", unpack(start));
                    checked += 1;
                }
            }
            assert_eq!(checked, scrambles);
        }
    }
}
