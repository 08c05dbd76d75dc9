//! Any link, and anything typed as a puzzle, is refused or gives a link that reads back.
#![no_main]

use reverse_puzzle::{Link, Random, words::split_letters};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let starts = ["", "numbers=3,2,1,4&", "word=", "hidden=tac:"];
    let opened = starts.map(|start| Link::parse(&format!("{start}{text}"), split_letters));
    let typed = Link::typed(text, split_letters, &mut Random::new(1));
    for link in opened.into_iter().chain([typed]).flatten() {
        assert_eq!(Link::parse(&link.to_string(), split_letters), Ok(link));
    }
});
