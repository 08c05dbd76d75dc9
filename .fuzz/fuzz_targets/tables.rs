//! Any table is refused, or gets printable marks that a spreadsheet will not run.
#![no_main]

use reverse_puzzle::class::read_words;
use reverse_puzzle::{fuzzing, terminal};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for start in ["", "name,puzzle,answer\n", "answer;puzzle\n", "puzzle\tanswer\n3 1 2 4\t"] {
        for layout in ["--by-pupil", "--from-zero"] {
            let (table, mut marks, mut errors) = (format!("{start}{text}"), Vec::new(), Vec::new());
            let arguments = ["reverse-puzzle", "mark", layout, "--time-limit", "0"].map(Into::into);
            terminal::run(arguments, 1, table.as_bytes(), &mut marks, &mut errors, false);
            let printed = String::from_utf8([marks, errors].concat()).unwrap();
            assert!(!printed.contains(|c: char| c.is_control() && c != '\n'));
            assert!(!printed.lines().any(|row| row.starts_with(['=', '+', '-', '@'])));
        }
    }
    fuzzing::class_lists(text);
    assert!(read_words(text).unwrap_or_default().iter().all(|word| word.is_solved()));
});
