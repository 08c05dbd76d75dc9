//! Playing a puzzle: the game, an attempt at it, the session on screen, links, dailies and levels.

pub mod action;
pub mod attempt;
pub mod calendar;
pub mod climb;
pub mod daily;
pub mod game;
pub mod levels;
pub mod link;
pub mod replay;
pub mod session;
pub mod tries;

/// Milliseconds since 1970, by the player's clock.
pub type Time = u64;

/// Three stars for par without help, two within one and a half times par, and one for any win.
pub fn stars(moves: usize, par: Option<usize>, helped: bool) -> usize {
    match par {
        Some(par) if moves <= par && !helped => 3,
        Some(par) if moves <= par.saturating_add(par / 2) => 2,
        _ => 1,
    }
}
