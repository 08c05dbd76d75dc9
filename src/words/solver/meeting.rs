//! Tests one length at a time, by meeting in the middle.

use super::{OutOfRoom, ball::Ball, space::Space};
use crate::search::Solution;
use crate::words::Transformation;

/// A solution of `a + 1 + b` moves is one move from the start's layer `a` into the goal's ball of
/// radius `b`. That middle move is tried without storing where it leads.
#[derive(Debug)]
pub struct Meeting {
    near_start: Ball,
    near_goal: Ball,
    tried: usize,
}

impl Meeting {
    pub fn new(space: &Space) -> Self {
        Self { near_start: Ball::new(space.start), near_goal: Ball::new(space.goal), tried: 0 }
    }

    fn bytes(&self) -> usize {
        self.near_start.bytes() + self.near_goal.bytes()
    }

    /// Works on whether the lower bound can be met, and returns the work done.
    pub fn advance(
        &mut self,
        space: &Space,
        best: &mut Solution<Transformation>,
        room: usize,
    ) -> Result<u64, OutOfRoom> {
        let length = best.lower_bound;
        let (before, after) = ((length - 1) / 2, length / 2);
        let free = room.saturating_sub(self.bytes());
        if self.near_goal.radius() < after {
            self.near_goal.grow(space, free)?;
        } else if self.near_start.radius() < before {
            self.near_start.grow(space, free)?;
        } else if let Some(&from) = self.near_start.layer(before).get(self.tried) {
            self.tried += 1;
            if space.floor(from) > after + 1 {
                return Ok(2);
            }
            if let Some((middle, to)) =
                space.neighbours(from).find(|next| self.near_goal.contains(next.1))
            {
                let back = self.near_start.path_to_centre(space, from);
                let onward = self.near_goal.path_to_centre(space, to);
                let there = back.into_iter().rev().map(Transformation::inverse);
                best.offer(there.chain([middle]).chain(onward).collect());
            }
        } else {
            self.tried = 0;
            best.raise_bound(length + 1);
        }
        Ok(space.moves.len() as u64)
    }
}
