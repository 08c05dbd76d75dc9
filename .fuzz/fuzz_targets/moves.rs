//! Any text is refused in printable words, or is moves that read back and can be played.
#![no_main]

use reverse_puzzle::{Game, Move, Puzzle};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for start in ["4 1 2 5 3", "tenalp:planet"] {
        let puzzle: Puzzle = start.parse().unwrap();
        match puzzle.parse_moves(text) {
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
            Ok(moves) => {
                assert_eq!(puzzle.parse_moves(&Move::write_all(&moves)).as_ref(), Ok(&moves));
                Game::with_moves(puzzle, &moves).unwrap();
            }
        }
    }
});
