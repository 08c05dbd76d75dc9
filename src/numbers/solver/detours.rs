//! The fewest empty steps that bring every unfinished tile within the gap's reach.
//!
//! The gap reaches for free any cell that an errand from a reached cell passes. Any other cell
//! costs a detour: one step out and one back.
//!
//! For example, `1 2 4 3 6 5 7 8 9 10 11 12` has a plan of two swaps and four journeys of one cell,
//! which is a floor of 6. The journeys make two loops, and the gap starts on neither. Reaching the
//! first takes two detours and the second one more, so the plan has 6 + 2 × 3 = 12 moves.

use super::errands::Errands;

/// A step out of `cell` and back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detour {
    pub cell: usize,
    pub up: bool,
}

/// A stretch of the unrolled ring, both ends included.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    low: i32,
    high: i32,
}

impl Stretch {
    fn at(place: i32) -> Self {
        Self { low: place, high: place }
    }

    fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    fn shifted(self, by: i32) -> Self {
        Self { low: self.low + by, high: self.high + by }
    }

    fn cells(self) -> usize {
        (self.high - self.low) as usize + 1
    }
}

/// A reach that the search got to, and the detour from an earlier one that gave it.
struct Visit {
    reach: Stretch,
    came_by: Option<(usize, Detour)>,
}

/// The most memory that [`fewest_detours`] takes: a visit per stretch, in a list that doubles.
pub fn working_bytes(size: usize) -> usize {
    size * size * size_of::<Visit>()
}

/// A breadth-first search over reaches, each step of which is one detour.
pub fn fewest_detours(errands: &Errands) -> Vec<Detour> {
    let first_errand = Stretch::at(0).join(Stretch::at(errands.journeys[errands.first_tile()]));
    let start = free_reach(errands, first_errand);
    if start.cells() >= errands.cells {
        return Vec::new();
    }
    let is_enough = covers_unfinished(errands);
    let reach_from: Vec<Stretch> =
        (0..errands.cells as i32).map(|cell| free_reach(errands, Stretch::at(cell))).collect();

    let mut visits = vec![Visit { reach: start, came_by: None }];
    // For each low end, the highest high end so far: a later, shorter reach is no use.
    let mut highest = vec![-1; errands.cells];
    let mut current = 0;
    while !is_enough(visits[current].reach) {
        let reach = visits[current].reach;
        for (end, place) in [(reach.low, reach.low - 1), (reach.high, reach.high + 1)] {
            let cell = errands.cell(place);
            let wider = reach.join(reach_from[cell].shifted(place - cell as i32));
            if let Some(highest) = highest.get_mut(-wider.low as usize) {
                if wider.high <= *highest {
                    continue;
                }
                *highest = wider.high;
            }
            let detour = Detour { cell: errands.cell(end), up: place > end };
            visits.push(Visit { reach: wider, came_by: Some((current, detour)) });
        }
        current += 1;
    }
    std::iter::successors(visits[current].came_by, |&(earlier, _)| visits[earlier].came_by)
        .map(|(_, detour)| detour)
        .collect()
}

/// Widens `reach` by the errands of its cells, until it stops growing or rounds the ring.
fn free_reach(errands: &Errands, mut reach: Stretch) -> Stretch {
    let (mut below, mut above) = (reach.low - 1, reach.low);
    while reach.cells() < errands.cells {
        let place = if above <= reach.high {
            above += 1;
            above - 1
        } else if below >= reach.low {
            below -= 1;
            below + 1
        } else {
            break;
        };
        reach = reach.join(Stretch::at(place + errands.journeys[errands.cell(place)]));
    }
    reach
}

/// A quick test of whether a reach round place 0 holds every tile that has a journey.
fn covers_unfinished(errands: &Errands) -> impl Fn(Stretch) -> bool {
    let mut unfinished_before = vec![0];
    for cell in 0..errands.cells {
        unfinished_before.push(unfinished_before[cell] + usize::from(errands.journeys[cell] != 0));
    }
    let cells = errands.cells;
    move |reach| {
        reach.cells() >= cells
            || unfinished_before[reach.high as usize + 1]
                == unfinished_before[(cells as i32 + reach.low) as usize]
    }
}
