//! Bindings for all that deals puzzles or needs a word list. The game loads them late.

mod links;
mod why;
