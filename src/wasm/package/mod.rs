//! Bindings for the npm package and the teacher's page. Their module also has those of `solving`.

mod class;
pub mod deal;
mod explain;
pub mod game;
pub mod solver;
