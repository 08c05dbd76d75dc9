//! Any text is refused in printable words, or is a puzzle that reads back and can be solved.
#![no_main]

use reverse_puzzle::{Game, Puzzle, solve};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Puzzle>() {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(puzzle) => {
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
            let moves = solve(&puzzle, 2000).moves;
            assert!(Game::with_moves(puzzle, &moves).unwrap().is_solved());
        }
    }
});
