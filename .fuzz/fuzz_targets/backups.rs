#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| reverse_puzzle::fuzzing::backups(text));
