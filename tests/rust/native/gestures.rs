//! Gestures, and the hints and choices that are made of them.

use super::{finished_review, session};
use crate::coach::hint::{Hint, MoveOrGesture};
use crate::coach::review::costliest;
use crate::message::{Argument, Message};
use crate::numbers::gesture::{Gesture, quick_solution};
use crate::numbers::{Board, Reversal, Ring, deal};
use crate::play::session::OpenMode;
use crate::play::{daily, levels};
use crate::{Move, Puzzle, PuzzleKind, Random, solve};

fn boards(each: usize) -> impl Iterator<Item = Board> {
    let mut random = Random::new(17);
    (3..=30)
        .flat_map(move |size| [size].repeat(each))
        .map(move |size| deal(size, &mut random).unwrap())
}

fn par(board: &Board) -> usize {
    solve(&Puzzle::Numbers(board.clone()), u64::MAX).par().unwrap()
}

/// A ring beside its row, which plays the real moves and knows nothing of rings.
struct Player {
    ring: Ring,
    row: Board,
    moves: Vec<Reversal>,
}

impl Player {
    fn new(board: &Board) -> Self {
        Self { ring: Ring::as_drawn(board), row: board.clone(), moves: Vec::new() }
    }

    fn make(&mut self, gesture: Gesture) {
        for reversal in self.ring.moves_of(gesture).unwrap() {
            self.ring.play(reversal);
            self.row.play(reversal);
            self.moves.push(reversal);
        }
        assert_eq!(self.ring.row(), self.row.tiles());
    }

    fn finish_in_order(&mut self) {
        while let Some(gesture) = self.ring.next_in_order() {
            self.make(gesture);
        }
    }

    fn hint(&self) -> Option<Hint> {
        let way = quick_solution(&self.row).map(Move::Numbers).moves;
        Hint::new(&Puzzle::Numbers(self.row.clone()), Some(&self.ring), &way, false)
    }
}

fn random_gesture(size: usize, random: &mut Random) -> Gesture {
    let places = random.below(2 * size - 3) as isize - (size as isize - 2);
    match random.below(4) {
        0 => Gesture::Walk(places),
        _ => Gesture::Carry { tile: 1 + random.below(size) as u16, places },
    }
}

#[test]
fn a_drag_moves_one_tile_by_its_places_and_keeps_the_others_in_order() {
    let random = &mut Random::new(1);
    for board in boards(10) {
        let mut player = Player::new(&board);
        let (before, gesture) = (player.ring.clone(), random_gesture(board.size(), random));
        player.make(gesture);
        let Gesture::Carry { tile, places } = gesture else {
            assert_eq!(player.ring.slots, before.slots);
            continue;
        };
        let from = before.slot_of(tile).unwrap() as isize;
        assert_eq!(player.ring.tile_at(from + places), tile);
        for (step, passed) in (0..).zip(before.passed(tile, places)) {
            assert_eq!(player.ring.tile_at(from + step * places.signum()), passed);
        }
        assert!(player.moves.len() <= board.size() / 2 + 2 * places.unsigned_abs());
    }
}

#[test]
fn clockwise_order_and_walking_home_wins_every_board_whatever_came_before() {
    let random = &mut Random::new(2);
    for board in boards(20) {
        let mut player = Player::new(&board);
        (0..random.below(4)).for_each(|_| player.make(random_gesture(board.size(), random)));
        player.finish_in_order();
        assert!(player.row.is_solved() && player.ring.runs_clockwise() == Some(true), "{board}");
    }
}

#[test]
fn gestures_alone_make_par_and_end_clockwise() {
    let course = levels::of(PuzzleKind::Numbers).iter().map(|level| level.puzzle.parse().unwrap());
    let dailies = (1..=364).map(|day| daily::board(day).unwrap().to_string().parse().unwrap());
    let backwards = (3..=30).flat_map(|size| Board::new((1..=size).rev().collect()));
    for board in boards(10).chain(course).chain(dailies).chain(backwards) {
        let mut rest = solve(&Puzzle::Numbers(board.clone()), 100 * crate::Solver::SLICE).moves;
        let (mut player, best) = (Player::new(&board), rest.len());
        while let Some(hint) =
            Hint::new(&Puzzle::Numbers(board.clone()), Some(&player.ring), &rest, false)
        {
            let (MoveOrGesture::Gesture(gesture), before) = (hint.action, player.moves.len())
            else {
                panic!()
            };
            player.make(gesture);
            rest.drain(..player.moves.len() - before);
        }
        assert!(player.row.is_solved() && player.moves.len() == best, "{board}");
        assert_eq!(player.ring.runs_clockwise(), Some(true), "{board}");
    }
}

#[test]
fn walk_home_is_the_shortest_walk_that_wins_if_any_does() {
    for size in 3..=12_usize {
        for (gap, flags) in (0..size).flat_map(|gap| (0..4).map(move |flags| (gap, flags))) {
            let mut slots: Vec<u16> = (1..=size as u16).collect();
            if flags >= 2 {
                slots.reverse();
            }
            let ring = Ring { slots, gap, forwards: flags % 2 == 0 };
            let wins = |places: &isize| ring.after(&ring.walk(*places)).row().is_sorted();
            let shortest = (-(size as isize)..=size as isize).filter(wins).map(isize::abs).min();
            assert_eq!(ring.way_home().filter(wins).map(isize::abs), shortest, "{ring:?}");
        }
    }
}

fn argument(message: &Message, name: &str) -> String {
    match &message.args.iter().find(|(known, _)| *known == name).unwrap().1 {
        Argument::Number(number) => number.to_string(),
        Argument::Text(text) => text.clone(),
        Argument::List(items) => items.join(" "),
    }
}

/// Types what a hint's sentence says, as a listener would.
fn as_heard(message: &Message) -> String {
    let said = |name| argument(message, name);
    match message.code {
        "tap-walk-home" => "walk home".into(),
        "drag-gap" => format!("gap after {} {}", said("behind"), said("way")),
        _ => format!("drag the {} past the {} {}", said("tile"), said("last"), said("way")),
    }
}

#[test]
fn a_hints_sentence_drawing_and_move_agree_and_following_it_wins_in_its_number() {
    let (random, mut anticlockwise) = (&mut Random::new(3), 0);
    for board in boards(6) {
        let mut player = Player::new(&board);
        (0..random.below(4)).for_each(|_| player.make(random_gesture(board.size(), random)));
        let (to_go, before) = (par(&player.row), player.moves.len());
        let mut says_anticlockwise = None;
        while let Some(hint) = player.hint() {
            let MoveOrGesture::Gesture(drawn) = hint.action else { panic!() };
            let heard = player.ring.read_gesture(&as_heard(&hint.instruction)).unwrap().unwrap();
            assert_eq!(heard, drawn, "{:?} on {:?}", hint.instruction, player.ring);
            if let Gesture::Carry { tile, .. } = drawn {
                assert_eq!(argument(&hint.nudge.unwrap(), "tile"), tile.to_string());
            }
            if drawn != Gesture::Home {
                let says = hint.aside.is_some();
                assert_eq!(*says_anticlockwise.get_or_insert(says), says);
            }
            player.make(heard);
        }
        assert_eq!(player.moves.len() - before, to_go, "{board}");
        if let Some(said) = says_anticlockwise {
            assert_eq!(player.ring.runs_clockwise(), Some(!said));
            anticlockwise += usize::from(said);
        }
    }
    assert!(anticlockwise > 5);
}

#[test]
fn a_hint_on_the_row_is_true_of_the_row() {
    let position: Puzzle = "3 1 2 4".parse().unwrap();
    let hint = Hint::new(&position, None, &position.parse_moves("SA").unwrap(), false).unwrap();
    let aside = hint.aside.unwrap();
    assert_eq!(argument(&hint.instruction, "name"), "S");
    assert_eq!([argument(&aside, "before"), argument(&aside, "after")], ["1 2", "2 1"]);
}

#[test]
fn a_typed_gesture_is_read_or_refused_and_moves_are_left_alone() {
    let ring = Ring::new(&"3 6 4 7 1 5 2".parse().unwrap());
    let read = |text| ring.read_gesture(text).map(|read| read.map_err(|refusal| refusal.code));
    let carry = |tile, places| Some(Ok(Gesture::Carry { tile, places }));
    assert_eq!(read("Move the 2 after the 1."), carry(2, -1));
    assert_eq!(read("2 after 1 clockwise"), carry(2, 5));
    assert_eq!(read("2 before 4"), carry(2, 2));
    assert_eq!(read("5 before 2"), carry(5, 0));
    assert_eq!(read("5 after 1"), carry(5, 0));
    assert_eq!(read("6 7"), carry(6, 2));
    assert_eq!(read("gap before 2"), Some(Ok(Gesture::Walk(-1))));
    assert_eq!(read("Walk home"), Some(Ok(Gesture::Home)));
    assert_eq!(read("9 after 1"), Some(Err("error-no-such-tile")));
    for unclear in ["2", "2 2", "1 2 3", "gap"] {
        assert_eq!(read(unclear), Some(Err("error-not-a-gesture")), "{unclear}");
    }
    for moves in ["asd", "1. S 2. A", "1 a", "reverse left end", ""] {
        assert_eq!(read(moves), None, "{moves}");
    }
}

#[test]
fn doing_what_a_lesson_says_makes_par_and_the_hints_say_the_same() {
    let lessons: [(&str, &[&str]); 24] = [
        ("n06", &[]),
        ("n08", &["2 after 1"]),
        ("n11", &["7 after 6"]),
        ("n26", &[]),
        ("n20", &[]),
        ("n07", &["gap after 7"]),
        ("n09", &["2 3"]),
        ("n28", &["2 after 1"]),
        ("n25", &[]),
        ("n27", &[]),
        ("n30", &[]),
        ("n17", &["4 after 3"]),
        ("n13", &["6 after 5"]),
        ("n12", &["7 after 6"]),
        ("n10", &["7 1", "3 2"]),
        ("n14", &["6 7", "1 after 7"]),
        ("n31", &["4 after 3", "8 after 7", "2 after 1"]),
        ("n16", &["1 5", "3 4"]),
        ("n15", &["1 after 8", "2 3"]),
        ("n21", &["6 4", "5 after 4", "7 after 6", "1 after 8"]),
        ("n22", &["7 8", "2 before 3", "4 5", "1 after 9"]),
        ("n33", &["3 4", "gap after 1 anticlockwise", "1 5"]),
        ("n34", &["2 1", "gap after 7 clockwise", "7 after 6"]),
        ("n35", &["2 before 3", "gap after 1 clockwise", "1 7"]),
    ];
    for (id, commands) in lessons {
        let level = levels::find(id).unwrap();
        let mut player = Player::new(&level.puzzle.parse().unwrap());
        for (index, command) in commands.iter().enumerate() {
            let gesture = player.ring.read_gesture(command).unwrap().unwrap();
            assert!(
                index > 0 || levels::demonstrated_gesture(level).is_none_or(|it| it == gesture)
            );
            player.make(gesture);
        }
        player.finish_in_order();
        assert_eq!((player.row.is_solved(), player.moves.len()), (true, level.par), "{id}");
        let mut hinted =
            session(&format!("numbers={}&level={id}", level.puzzle), OpenMode::New, 1, 1);
        let taught: Vec<_> = player.moves.into_iter().map(Move::Numbers).collect();
        assert_eq!(hinted.hint_path().unwrap().unwrap().moves, taught, "{id}");
    }
}

#[test]
fn the_costs_of_a_games_choices_add_up_to_its_moves_over_par() {
    let random = &mut Random::new(5);
    for board in boards(6).filter(|board| board.size() <= 12) {
        let mut session = session(&format!("numbers={board}"), OpenMode::New, 1, 1);
        session.play_gesture(random_gesture(board.size(), random)).unwrap();
        while let Some(gesture) = session.ring().unwrap().next_in_order() {
            session.play_gesture(gesture).unwrap();
        }
        let review = finished_review(session.attempt());
        let choices = review.choices(false);
        let over_par = session.game().played().len() - par(&board);
        assert_eq!(choices.iter().map(|it| it.cost).sum::<usize>(), over_par);
        let shown = costliest(&choices, 3);
        let least_shown = shown.iter().map(|&at| choices[at].cost).min().unwrap_or(0);
        for (at, reviewed) in choices.iter().enumerate() {
            assert!(shown.contains(&at) || reviewed.cost <= least_shown);
            assert_eq!(reviewed.better.is_some(), reviewed.cost > 0);
            assert_eq!(reviewed.why.is_some(), reviewed.cost > 0);
            let (Some(ring), Some(Hint { action: MoveOrGesture::Gesture(better), .. })) =
                (&reviewed.choice.ring, &reviewed.better)
            else {
                continue;
            };
            let way = ring.moves_of(*better).unwrap();
            let distance = |ring: &Ring| par(&Board::new(ring.row()).unwrap());
            assert_eq!(way.len() + distance(&ring.after(&way)), distance(ring));
        }
    }
}

#[test]
fn a_drag_through_the_winning_position_stops_at_the_win() {
    let ring = Ring::as_drawn(&"4 3 2 1 7 6 5".parse().unwrap());
    assert_eq!(ring.make(Gesture::Walk(5)), Some((Gesture::Walk(3), ring.walk(3))));
    for board in boards(10).filter(|board| board.size() <= 6) {
        let ring = Ring::as_drawn(&board);
        let farthest = board.size() as isize - 2;
        for (&tile, places) in ring.slots.iter().zip((-farthest..=farthest).cycle()) {
            let (_, moves) = ring.make(Gesture::Carry { tile, places }).unwrap();
            assert!((1..moves.len()).all(|count| !ring.after(&moves[..count]).row().is_sorted()));
        }
    }
}

#[test]
fn the_ring_aims_the_way_that_a_hint_said_until_the_win() {
    let mut session = session("numbers=2,4,6,1,3,5", OpenMode::New, 1, 1);
    session.play_gesture(Gesture::Carry { tile: 4, places: 1 }).unwrap();
    while let Ok(Some(path)) = session.hint_path() {
        let ring = session.ring().unwrap();
        let hint = Hint::new(session.game().position(), Some(&ring), &path.moves, false).unwrap();
        let MoveOrGesture::Gesture(gesture) = hint.action else { panic!() };
        session.give_hint().unwrap();
        session.play_gesture(gesture).unwrap();
        assert!(session.aims_anticlockwise(&session.ring().unwrap()));
    }
    assert!(session.is_won());
}

#[test]
fn the_hints_of_the_fifth_word_level_reverse_its_halves_in_every_list() {
    for level in levels::all().filter(|level| levels::in_english(level).id == "w05") {
        let link = format!("word={}&level={}", level.puzzle, level.id);
        let path = session(&link, OpenMode::New, 1, 1).hint_path().unwrap().unwrap();
        assert_eq!(Move::write_all(&path.moves), "reverse 1 3, reverse 4 6");
        let game = crate::Game::with_moves(level.puzzle.parse().unwrap(), &path.moves).unwrap();
        assert!(game.is_solved(), "{}", level.id);
    }
}
