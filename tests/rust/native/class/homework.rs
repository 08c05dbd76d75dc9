//! A homework's link, each pupil's puzzles, and the hand-in.

use crate::class::homework::HomeworkError::{self, CannotDeal, Damaged, Newer, Par, Size};
use crate::class::homework::{
    Dealer, Destination, HandIn, Homework, Level, Material, Task, Try, preset,
};
use crate::class::lost_key::find_key;
use crate::class::read_words;
use crate::tests::native::{proved_par, puzzle};
use crate::{Move, Puzzle, PuzzleKind, play::link::Link, solve};
use std::collections::HashSet;

const PINNED: &str =
    "homework=1:op2-w6p2-n6p5-n12p20:array.%CE%BB%CF%8C%CE%B3%CE%BF%CF%82::Week%206:20270106";

pub fn read(link: &str) -> Result<Homework, HomeworkError> {
    Homework::parse(link)
}

pub fn puzzles(homework: &Homework, seed: u32) -> Vec<Puzzle> {
    Dealer::new(homework).unwrap().deal(seed).unwrap()
}

fn try_at(start: &str, moves: &str, helped: bool) -> Try {
    Try::new(puzzle(start), puzzle(start).parse_moves(moves).unwrap(), helped)
}

#[test]
fn a_link_reads_back_with_any_title_and_words() {
    let tasks = vec![
        Task { material: Material::Tiles(6), par: 5 },
        Task { material: Material::OwnWord, par: 2 },
    ];
    for title in ["", "Week 6: why?", "7B & 7C #1 (50% off)!", "الأسبوع ٦"] {
        let words = read_words("λόγος, o'clock, x-ray").unwrap();
        let homework = Homework::new(title, tasks.clone(), words, 1).unwrap();
        assert_eq!((homework.title(), homework.tasks()[0].par), (title, 2));
        for sent in [homework.clone(), homework.for_pupil(12).in_language("es")] {
            assert_eq!(read(&format!("(https://example.org/#{sent}).")), Ok(sent.clone()));
            assert_eq!(sent.id(), homework.id());
        }
    }
    let id = |title, seed| Homework::new(title, tasks[..1].into(), Vec::new(), seed).unwrap().id();
    assert!(id("A", 1) == id("A", 1) && id("A", 1) != id("A", 2) && id("A", 1) != id("B", 1));
}

#[test]
fn what_a_link_deals_never_changes() {
    let texts =
        |puzzles: Vec<Puzzle>| puzzles.iter().map(Puzzle::to_string).collect::<Vec<_>>().join("|");
    let homework = read(PINNED).unwrap();
    assert_eq!(homework.to_string(), PINNED);
    assert_eq!(
        texts(puzzles(&homework, 7)),
        "σογλό:λόγος|bnkoer:broken|6 1 5 4 2 3|3 5 1 2 4 6 7 8 9 11 10 12"
    );
    assert_eq!(
        texts(puzzles(&homework.for_pupil(3), 7)),
        "γολόσ:λόγος|yhubml:humbly|3 2 1 5 4 6|2 4 1 3 5 6 7 9 8 11 12 10"
    );
    assert_eq!(puzzles(&homework.for_pupil(3), 7), puzzles(&homework.for_pupil(3), 8));
}

#[test]
fn a_link_that_is_cut_short_or_asks_too_much_is_refused() {
    for end in "homework=".len()..PINNED.len() {
        assert_eq!(read(&PINNED[..end]), Err(Damaged), "{}", &PINNED[..end]);
    }
    assert_eq!(read("#homework=2:anything"), Err(Newer));
    let deal =
        |tasks: &str| Dealer::new(&read(&format!("#homework=1:{tasks}:aab:::12345678"))?)?.deal(1);
    for (tasks, refusal) in [
        ("n5p3-n31p9", Size { number: 2, least: 3, most: 30 }),
        ("w99999999999999999999p1", Size { number: 1, least: 4, most: 10 }),
        ("n6p12", Par { number: 1, most: 11 }),
        ("n30p999", Par { number: 1, most: 232 }),
        ("w4p0", Par { number: 1, most: 2 }),
        ("op2", CannotDeal(1)),
        ("n30p1-n30p1-n30p1-n30p1", CannotDeal(4)),
        ("n3p3-n3p3", CannotDeal(2)),
        (&["n5p3"; 11].join("-"), HomeworkError::Count),
    ] {
        assert_eq!(deal(tasks), Err(refusal), "{tasks}");
    }
}

#[test]
fn the_highest_par_that_is_allowed_can_be_dealt() {
    let tiles = [3, 4, 5, 6, 7, 8, 9, 11, 14, 30].map(Material::Tiles);
    for material in tiles.into_iter().chain((4..=10).map(Material::Letters)) {
        let at = |par| Homework::new("", vec![Task { material, par }], Vec::new(), 1).unwrap();
        let Err(Par { most, .. }) = Dealer::new(&at(999)) else { panic!("{material:?}") };
        assert_eq!(proved_par(&puzzles(&at(most), 1)[0]), most, "{material:?}");
    }
}

#[test]
fn each_pupil_gets_puzzles_of_their_own_at_the_pars_that_were_set() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for kind in [Some(PuzzleKind::Numbers), Some(PuzzleKind::Word), None] {
            let homework = Homework::new("", preset(level, kind), Vec::new(), 1).unwrap();
            let sets = [1, 2].map(|seed| puzzles(&homework, seed));
            assert_ne!(sets[0], sets[1]);
            for (puzzle, task) in sets[0].iter().zip(homework.tasks()) {
                assert_eq!((puzzle.kind(), Some(puzzle.size())), (task.kind(), task.size()));
                assert_eq!(proved_par(puzzle), task.par);
            }
        }
    }
    // There are 35 boards of 6 tiles at par 5.
    let dealer = Dealer::new(&read("#homework=1:n6p5::::12345678").unwrap()).unwrap();
    let class = (1..=35).map(|number| dealer.deal_to_listed(number).unwrap()[0].to_string());
    assert_eq!(class.collect::<HashSet<_>>().len(), 35);
}

#[test]
fn a_hard_hand_in_solved_in_twice_par_is_short_and_reads_back() {
    for kind in [Some(PuzzleKind::Numbers), Some(PuzzleKind::Word), None] {
        let homework = Homework::new("", preset(Level::Hard, kind), Vec::new(), 1).unwrap();
        let slowly = |puzzle: Puzzle| {
            let best = solve(&puzzle, u64::MAX).moves;
            let detour = [best[0], best[0].inverse()].repeat(best.len().div_ceil(2));
            Some(Try::new(puzzle, [detour, best].concat(), true))
        };
        let hand_in =
            HandIn::new(homework.id(), puzzles(&homework, 1).into_iter().map(slowly).collect());
        let link = format!("https://example.org/reverse-puzzle/#{}", hand_in.as_ref().unwrap());
        assert!(link.len() < 2000 && !link.contains([',', ';', ' ']), "{link}");
        assert_eq!(HandIn::parse(&link), hand_in);
        for end in link.find('=').unwrap()..link.len() {
            assert_eq!(HandIn::parse(&link[..end]), Err(Damaged));
        }
    }
}

#[test]
fn a_hand_in_has_a_fixed_form() {
    let tries = vec![
        Some(try_at("3 1 2 4", "SA", false)),
        Some(try_at("éfac:café", "swap 1 4, insert 2 3", true)),
        Some(try_at("2 1 3", "", false)),
        None,
    ];
    let hand_in = HandIn::new(read(PINNED).unwrap().id(), tries).unwrap();
    let text =
        "handin=1:4:3-1-2-4::SA:%C3%A9fac:caf%C3%A9:swap-1-4-insert-2-3-helped:2-1-3::::::20270106";
    assert_eq!(hand_in.to_string(), text);
    assert_eq!(HandIn::parse(text), Ok(hand_in));
    assert!(Link::parse(text).is_err());
}

#[test]
fn the_best_try_is_the_shortest_win_or_else_the_last() {
    let best = |tries: &[(&str, bool)]| {
        let tries: Vec<_> =
            tries.iter().map(|&(moves, helped)| try_at("3 1 2 4", moves, helped)).collect();
        Try::best(&tries).map(|best| (Move::write_all(&best.moves), best.helped))
    };
    assert_eq!(best(&[("ASAS", false), ("SA", true), ("D", true)]), Some(("SA".into(), true)));
    assert_eq!(best(&[("SA", false), ("SA", true)]), Some(("SA".into(), false)));
    assert_eq!(best(&[("D", false), ("DS", false), ("", true)]), Some(("DS".into(), true)));
    assert_eq!(best(&[]), None);
}

#[test]
fn a_rare_par_still_gives_each_pupil_puzzles_of_their_own() {
    let words =
        read_words("array,loop,index,print,input,stack,queue,while,string,boolean").unwrap();
    let tasks = vec![
        Task { material: Material::OwnWord, par: 4 },
        Task { material: Material::Tiles(8), par: 12 },
    ];
    let dealer = Dealer::new(&Homework::new("W", tasks, words, 1).unwrap()).unwrap();
    let class = [1, 9, 14, 20].map(|number| dealer.deal_to_listed(number).unwrap());
    assert_eq!(class.iter().map(|puzzles| &puzzles[1]).collect::<HashSet<_>>().len(), 4);
    assert!(class.iter().all(|puzzles| proved_par(&puzzles[0]) == 4));
}

#[test]
fn a_long_hand_in_gives_up_its_unsolved_moves_first() {
    let wander = "swap 1 2, insert 3 6, reverse 2 5, ".repeat(100);
    let mut tries = vec![try_at("tenalps:planets", &wander, false); 5];
    tries.push(try_at("3 1 2 4", &format!("{}SA", "DD".repeat(200)), false));
    let hand_in = HandIn::within(Default::default(), tries.clone(), 1960).unwrap();
    assert!(hand_in.to_string().len() <= 1960);
    assert!(hand_in.tries().iter().flatten().all(|one| !one.moves.is_empty()));
    assert_eq!(hand_in.tries()[5].as_ref(), tries.last());
}

#[test]
fn a_destination_is_one_email_or_a_form_with_a_place_for_the_link() {
    let opens = |to: &str| {
        Some(Destination::parse(to)?.address("https://a.example/#handin=1:x-y", "7B & C"))
    };
    let link = "https%3A%2F%2Fa.example%2F%23handin%3D1%3Ax-y";
    assert_eq!(
        opens(" mailto:o'n+7b@school.example "),
        Some(format!("mailto:o'n+7b@school.example?subject=7B%20%26%20C&body={link}"))
    );
    assert_eq!(
        opens("https://f.example/aLINKb?w=Week%206&e=LINK"),
        Some(format!("https://f.example/aLINKb?w=Week%206&e={link}"))
    );
    for refused in [
        "javascript:alert(1)//LINK",
        "http://f.example/?e=LINK",
        "https://f.example/?e=link",
        "https://LINK.example/",
        "https://school.example@other.example/?e=LINK",
        "https://school.example\\@other.example/?e=LINK",
        "a@school.example?bcc=b@other.example",
        "a@school.example,b@other.example",
        "miss",
    ] {
        assert_eq!(opens(refused), None, "{refused}");
    }
    let sent =
        read(PINNED).unwrap().sent_to(Destination::parse("https://f.example/?w=Week%206&e=LINK"));
    assert_eq!(read(&format!("(https://example.org/#{sent}).")), Ok(sent.clone()));
    assert_eq!(Ok(sent.identity()), read(PINNED));
    assert_eq!(read(&format!("{PINNED}&to=javascript:LINK")), read(PINNED));
}

#[test]
fn a_sheets_link_or_its_puzzles_give_the_key() {
    let search = |puzzle: &Puzzle| solve(puzzle, u64::MAX);
    let own = read(PINNED).unwrap().for_pupil(3);
    let (title, pupils) = find_key(&own.to_string(), &[], search).unwrap();
    assert_eq!((&*title, &*pupils[0].name), ("Week 6", "#3"));
    assert!(pupils[0].puzzles.iter().map(|(puzzle, _)| puzzle).eq(&puzzles(&own, 0)));
    let names = ["Ana", "Bo", "Cy"].map(String::from);
    assert_eq!(find_key(&own.to_string(), &names, search).unwrap().1[2].puzzles, pupils[0].puzzles);
    assert_eq!(find_key(PINNED, &[], search).err().unwrap().code, "lost-key-needs-names");
    let (_, typed) = find_key("3 1 2 4\ntenalp:planet", &[], search).unwrap();
    assert_eq!(Move::write_all(&typed[0].puzzles[0].1), "SA");
}
