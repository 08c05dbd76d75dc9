//! Any table is refused, or gets printable marks that a spreadsheet will not run.
#![no_main]

use reverse_puzzle::class::{Marker, Verdict, marks_csv, read_answers, read_names, read_words};
use reverse_puzzle::words::{Counting, split_letters};
use reverse_puzzle::{solve, terminal};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut marker =
        Marker::with_search(Counting::FromOne, split_letters, |puzzle| solve(puzzle, 2000));
    for start in ["", "name,puzzle,answer\n", "answer;puzzle\n", "puzzle\tanswer\n3 1 2 4\t"] {
        let answers = read_answers(&format!("{start}{text}")).unwrap_or_default();
        let marks: Vec<_> = answers.iter().map(|answer| marker.mark(answer)).collect();
        for mark in &marks {
            let is_won = mark.game.as_ref().is_some_and(|game| game.is_solved());
            assert_eq!(mark.verdict == Verdict::Solved, is_won);
            assert!(![&*mark.name, &mark.puzzle, &mark.note()].concat().contains(char::is_control));
        }
        let csv = marks_csv(&marks);
        assert_eq!(csv.lines().count(), 1 + marks.len());
        assert!(!csv.lines().any(|row| row.starts_with(['=', '+', '-', '@'])));
    }
    // The whole of marking, as the terminal does it.
    let (mut marks, mut errors) = (Vec::new(), Vec::new());
    let arguments = ["reverse-puzzle", "mark", "--by-pupil", "--time-limit", "0"].map(Into::into);
    terminal::run(arguments, 1, text.as_bytes(), &mut marks, &mut errors);
    let printed = String::from_utf8([marks, errors].concat()).unwrap();
    assert!(!printed.contains(|c: char| c.is_control() && c != '\n'));
    assert!(!printed.lines().any(|row| row.starts_with(['=', '+', '-', '@'])));

    assert!(!read_names(text).unwrap_or_default().concat().contains(char::is_control));
    assert!(
        read_words(text, split_letters).unwrap_or_default().iter().all(|word| word.is_solved())
    );
});
