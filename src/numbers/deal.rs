//! Fully random boards.

use super::Board;
use crate::error::Result;
use crate::random::Random;

/// Deals a board, uniformly among those that can be solved and are not solved already.
pub fn deal(size: usize, random: &mut Random) -> Result<Board> {
    let goal = Board::sorted(size)?;
    loop {
        let mut tiles = goal.tiles().to_vec();
        random.shuffle(&mut tiles);
        match Board::new(tiles) {
            Ok(board) if !board.is_solved() => return Ok(board),
            _ => {}
        }
    }
}
