//! Any file is refused, or is a backup that reads back and gives statistics.
#![no_main]

use reverse_puzzle::record::{Backup, History, Record, read_archive};
use reverse_puzzle::words::split_letters;

/// Gives each entry a true checksum, which a fuzzer would never guess.
fn resealed(text: &str) -> String {
    let seal = |line: &str| match line.rsplit_once(' ') {
        Some((body, _)) if line.starts_with(['w', 'g', 'a', 'h']) => {
            let bytes = body.split_ascii_whitespace().flat_map(|word| word.bytes().chain([b' ']));
            let sum = bytes.fold(0x811c_9dc5, |sum: u32, byte| {
                (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
            });
            format!("{body} {sum}\n")
        }
        _ => format!("{line}\n"),
    };
    text.lines().map(seal).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(entries) = read_archive(&resealed(text), split_letters) {
        let mut history = History::default();
        entries.into_iter().for_each(|entry| _ = history.add(entry));
        let again = read_archive(&history.archive(), split_letters).expect("it reads back");
        assert!(again.into_iter().eq(history.entries()));
    }
    for backup in [text, &resealed(text)].iter().flat_map(|text| Backup::parse(text, split_letters))
    {
        assert_eq!(Backup::parse(&backup.to_string(), split_letters).as_ref(), Ok(&backup));
        let mut record = Record::default();
        for win in backup.wins {
            assert!((1..=3).contains(&win.stars()));
            record.add(win);
        }
        let stats = record.stats(355);
        assert!(stats.streak <= stats.best_streak && stats.best_streak <= stats.wins);
    }
});
