//! What both solvers share: their answer, and the memory that they may use.

/// The memory budget of a search, in bytes, unless its caller gives another.
pub const DEFAULT_MEMORY: usize = 256_000_000;

/// The best that a search knows so far. The moves always reach the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    /// The shortest solution found.
    pub moves: Vec<M>,
    /// No solution is shorter than this.
    pub lower_bound: usize,
}

impl<M> Solution<M> {
    /// Whether the moves are proved to be the fewest.
    pub fn is_optimal(&self) -> bool {
        self.moves.len() == self.lower_bound
    }

    /// Par, if it is proved.
    pub fn par(&self) -> Option<usize> {
        self.is_optimal().then_some(self.lower_bound)
    }

    /// The same solution, with its moves in a wider type.
    pub(crate) fn map<N>(self, wrap: fn(M) -> N) -> Solution<N> {
        Solution {
            moves: self.moves.into_iter().map(wrap).collect(),
            lower_bound: self.lower_bound,
        }
    }

    pub(crate) fn offer(&mut self, moves: Vec<M>) {
        if moves.len() < self.moves.len() {
            self.moves = moves;
        }
    }

    /// Records that any solution shorter than the best one has at least `length` moves.
    pub(crate) fn raise_bound(&mut self, length: usize) {
        self.lower_bound = self.lower_bound.max(length).min(self.moves.len());
    }
}
