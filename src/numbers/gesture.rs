//! Turns gestures on the ring into moves. Higher slots lie clockwise.

use super::{Board, Reversal, Ring, Solver};
use crate::search::Solution;

/// The work that may go into par before a ring is drawn: a few milliseconds on a slow phone.
const QUICK_WORK: u64 = 50_000;
const QUICK_MEMORY: usize = 1 << 20;

/// Places count clockwise or, if negative, anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The gap walks to a tile by the shorter way, and takes it past so many others.
    Carry { tile: u16, places: isize },
    /// The gap alone walks so many places.
    Walk(isize),
    /// The gap walks to where the row comes out sorted.
    Home,
}

/// The best solution that a brief search finds. It is the same on every machine.
pub fn quick_solution(board: &Board) -> Solution<Reversal> {
    let mut solver = Solver::new(board, QUICK_MEMORY);
    solver.step(QUICK_WORK);
    solver.best().clone()
}

impl Ring {
    /// The ring of a board that `moves` moves solve, drawn so that they leave it clockwise.
    /// Every move flips the way that the row reads, so an odd number must start anticlockwise.
    pub fn ending_clockwise(board: &Board, moves: usize) -> Self {
        let mut ring = Self::new(board);
        if moves % 2 == 1 {
            ring.slots.reverse();
            ring.forwards = false;
        }
        ring
    }

    /// The ring that a game on this board starts with.
    pub fn as_drawn(board: &Board) -> Self {
        Self::ending_clockwise(board, quick_solution(board).moves.len())
    }

    /// The ring after some moves.
    pub fn after(&self, moves: &[Reversal]) -> Self {
        let mut ring = self.clone();
        moves.iter().for_each(|&reversal| ring.play(reversal));
        ring
    }

    /// The moves of a gesture, or `None` if its tile does not exist or no walk home can win.
    pub fn moves_of(&self, gesture: Gesture) -> Option<Vec<Reversal>> {
        match gesture {
            Gesture::Carry { tile, places } => self.carry(tile, places),
            Gesture::Walk(places) => Some(self.walk(places)),
            Gesture::Home => self.way_home().map(|places| self.walk(places)),
        }
    }

    /// What a gesture comes to, and its moves. It stops where it passes through the win.
    pub fn make(&self, gesture: Gesture) -> Option<(Gesture, Vec<Reversal>)> {
        let (mut moves, mut ring) = (self.moves_of(gesture)?, self.clone());
        let wins = |&reversal: &Reversal| {
            ring.play(reversal);
            ring.row().is_sorted()
        };
        let Some(last) = moves.iter().position(wins).filter(|last| last + 1 < moves.len()) else {
            return Some((gesture, moves));
        };
        moves.truncate(last + 1);
        let swaps = moves.iter().filter(|&&step| step == Reversal::Center).count() as isize;
        let made = match gesture {
            Gesture::Carry { tile, places } if swaps > 0 => {
                Gesture::Carry { tile, places: places.signum() * swaps }
            }
            _ => Gesture::Walk(self.trail(&moves).last()? - self.gap as isize),
        };
        Some((made, moves))
    }

    /// The slots at which the gap starts, turns back and ends. They count on past a whole lap.
    pub fn trail(&self, moves: &[Reversal]) -> Vec<isize> {
        let mut at = self.gap as isize;
        let (mut trail, mut forwards, mut heading) = (vec![at], self.forwards, 0);
        for &reversal in moves {
            if reversal != Reversal::Center {
                let step = if reversal == Self::step(true, forwards) { 1 } else { -1 };
                if step == heading {
                    trail.pop();
                }
                (at, heading) = (at + step, step);
                trail.push(at);
            }
            forwards = !forwards;
        }
        trail
    }

    /// The slot that the gap must end just before, if the tiles are to run this way.
    pub fn home(&self, is_clockwise: bool) -> usize {
        self.slot_of(1).unwrap_or(0) + usize::from(!is_clockwise)
    }

    fn carry(&self, tile: u16, places: isize) -> Option<Vec<Reversal>> {
        let ahead_of_tile = self.slot_of(tile)? + usize::from(places > 0);
        let approach = if places == 0 { 0 } else { self.shorter_way(self.gap, ahead_of_tile) };
        let mut moves = self.walk(approach);
        for passed in 0..places.unsigned_abs() {
            if passed > 0 {
                moves.push(Self::step(places > 0, self.forwards == moves.len().is_multiple_of(2)));
            }
            moves.push(Reversal::Center);
        }
        Some(moves)
    }

    /// The shortest walk that sorts the row, if any does. On an odd ring it may be a whole lap.
    pub fn way_home(&self) -> Option<isize> {
        let runs_clockwise = self.runs_clockwise()?;
        let size = self.slots.len();
        let near = self.shorter_way(self.gap, self.home(runs_clockwise));
        let far = if near > 0 { near - size as isize } else { near + size as isize };
        let reads_right = |places: &isize| (self.forwards == runs_clockwise) == (places % 2 == 0);
        [near, far].into_iter().find(reads_right)
    }

    /// Which way the tiles count up, if they are in order.
    pub fn runs_clockwise(&self) -> Option<bool> {
        let joins = self.joins();
        joins.iter().all(|&join| join != 0 && join == joins[0]).then_some(joins[0] == 1)
    }

    /// The drag that takes a tile to where another is, by the shorter way or else the cheaper.
    pub fn carry_onto(&self, tile: u16, target: u16) -> Option<Gesture> {
        let size = self.slots.len() as isize;
        let places = self.shorter_way(self.slot_of(tile)?, self.slot_of(target)?);
        let other = if 2 * places == size { -places } else { places };
        self.cheaper_carry(tile, [places, other])
    }

    /// The cheaper drag that leaves a tile just clockwise of another.
    pub fn carry_after(&self, tile: u16, other: u16) -> Option<Gesture> {
        let size = self.slots.len() as isize;
        let ahead = (self.slot_of(other)? as isize - self.slot_of(tile)? as isize).rem_euclid(size);
        self.cheaper_carry(tile, [ahead, ahead + 1 - size])
    }

    fn cheaper_carry(&self, tile: u16, ways: [isize; 2]) -> Option<Gesture> {
        let price = |&places: &isize| self.carry(tile, places).map(|moves| moves.len());
        ways.into_iter().min_by_key(price).map(|places| Gesture::Carry { tile, places })
    }

    /// The tiles that a drag passes, in order.
    pub fn passed(&self, tile: u16, places: isize) -> Vec<u16> {
        let from = self.slot_of(tile).unwrap_or(0) as isize;
        (1..=places.abs()).map(|step| self.tile_at(from + step * places.signum())).collect()
    }

    /// The tiles on either side of the gap, in clockwise order, after it has walked some places.
    pub fn beside_gap(&self, places: isize) -> [u16; 2] {
        [-1, 0].map(|side| self.tile_at(self.gap as isize + places + side))
    }

    pub fn tile_at(&self, slot: isize) -> u16 {
        self.slots[slot.rem_euclid(self.slots.len() as isize) as usize]
    }

    pub fn slot_of(&self, tile: u16) -> Option<usize> {
        self.slots.iter().position(|&other| other == tile)
    }

    /// The places from one slot to another. Half a lap goes clockwise.
    pub fn shorter_way(&self, from: usize, to: usize) -> isize {
        let size = self.slots.len() as isize;
        let clockwise = (to as isize - from as isize).rem_euclid(size);
        if 2 * clockwise > size { clockwise - size } else { clockwise }
    }

    /// The next gesture of the plain method, which puts the 2 after the 1, the 3 after the 2, and
    /// so on.
    pub fn next_in_order(&self) -> Option<Gesture> {
        let follows =
            |tile: u16| self.slot_of(tile - 1).map(|slot| self.tile_at(slot as isize + 1));
        match (2..=self.slots.len() as u16).find(|&tile| follows(tile) != Some(tile)) {
            Some(tile) => self.carry_after(tile, tile - 1),
            None => self.way_home().filter(|&places| places != 0).map(|_| Gesture::Home),
        }
    }
}
