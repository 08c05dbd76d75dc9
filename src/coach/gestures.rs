//! Finds the gesture that plays the first moves of a solution.

use super::tiles::{cut, travel};
use crate::message::{Message, message};
use crate::numbers::Reversal::{self, Center};
use crate::numbers::Ring;
use crate::numbers::gesture::Gesture;

/// The first gesture of a solution. A walk that no drag would make is a gesture of its own.
pub fn first_of(ring: &Ring, solution: &[Reversal]) -> Option<Gesture> {
    let moves = &solution[cut(solution).into_iter().next()?.span];
    let gesture = gesture_of(ring, moves);
    let is_exact = ring
        .moves_of(gesture)
        .is_some_and(|own| own.len() == moves.len() && ring.after(&own) == ring.after(moves));
    let approach = moves.iter().take_while(|&&step| step != Center).count();
    Some(if is_exact { gesture } else { Gesture::Walk(clockwise(ring, &moves[..approach])) })
}

/// A gesture that plays these moves, which are a walk and at most one carry.
pub fn gesture_of(ring: &Ring, moves: &[Reversal]) -> Gesture {
    let Some(first_swap) = moves.iter().position(|&step| step == Center) else {
        let is_home = ring.after(moves).row().is_sorted();
        return if is_home { Gesture::Home } else { Gesture::Walk(clockwise(ring, moves)) };
    };
    let (at_tile, carrying) = (ring.after(&moves[..first_swap]), &moves[first_swap..]);
    let ([behind, ahead], swaps) = (at_tile.beside_gap(0), carrying.len().div_ceil(2) as isize);
    let goes_clockwise = match clockwise(&at_tile, carrying) {
        // A single swap moves both tiles, so name the one that gains more correct neighbours, which
        // is the one that a player would pick up.
        0 => neighbours_gained(&at_tile, behind) >= neighbours_gained(&at_tile, ahead),
        places => places > 0,
    };
    match goes_clockwise {
        true => Gesture::Carry { tile: behind, places: swaps },
        false => Gesture::Carry { tile: ahead, places: -swaps },
    }
}

/// How many more correct neighbours a tile at the gap has after the swap than before it.
fn neighbours_gained(ring: &Ring, tile: u16) -> isize {
    let joined = |ring: &Ring| {
        let (joins, slot) = (ring.joins(), ring.slot_of(tile).unwrap_or(0));
        isize::from(joins[slot] == 1) + isize::from(joins[(slot + 1) % joins.len()] == 1)
    };
    joined(&ring.after(&[Center])) - joined(ring)
}

fn clockwise(ring: &Ring, moves: &[Reversal]) -> isize {
    if ring.forwards { travel(moves) } else { -travel(moves) }
}

/// Tells a player how to make a gesture.
pub fn instruction(ring: &Ring, gesture: Gesture) -> Message {
    let way = |places: isize| if places > 0 { "clockwise" } else { "anticlockwise" };
    match gesture {
        Gesture::Carry { tile, places } => match ring.passed(tile, places)[..] {
            [last] => message!("drag-past-one", tile = tile, way = way(places), last = last),
            [first, last] => {
                message!(
                    "drag-past-two",
                    tile = tile,
                    way = way(places),
                    first = first,
                    last = last
                )
            }
            ref passed => message!(
                "drag-past-many",
                tile = tile,
                way = way(places),
                count = passed.len(),
                last = passed.last().copied().unwrap_or(tile),
            ),
        },
        Gesture::Walk(places) => {
            let ([behind, ahead], count) = (ring.beside_gap(places), places.unsigned_abs());
            message!("drag-gap", way = way(places), count = count, behind = behind, ahead = ahead)
        }
        Gesture::Home => message!("tap-walk-home"),
    }
}
