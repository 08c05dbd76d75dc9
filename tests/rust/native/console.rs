//! The console game, with a deal that is chosen here.

use crate::terminal::console;

const TRANSCRIPTS: [(&str, &str); 2] = [
    ("3 1 2 4", include_str!("../../data/transcripts/size-4.txt")),
    ("4 1 2 5 3", include_str!("../../data/transcripts/size-5.txt")),
];

/// What was typed, and what the program printed.
fn split_transcript(transcript: &str) -> (String, String) {
    let (mut typed, mut printed) = (String::new(), String::new());
    for line in transcript.split_inclusive('\n') {
        let prompt = ["What size array (integer >= 3)? ", "> "]
            .into_iter()
            .find(|prompt| line.starts_with(prompt));
        let (shown, answer) = line.split_at(prompt.map_or(line.len(), str::len));
        printed += shown;
        typed += answer;
    }
    (typed, printed)
}

#[test]
fn the_console_game_matches_the_transcripts() {
    for (deal, transcript) in TRANSCRIPTS {
        let ((typed, printed), mut output) = (split_transcript(transcript), Vec::new());
        console::run(typed.as_bytes(), &mut output, |_| deal.parse()).unwrap();
        assert_eq!(String::from_utf8(output).unwrap(), printed);

        let (typed, printed) = split_transcript(transcript.split_once('\n').unwrap().1);
        assert_eq!(super::class::run(&["play", deal], &typed), (0, printed));
    }
}
