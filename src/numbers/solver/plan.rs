//! A plan says where the gap ends and how far round the ring each tile travels.

use crate::numbers::{Reversal, Ring};

/// Plans sort by their floor, so the most promising comes first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Plan {
    /// No solution that follows this plan is shorter: its swaps plus all its journeys.
    pub floor: usize,
    /// How many times two tiles have to pass each other.
    pub swaps: usize,
    /// The gap's steps up less its steps down, laps included.
    pub finish: i32,
    /// How many slots up the tile in each slot travels. The sum is 0.
    pub travel: Vec<i16>,
}

impl Plan {
    pub fn new(travel: Vec<i16>, swaps: usize, finish: i32) -> Self {
        let mut plan = Self { floor: 0, swaps, finish, travel };
        plan.floor =
            swaps + plan.journeys().map(|cells| cells.unsigned_abs() as usize).sum::<usize>();
        plan
    }

    /// For the tile in each slot: how many cells up the gap must carry it.
    pub fn journeys(&self) -> impl Iterator<Item = i32> {
        let size = self.travel.len() as i32;
        (0..size).zip(&self.travel).map(move |(slot, &travel)| {
            let end = slot + i32::from(travel);
            let passed_by_gap = (self.finish - 1 - end).div_euclid(size) + 1;
            i32::from(travel) + passed_by_gap
        })
    }

    /// The fewest laps that keep the ending. One lap of an odd ring flips the way that it reads.
    pub fn lap_stride(&self) -> i32 {
        1 + self.travel.len() as i32 % 2
    }

    /// The same plan with the gap going `laps` more times round, which adds that to every journey.
    pub fn with_laps(&self, laps: i32) -> Self {
        Self::new(self.travel.clone(), self.swaps, self.finish + laps * self.travel.len() as i32)
    }

    /// Plans one change away whose floor is under `to_beat`: the gap goes round more or fewer
    /// times, or one tile loses a lap and another gains one.
    pub fn neighbours(&self, to_beat: usize) -> impl Iterator<Item = Self> {
        let size = self.travel.len();
        let journeys: Vec<i32> = self.journeys().collect();
        // What a lap for one tile adds to the swaps, and to its own journey.
        let extra = |slot: usize, lap: i32| {
            let others = (0..size).filter(|&other| other != slot);
            let counts = others.map(|other| passes(&self.travel, slot, other));
            let swaps: i32 = counts.map(|count| (count + lap).abs() - count.abs()).sum();
            (swaps, (journeys[slot] + lap * (size as i32 - 1)).abs() - journeys[slot].abs())
        };
        let losing: Vec<_> = (0..size).map(|slot| extra(slot, -1)).collect();
        let gaining: Vec<_> = (0..size).map(|slot| extra(slot, 1)).collect();

        let exchange = move |(a, b): (usize, usize)| {
            let between = passes(&self.travel, a, b);
            let shared = (between - 2).abs() - 2 * (between - 1).abs() + between.abs();
            let swaps = losing[a].0 + gaining[b].0 + shared;
            let floor = self.floor as i32 + swaps + losing[a].1 + gaining[b].1;
            (a != b && floor < to_beat as i32).then(|| {
                let mut travel = self.travel.clone();
                travel[a] -= size as i16;
                travel[b] += size as i16;
                Self::new(travel, (self.swaps as i32 + swaps) as usize, self.finish)
            })
        };
        let laps = [-1, 1].map(|way| self.with_laps(way * self.lap_stride()));
        let pairs = (0..size).flat_map(move |a| (0..size).map(move |b| (a, b)));
        laps.into_iter().filter(move |plan| plan.floor < to_beat).chain(pairs.filter_map(exchange))
    }

    /// Walks the gap, up for each `true`, and swaps wherever two tiles still have to pass.
    pub fn moves(&self, walk: &[bool]) -> Vec<Reversal> {
        let size = self.travel.len();
        let mut moves = Vec::with_capacity(self.swaps + walk.len());
        let (mut travel, mut gap) = (self.travel.clone(), 0);
        for step in walk.iter().map(Some).chain([None]) {
            let below = (gap + size - 1) % size;
            if travel[below] > travel[gap] + 1 {
                (travel[below], travel[gap]) = (travel[gap] + 1, travel[below] - 1);
                moves.push(Reversal::Center);
            }
            if let Some(&up) = step {
                moves.push(Ring::step(up, moves.len().is_multiple_of(2)));
                gap = if up { (gap + 1) % size } else { below };
            }
        }
        moves
    }
}

/// How often the tile in slot `a` overtakes the tile in slot `b`; negative if it is overtaken.
fn passes(travel: &[i16], a: usize, b: usize) -> i32 {
    let size = travel.len() as i32;
    let lead = a as i32 - b as i32;
    (lead + i32::from(travel[a] - travel[b])).div_euclid(size) - lead.div_euclid(size)
}

pub fn count_swaps(travel: &[i16]) -> usize {
    let pairs = (0..travel.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| passes(travel, a, b).unsigned_abs() as usize).sum()
}
