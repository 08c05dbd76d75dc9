//! Reads moves of the numbers puzzle as walks and carries on the ring.

use super::reason::{Carry, Direction, Reason, Walk};
use crate::error::{Error, Result};
use crate::numbers::Reversal::{self, Center, Left, Right};
use crate::numbers::{Board, Ring};
use crate::puzzle::Move;
use std::ops::Range;

pub fn reversals(moves: &[Move]) -> Result<Vec<Reversal>> {
    moves.iter().map(|step| step.reversal().ok_or(Error::WrongPuzzle)).collect()
}

/// The moves of one step.
pub struct Piece {
    pub span: Range<usize>,
    /// The end move (A or D) between this step's swaps. The carried tile is at the end of the row
    /// that this move does not reverse.
    follow: Reversal,
}

/// Moves from a board.
pub struct Route<'a> {
    start: Ring,
    moves: &'a [Reversal],
    solves: bool,
}

impl<'a> Route<'a> {
    pub fn new(board: &Board, moves: &'a [Reversal]) -> Self {
        let mut end = Ring::new(board);
        moves.iter().for_each(|&reversal| end.play(reversal));
        Self { start: Ring::new(board), moves, solves: end.row().is_sorted() }
    }

    /// Which way the ring ends up, as seen from the start. Every move flips the reading.
    pub fn direction(&self) -> Option<Direction> {
        self.solves.then(|| Direction {
            as_read: self.moves.len().is_multiple_of(2),
            forced: self.start.slots.len().is_multiple_of(4),
        })
    }

    /// Each step, with its reason.
    pub fn steps(&self) -> impl Iterator<Item = (Piece, Reason)> {
        let mut ring = self.start.clone();
        cut(self.moves).into_iter().map(move |piece| {
            let reason = self.play(&mut ring, &piece);
            (piece, reason)
        })
    }

    fn play(&self, ring: &mut Ring, piece: &Piece) -> Reason {
        let moves = &self.moves[piece.span.clone()];
        let first_swap = moves.iter().position(|&reversal| reversal == Center);
        let (walking, carrying) = moves.split_at(first_swap.unwrap_or(moves.len()));
        let walk = walk(ring, walking);
        if carrying.is_empty() {
            return if self.solves { Reason::Home(walk) } else { Reason::Walk(walk) };
        }
        let held = usize::from(piece.follow == Left);
        let (tile, mut past) = (ends(ring)[held], Vec::new());
        for &reversal in carrying {
            if reversal == Center {
                past.push(ends(ring)[1 - held]);
            }
            ring.play(reversal);
        }
        Reason::Carry(Carry { walk: (!walking.is_empty()).then_some(walk), tile, past })
    }
}

/// Cuts moves into walks that each end in a carry, `SAS...` or `SDS...`, and a last walk.
///
/// It works back from the end, so the cuts stay where they are as the first moves are played.
pub fn cut(moves: &[Reversal]) -> Vec<Piece> {
    let after_last_swap =
        |end: usize| moves[..end].iter().rposition(|&step| step == Center).map_or(0, |at| at + 1);
    let (mut pieces, mut end) = (Vec::new(), after_last_swap(moves.len()));
    if end < moves.len() {
        pieces.push(Piece { span: end..moves.len(), follow: Left });
    }
    while end > 0 {
        let mut first_swap = end - 1;
        let beside = [moves[..first_swap].last(), moves.get(end)];
        let follow = *beside.into_iter().flatten().find(|&&step| step != Center).unwrap_or(&Left);
        while moves[..first_swap].ends_with(&[Center, follow]) {
            first_swap -= 2;
        }
        let start = after_last_swap(first_swap);
        pieces.push(Piece { span: start..end, follow });
        end = start;
    }
    pieces.reverse();
    pieces
}

fn walk(ring: &mut Ring, moves: &[Reversal]) -> Walk {
    moves.iter().for_each(|&reversal| ring.play(reversal));
    let (places, size) = (travel(moves), ring.slots.len());
    let long_way = size % 2 == 1 && (size / 2 + 1..=size).contains(&places.unsigned_abs());
    Walk { places, between: ends(ring), long_way }
}

/// The gap's net places, positive in the direction that the row reads at first.
pub fn travel(moves: &[Reversal]) -> isize {
    let places = |(reversal, reading): (&Reversal, isize)| match reversal {
        Left => -reading,
        Center => 0,
        Right => reading,
    };
    moves.iter().zip([1, -1].into_iter().cycle()).map(places).sum()
}

/// The first and the last tile of the row, which lie on either side of the gap.
fn ends(ring: &Ring) -> [u16; 2] {
    let size = ring.slots.len();
    let (after, before) = (ring.slots[ring.gap], ring.slots[(ring.gap + size - 1) % size]);
    if ring.forwards { [after, before] } else { [before, after] }
}
