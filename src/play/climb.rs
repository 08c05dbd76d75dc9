//! A climb: boards of rising par, with three lives. Each try's link says where in the climb it was
//! made, so the latest try is all that is needed to go on.

use super::action::Action;
use super::attempt::Attempt;
use super::link::{Link, Parameters, Source};
use crate::deal::board_at_par;
use crate::error::{Error, Result};
use crate::limits::MAX_PAGE_TILES;
use crate::numbers::gesture::Gesture;
use crate::numbers::{Board, Ring};
use crate::puzzle::Puzzle;
use crate::random::Random;
use crate::text::whole_number;

pub const LIVES: usize = 3;
/// One board in this many is on the row alone.
const ROW_EVERY: usize = 4;

/// Where a climb stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub seed: u32,
    /// From 1.
    pub board: usize,
    pub lives: usize,
}

/// What a player means by opening a climb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClimbRequest {
    /// The latest try, as it was left.
    Resume,
    /// The try after it, if it is over and the climb is not.
    Next,
    /// The first board, with all the lives.
    Restart,
}

impl Climb {
    /// Reads `climb=SEED`, which is its start, or a stored link that also has a board and lives.
    /// Any text can be a seed, so that a teacher can name a climb after a class.
    pub fn read(parameters: &Parameters) -> Option<Self> {
        let text =
            parameters.optional("climb").filter(|text| !text.is_empty())?.to_ascii_lowercase();
        let hash =
            || text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        let number = |name| whole_number(&parameters.optional(name)?);
        Some(Self {
            seed: text.parse().unwrap_or_else(|_| hash()),
            board: number("board").unwrap_or(1).clamp(1, u16::MAX.into()),
            lives: number("lives").unwrap_or(LIVES).min(LIVES),
        })
    }

    /// The link to share, with which all of its stored links begin.
    pub fn address(self) -> String {
        format!("climb={}", self.seed)
    }

    pub fn par(self) -> usize {
        self.board + 1
    }

    pub fn has_ring(self) -> bool {
        !self.board.is_multiple_of(ROW_EVERY)
    }

    /// The link to open, and the save if it is a try that was begun before.
    pub fn open(
        self,
        saves: &[Attempt],
        request: ClimbRequest,
    ) -> Result<(Link, Option<&Attempt>)> {
        let tries = saves.iter().filter_map(|save| Some((save, save.climb()?)));
        let latest =
            tries.filter(|(_, now)| now.seed == self.seed).max_by_key(|(save, _)| save.updated);
        let start = Self { board: 1, lives: LIVES, ..self };
        let next = match latest {
            None => start,
            Some(_) if request == ClimbRequest::Restart => start,
            Some((save, now)) if save.flags.discarded => {
                if now.lives > 0 {
                    now
                } else {
                    start
                }
            }
            Some((save, now))
                if request == ClimbRequest::Next && save.is_won() && now.lives > 0 =>
            {
                now
            }
            Some((save, _)) => return Ok((save.link.clone(), Some(save))),
        };
        Ok((
            Link { source: Source::Climb(next), help: false, ..Link::new_unchecked(next.deal()?) },
            None,
        ))
    }

    /// The first boards need one drag, and the next ones need their drags in a good order.
    fn deal(self) -> Result<Puzzle> {
        let par = self.par();
        let random = &mut Random::new(u64::from(self.seed) << 32 | self.board as u64);
        // A random board of n tiles has a par of about 0.3 n².
        let smallest = ((10 * par).div_ceil(3).isqrt() + 1).min(MAX_PAGE_TILES);
        let size = if self.has_ring() { smallest.max(6 + random.below(3)) } else { smallest };
        let suits = |puzzle: &Puzzle| match puzzle {
            Puzzle::Numbers(board) if self.has_ring() => {
                let ring = Ring::ending_clockwise(board, par);
                match self.board < ROW_EVERY {
                    true => one_drag_makes_par(&ring, par),
                    false => !one_drag_makes_par(&ring, par) && moves_in_order(ring) > par,
                }
            }
            _ => true,
        };
        let goal = Board::sorted(size)?;
        (0..100).find_map(|_| board_at_par(&goal, par, suits, random)).ok_or(Error::NoneFound(0))
    }
}

fn one_drag_makes_par(ring: &Ring, par: usize) -> bool {
    let farthest = ring.slots.len() as isize - 2;
    let length = |tile, places| {
        let drag = ring.moves_of(Gesture::Carry { tile, places })?;
        Some(drag.len() + ring.after(&drag).way_home()?.unsigned_abs())
    };
    let ways = (-farthest..=farthest).filter(|&places| places != 0);
    ring.slots.iter().any(|&tile| ways.clone().any(|places| length(tile, places) == Some(par)))
}

/// How many moves the plain method takes, which goes through the tiles from the lowest up.
fn moves_in_order(mut ring: Ring) -> usize {
    let mut count = 0;
    while let Some(moves) = ring.next_in_order().and_then(|gesture| ring.moves_of(gesture)) {
        (ring, count) = (ring.after(&moves), count + moves.len());
    }
    count
}

impl Attempt {
    /// Where its climb stands now, with the life that this try has cost and the board it has passed.
    pub fn climb(&self) -> Option<Climb> {
        let Source::Climb(start) = self.link.source else { return None };
        let is_over_par = self.game().played().len() > start.par();
        let has_taken_back = !self.actions().iter().all(Action::is_choice);
        let lives = start.lives.saturating_sub(usize::from(is_over_par || has_taken_back));
        let goes_up = self.is_won() && !is_over_par && lives > 0;
        Some(Climb { board: start.board + usize::from(goes_up), lives, ..start })
    }
}
