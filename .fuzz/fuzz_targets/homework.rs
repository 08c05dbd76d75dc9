//! Any homework's link is refused, or reads back and deals what it says. So does any hand-in.
#![no_main]

use reverse_puzzle::class::homework::{Dealer, HandIn, Homework, Material};
use reverse_puzzle::solve;
use reverse_puzzle::words::split_letters;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for link in [text.into(), format!("#homework=1:{text}:12345678")] {
        let Ok(homework) = Homework::parse(&link, split_letters) else { continue };
        assert!(!homework.title().contains(char::is_control));
        let again = Homework::parse(&homework.to_string(), split_letters).unwrap();
        assert_eq!((again.id(), again.tasks()), (homework.id(), homework.tasks()));
        // Large boards take too long for a fuzzer to get anywhere.
        let is_slow =
            |material| matches!(material, Material::Tiles(9..=30) | Material::Letters(10));
        if homework.tasks().iter().any(|task| is_slow(task.material)) {
            continue;
        }
        let dealt = Dealer::new(&homework, split_letters).and_then(|dealer| dealer.links(1));
        for (link, task) in dealt.unwrap_or_default().iter().zip(homework.tasks()) {
            assert_eq!(solve(&link.puzzle, u64::MAX).par(), Some(task.par));
        }
    }
    for link in [text.into(), format!("#handin=1:1:{text}:12345678")] {
        if let Ok(hand_in) = HandIn::parse(&link, split_letters) {
            let again = HandIn::parse(&hand_in.to_string(), split_letters).unwrap();
            assert_eq!(again.to_string(), hand_in.to_string());
        }
    }
});
