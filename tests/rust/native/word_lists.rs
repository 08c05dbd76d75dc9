//! The dailies, the levels and the deals of the languages other than English.

use crate::deal::{Difficulty, by_difficulty};
use crate::play::daily::{par, word};
use crate::play::levels;
use crate::words::{Lexicon, WORD_LISTS, WordList};
use crate::{Move, Puzzle, PuzzleKind, Random, play::link::Link, play::link::Source, solve};

fn lexicon(name: &str) -> Lexicon {
    Lexicon::of(Some(WordList::named(name).unwrap())).unwrap()
}

fn parse(link: &str) -> Link {
    Link::parse(link).unwrap()
}

/// The file has a line a day: the list, the day and the puzzle. A new list's lines are what this
/// prints when it fails. After that, only replacing an offensive word may change one.
#[test]
fn every_day_is_pinned_has_its_par_and_is_suitable() {
    let pinned = include_str!("../../data/word-dailies.tsv");
    let mut unpinned = String::new();
    for list in WORD_LISTS {
        let lexicon = lexicon(list.name);
        for day in (1..=7 * 132).chain([i32::MAX]) {
            let puzzle = word(lexicon, day).unwrap_or_else(|| panic!("{} {day}", list.name));
            assert_eq!(solve(&puzzle, u64::MAX).par(), Some(par(PuzzleKind::Word, day)));
            assert!(lexicon.is_suitable(&puzzle.tiles().concat()));
            let line = format!("{}\t{day}\t{puzzle}", list.name);
            if !pinned.lines().any(|known| known == line) {
                unpinned += &format!("{line}\n");
            }
        }
    }
    assert!(unpinned.is_empty(), "these days are not as pinned:\n{unpinned}");
}

#[test]
fn each_level_has_its_twins_par_and_an_id_of_its_own() {
    for list in WORD_LISTS {
        let own = levels::in_list(PuzzleKind::Word, Some(list));
        for (level, twin) in own.iter().zip(levels::of(PuzzleKind::Word)) {
            let link = Link::level(level).unwrap();
            assert_eq!(solve(&link.puzzle, u64::MAX).par(), Some(twin.par), "{}", level.id);
            assert_eq!((level.par, levels::in_english(level)), (twin.par, twin));
            assert!(
                link.to_string().ends_with(&format!("&words={}&level={}", list.name, level.id))
            );
            assert_eq!(parse(&link.to_string()).source, Source::Level(level));
            if let Some(step) = levels::demonstration(level) {
                let mut puzzle = link.puzzle;
                puzzle.play(Move::Word(step)).unwrap();
                assert!(puzzle.is_solved(), "{}", level.id);
            }
        }
    }
}

#[test]
fn a_claim_is_checked_against_the_list_that_the_link_names() {
    let link = Link::daily_word(lexicon("es"), 4).unwrap().to_string();
    assert!(link.starts_with("hidden=") && link.ends_with("&words=es&daily=4"), "{link}");
    assert_eq!(parse(&link.replace("=es", "=ES-mx")).verified(9).to_string(), link);
    for other in ["&words=fr", "&words=en", "&words=xx", ""] {
        let checked = parse(&link.replace("&words=es", other)).verified(9);
        assert_eq!((checked.source, checked.hidden), (Source::Free, false), "{other}");
    }
    let english = crate::tests::daily(PuzzleKind::Word, 4).unwrap().to_string();
    assert_eq!(parse(&format!("{english}&words=en")).verified(9).to_string(), english);
    assert_eq!(parse("numbers=3,1,2,4&words=es").to_string(), "numbers=3,1,2,4");
}

#[test]
fn a_deal_counts_letters_and_not_bytes() {
    for (list, length) in
        WORD_LISTS.iter().flat_map(|list| crate::limits::LISTED_LENGTHS.map(move |n| (list, n)))
    {
        let (lexicon, random) = (lexicon(list.name), &mut Random::new(1));
        assert!(lexicon.of_length(length).unwrap().iter().any(|word| !word.is_ascii()));
        for difficulty in [Difficulty::Easy].into_iter().chain([Difficulty::Random; 40]) {
            let dealt = by_difficulty(lexicon, PuzzleKind::Word, length, difficulty, random);
            let Ok(Puzzle::Word(word)) = dealt else { panic!("{dealt:?}") };
            assert_eq!((word.letters().len(), word.list()), (length, Some(list)));
            assert!(lexicon.contains(&word.written_goal()));
            assert!(lexicon.is_suitable(&word.letters().concat()));
        }
    }
}

/// The page trusts these columns to verify a daily word. `scripts/daily-scrambles.js` writes them.
#[test]
fn the_clue_files_hold_each_scheduled_days_scramble() {
    let lists = WORD_LISTS.iter().map(|list| (list.name, lexicon(list.name)));
    for (folder, lexicon) in lists.chain([("", Lexicon::ENGLISH)]) {
        let mut days = Vec::new();
        for length in 4..=10 {
            let file =
                std::fs::read_to_string(format!("data/{folder}/clues-{length}.txt")).unwrap();
            for line in file.lines() {
                let [goal, _, day, scramble] = line.split('\t').collect::<Vec<_>>()[..] else {
                    continue;
                };
                let day = day.parse().unwrap();
                assert_eq!(word(lexicon, day).unwrap().to_string(), format!("{scramble}:{goal}"));
                days.push(day);
            }
        }
        days.sort_unstable();
        assert!(days.len() >= 900 && days.iter().copied().eq(1..=days.len() as i32), "{folder}");
    }
}
