//! What is known of the puzzle's par.

use super::Session;
use crate::message::{Message, message};
use crate::play::game::Game;
use crate::puzzle::{Move, Puzzle};
use crate::search::Solution;

impl Session {
    /// Takes what a search has found of the puzzle as dealt.
    pub fn add_solution(&mut self, found: Solution<Move>) -> Result<(), Message> {
        check_solves(self.game().start(), &found)?;
        let best = self.best.get_or_insert_with(|| found.clone());
        best.offer(found.moves);
        best.raise_bound(found.lower_bound);
        Ok(())
    }

    /// The length of the shortest known solution and a lower bound, once there is a bound.
    pub fn par_bounds(&self) -> Option<(usize, usize)> {
        let searched = self.searched().map(|best| (best.moves.len(), best.lower_bound));
        self.attempt.par().map(|par| (par, par)).or(searched)
    }

    /// Par, if it is proved.
    pub fn par(&self) -> Option<usize> {
        self.par_bounds().filter(|(length, lower_bound)| length == lower_bound).map(|best| best.0)
    }

    /// The friend's count of moves from the link, unless it is impossibly low or absurdly high.
    pub fn count_to_beat(&self) -> Option<usize> {
        const MOST_PLAUSIBLE: usize = 99_999;
        let least = self.par_bounds().map_or(1, |(_, lower_bound)| lower_bound);
        self.link.beat.filter(|&beat| (least..=MOST_PLAUSIBLE).contains(&beat))
    }

    /// The solution whose length is shown as par, if the game is at its start. Hints must follow
    /// that one, since another search might find a longer one.
    pub(super) fn par_solution(&self) -> Option<&Solution<Move>> {
        self.searched().filter(|_| self.game().position() == self.game().start())
    }

    /// Records a win as a solution, because it may be shorter than any that a search has found.
    pub(super) fn record_win(&mut self) {
        if self.attempt.is_won() {
            self.record_solution(self.game().played().to_vec());
        }
    }

    pub(super) fn record_solution(&mut self, moves: Vec<Move>) {
        match &mut self.best {
            Some(best) => best.offer(moves),
            None => self.best = Some(Solution { moves, lower_bound: 0 }),
        }
    }

    fn searched(&self) -> Option<&Solution<Move>> {
        self.best.as_ref().filter(|best| best.lower_bound > 0)
    }
}

/// Solutions come from a worker as text, so they are checked before they are believed.
pub fn check_solves(start: &Puzzle, solution: &Solution<Move>) -> Result<(), Message> {
    let is_solved = Game::with_moves(start.clone(), &solution.moves)?.is_solved();
    let is_true = is_solved && solution.lower_bound <= solution.moves.len();
    if is_true { Ok(()) } else { Err(message!("error-unexpected")) }
}
