use crate::play::link::{LinkError, link_in};
use crate::tests::native::puzzle;
use crate::{Error, PuzzleKind, Random, play::link::Link, play::link::Source};

fn link(text: &str) -> Link {
    Link::parse(text).unwrap()
}

#[test]
fn links_open_however_they_are_escaped() {
    for text in ["#numbers=3,1,2,4", "numbers=3%2C1%2C2%2C4", "#from=x&Numbers=3+1%202;4"] {
        assert_eq!(link(text).to_string(), "numbers=3,1,2,4");
    }
    let word = link("#word=TENALP%3Aplanet&moves=swap(1,6),%20multipleSwap+2+5&help=off");
    assert_eq!(word.to_string(), "word=tenalp:planet&help=off&moves=swap+1+6,+reverse+2+5");
    assert_eq!(word.without_options().to_string(), "word=tenalp:planet");
}

#[test]
fn a_bad_link_names_its_fault() {
    let row = |size: usize| {
        format!("numbers=2,1,{}", (3..=size).map(|tile| format!("{tile},")).collect::<String>())
    };
    for (text, cause) in [
        ("#hello", "names no puzzle"),
        ("#numbers=2,1", "3 to 30"),
        (&row(31), "3 to 30"),
        (&row(34), "3 to 30"),
        (&row(2000), "3 to 30"),
        (&row(20_000), "64 KB"),
        ("#numbers=2,1,3,4,5,6", "parity"),
        ("#numbers=1,2,3", "already solved"),
        ("#numbers=2,1,3&moves=AX", "Move 2"),
        ("#numbers=2,1,3&word=ba:ab", "more than one"),
        ("#word=planet", "scramble and its word"),
        ("#word=%ff:a", "broken part"),
        ("#hidden=tac:0-0-0", "broken part"),
    ] {
        let reason = Link::parse(text).unwrap_err().to_string();
        assert!(reason.contains(cause), "{cause}: {reason}");
    }
}

#[test]
fn a_hidden_word_is_not_in_its_link() {
    let daily = crate::tests::daily(PuzzleKind::Word, 7).unwrap();
    let text = daily.to_string();
    assert!(!text.contains(daily.puzzle.to_string().split(':').nth(1).unwrap()), "{text}");
    assert_eq!(link(&text).verified(7), daily);
}

#[test]
fn false_claims_are_dropped() {
    assert!(matches!(link("numbers=3,2,1,4&level=n01").source, Source::Level(_)));
    assert_eq!(link("numbers=3,2,1,4&level=n24").source, Source::Free);
    assert_eq!(link("numbers=3,2,1,4&daily=5").verified(9).source, Source::Free);
    assert_eq!(
        crate::tests::daily(PuzzleKind::Numbers, 10).unwrap().verified(9).source,
        Source::Free
    );
    let has_anagrams = Link { hidden: true, ..Link::new(puzzle("netsil:listen")).unwrap() };
    assert!(!has_anagrams.verified(9).hidden);
}

#[test]
fn a_player_may_type_a_board_a_pair_or_a_word() {
    let typed = |text| Link::typed(text, &mut Random::new(1));
    assert_eq!(typed("[3, 1, 2, 4]").unwrap().puzzle, puzzle("3 1 2 4"));
    assert_eq!(typed("Tac:Cat").unwrap().puzzle, puzzle("tac:cat"));
    assert!(typed(" Привет ").unwrap().puzzle.to_string().ends_with(":привет"));
    assert_eq!(typed("1 2 x"), Err(Error::NotANumber("x".into()).into()));
    assert_eq!(typed(" "), Err(Error::NotAPuzzle.into()));
}

#[test]
fn a_link_survives_the_sentence_round_it() {
    for ending in ["off.", "off)", "off%20", "OFF).", "off>", "off%E2%80%8B", "off。", "no"] {
        assert!(!link(&format!("#numbers=3,1,2,4&help={ending}")).help, "{ending}");
    }
    for added in ["/", "?utm_source=x", "/?a=1&b=2"] {
        assert!(!link(&format!("#numbers=3,1,2,4&help=off{added}")).help, "{added}");
        assert_eq!(link(&format!("#word=tac:cat{added}")).to_string(), "word=tac:cat");
    }
    assert_eq!(link("#numbers=3,1,2,4&daily=355.").source, Source::Daily(355));
    assert!(matches!(link("#numbers=3,2,1,4&level=n01,").source, Source::Level(_)));
    assert_eq!(link("#numbers=3,1,5,4,2.").to_string(), "numbers=3,1,5,4,2");
    assert_eq!(link("#numbers=3,1,2,4&moves=SAD.").moves.len(), 3);
    assert_eq!(link("#word=tenalp:planet).").to_string(), "word=tenalp:planet");
    for cut_short in ["help=of", "help=", "help"] {
        let refusal = Link::parse(&format!("#numbers=3,1,2,4&{cut_short}"));
        assert!(refusal.unwrap_err().to_string().contains("help=off"));
    }
}

#[test]
fn a_link_is_found_in_any_part_of_an_address() {
    for text in [
        "?numbers=3,1,2,4&help=off",
        "/%23numbers=3,1,2,4&help=off",
        "%23numbers=3,1,2,4&help=off",
        "#numbers=3,1,2,4&amp;help=off&embed",
        "<https://example.org/word/?from=mail#numbers=3,1,2,4&amp;amp;help=off>",
        "https://example.org/?numbers=3,1,2,4&help=off#",
        "example.org/index.html?help=off#numbers=3,1,2,4",
        "https://example.com/?url=https%3A%2F%2Fexample.org%2F%23numbers%3D3%2C1%2C2%2C4%26help%3Doff&id=7",
    ] {
        assert_eq!(link(text).to_string(), "numbers=3,1,2,4&help=off", "{text}");
        assert_eq!(Link::typed(text, &mut Random::new(1)), Ok(link(text)));
    }
}

#[test]
fn marks_that_are_tiles_stay_tiles() {
    for word in [".ba:ab.", "#a?:a?#", ")a&:&a)", "a=%:%a=", "\u{200b}ba:a\u{200b}b"] {
        let written = Link::new(puzzle(word)).unwrap();
        assert_eq!(written.puzzle.size(), 3);
        let hidden = Link { hidden: true, ..written.clone() };
        assert_eq!(link(&hidden.to_string()), hidden);
        for text in [format!("{written}"), format!("https://example.org/#{written}).")] {
            assert_eq!(link(&text), written, "{text}");
        }
    }
    assert_eq!(link("#word=#a?:a?#").puzzle, puzzle("#a?:a?#"));
    assert_eq!(link("#word=.ba:ab.").puzzle, puzzle(".ba:ab."));
}

#[test]
fn what_a_player_types_is_cleaned_or_refused_by_name() {
    let typed = |text| Link::typed(text, &mut Random::new(1));
    for text in ["3-1-2-4", "3.1.2.4", "3/1/2/4", "٣ ١ ٢ ٤", "۳،۱،۲،۴"] {
        assert_eq!(typed(text).unwrap().puzzle, puzzle("3 1 2 4"));
    }
    assert_eq!(typed("3-1-2-2"), Err(Error::RepeatedTile(2).into()));
    for text in ["planet.", "\"planet\"", "«Planet»!", "pla\u{200b}net", "\u{200e}pla\u{ad}net"] {
        assert_eq!(typed(text), typed("planet"), "{text}");
    }
    assert_eq!(typed("tenalp;planet"), Err(Error::NotALetter(";".into()).into()));
    assert_eq!(typed("loop,array"), Err(Error::NotALetter(",".into()).into()));
    for (word, tiles) in [("l'eau", 5), ("e-mail", 6), ("👩‍🔬🐈🌍", 3), ("می\u{200c}روم", 5)]
    {
        let dealt = typed(word).unwrap().puzzle;
        assert!(dealt.to_string().ends_with(word) && dealt.size() == tiles, "{dealt}");
    }
}

#[test]
fn a_link_that_was_escaped_twice_or_in_part_still_opens() {
    assert_eq!(link("#word=f%25C3%25A9ac:caf%25C3%25A9"), link("#word=féac:café"));
    assert_eq!(link("#numbers=3%252C1%252C2%252C4"), link("#numbers=3,1,2,4"));
    for start in ["#", "https://example.org/#"] {
        let escaped = format!("{start}numbers=3%2C1%2C2%2C4%26help%3Doff");
        assert_eq!(link(&escaped), link("#numbers=3,1,2,4&help=off"));
    }
    assert_eq!(link("#word=%2541b:b%2541").puzzle, puzzle("%41b:b%41"));
}

#[test]
fn a_link_carries_its_friends_count_and_what_it_says_of_help() {
    let read = link("#numbers=3,1,2,4&moves=SA&helped=yes thanks&beat=23).&again&practice=move");
    assert_eq!((read.helped, read.beat, read.again), (Some(true), Some(23), true));
    assert_eq!(read.to_string(), "numbers=3,1,2,4&moves=SA&helped=yes&beat=23");
    assert_eq!(Link::parse("#numbers=3,1,2,4&moves=SA&helped="), Err(LinkError::BadHelped));
    assert_eq!(link_in("?numbers=3,1,2,4", "#_=_"), "?numbers=3,1,2,4");
    assert_eq!([link_in("", "#lang=es"), link_in("", "#oops")], ["", "#oops"]);
}
