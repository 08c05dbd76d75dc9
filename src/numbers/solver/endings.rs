//! The plans that a search starts from: the lowest floor for each way that the game can end.
//!
//! Within an ending, plans differ by two changes: the gap takes more or fewer laps, or an exchange
//! takes a lap from one tile and gives one to another. From any plan, changes that never raise the
//! floor lead to its ending's cheapest plan:
//!
//! 1. If tile a passes tile b twice or more, every other tile is passed by a or passes b. Exchanging
//!    a and b then saves at least two swaps.
//! 2. Otherwise each pair passes at most once, and the tile that travels farthest up passes as many
//!    tiles as it travels slots. Exchanging it with the farthest down changes the swaps by
//!    2 × (n − the difference of their travels), which is no rise while they differ by n or more.
//!    Of tiles that tie, the one in the lowest slot goes down.
//! 3. In both cases the two journeys differ by at least n − 1 cells, and the exchange brings each
//!    n − 1 nearer the other, so their sum does not grow.
//! 4. That ends at one set of travels. A lap of the gap adds 1 to every journey, so their sum is
//!    convex in the laps, and least where the median is nearest 0.

use super::plan::{Plan, count_swaps};
use crate::numbers::Board;

/// For each final gap and reading direction that parity allows, the plan with the lowest floor.
pub fn cheapest_plans(board: &Board) -> impl Iterator<Item = Plan> {
    [false, true].into_iter().flat_map(|backwards| plans_reading(board, backwards))
}

fn plans_reading(board: &Board, backwards: bool) -> impl Iterator<Item = Plan> {
    let size = board.size();
    let end_slot = |tile: i16| if backwards { -tile } else { tile - 1 };
    let mut travel: Vec<i16> = (board.tiles().iter().zip(0..))
        .map(|(&tile, slot)| (end_slot(tile as i16) - slot).rem_euclid(size as i16))
        .collect();
    for _ in 0..travel.iter().map(|&slots| slots as usize).sum::<usize>() / size {
        send_farthest_the_other_way(&mut travel);
    }
    let mut swaps = count_swaps(&travel);

    (0..size).filter_map(move |gap| {
        // The ring reads backwards after an odd number of moves.
        let reads_right = |finish: &usize| (finish + swaps) % 2 == usize::from(backwards);
        let finish = [gap, gap + size].into_iter().find(reads_right);
        let plan = finish.map(|finish| Plan::new(travel.clone(), swaps, finish as i32));

        // On to the next gap. The turned tile now passes exactly those that it did not before.
        let passed = send_farthest_the_other_way(&mut travel) as usize;
        swaps = swaps + size - 1 - 2 * passed;
        travel.iter_mut().for_each(|slots| *slots += 1);
        plan.map(with_best_laps)
    })
}

/// Takes a lap off the tile that travels farthest up, and returns how far it went before.
/// A tie goes to the lowest slot, which keeps the journeys as short as the travel.
fn send_farthest_the_other_way(travel: &mut [i16]) -> i16 {
    let size = travel.len() as i16;
    let farthest = travel.iter_mut().min_by_key(|slots| -**slots).expect("a board has tiles");
    std::mem::replace(farthest, *farthest - size)
}

/// The journeys are shortest in total when laps of the gap bring their median nearest to 0.
fn with_best_laps(plan: Plan) -> Plan {
    let median = median(&plan.journeys().collect::<Vec<_>>());
    let stride = plan.lap_stride();
    let laps = (-median).div_euclid(stride) * stride;
    plan.with_laps(laps).min(plan.with_laps(laps + stride))
}

/// The upper median, by bisection. The library's selection would add a sort to the page's download.
fn median(values: &[i32]) -> i32 {
    let mut low = values.iter().copied().min().unwrap_or(0);
    let mut high = values.iter().copied().max().unwrap_or(0);
    while low < high {
        let middle = (low + high).div_euclid(2);
        match values.iter().filter(|&&value| value <= middle).count() > values.len() / 2 {
            true => high = middle,
            false => low = middle + 1,
        }
    }
    low
}
