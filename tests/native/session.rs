//! The rules of a session.

use crate::puzzle;
use reverse_puzzle::numbers::{Board, Census, Impasse, Ring};
use reverse_puzzle::play::{Address, Refusal, Resume, Save, Session};
use reverse_puzzle::words::split_letters;
use reverse_puzzle::{Link, Solution, solve};

const LONG_WORD: &str = "word=qkxdmtagvirbnwejpuhscolf:abcdefghijklmnopqrstuvwx";

fn open_with(address: &str, saves: &[Save], resume: Resume) -> Session {
    let id = saves.iter().map(|save| save.id + 1).max().unwrap_or(1);
    Session::open(&Address::parse(address, split_letters).unwrap(), saves, resume, id, 355)
}

fn open(address: &str) -> Session {
    open_with(address, &[], Resume::Any)
}

fn played(mut session: Session, moves: &str, now: u64) -> Save {
    session.play_text(moves).unwrap();
    session.record(now).unwrap().clone()
}

fn solution(start: &str, moves: &str, lower_bound: usize) -> Solution<reverse_puzzle::Move> {
    Solution { moves: puzzle(start).parse_moves(moves).unwrap(), lower_bound }
}

#[test]
fn help_off_refuses_every_kind_of_help() {
    let mut session = open("hidden=omliinl:1-2-6-4-5-3-5&help=off");
    let way = solve(session.game().start(), u64::MAX);
    assert_eq!(session.follow(&way), Err(Refusal::HelpOff));
    assert_eq!(session.hint(), Err(Refusal::HelpOff));
    assert_eq!(session.reveal(), Err(Refusal::HelpOff));
    session.learn(&way).unwrap();
    assert_eq!(session.stated_solution(), Err(Refusal::HelpOff));
    session.play(&way.moves).unwrap();
    assert_eq!(session.branch(0, 2, 355).err(), Some(Refusal::HelpOff));
    assert!(session.save().is_first_try());
}

#[test]
fn a_replay_is_no_way_round_a_ban_on_help() {
    let replay = "numbers=3,1,2,4&moves=SA";
    let under_way = played(open("numbers=3,1,2,4&help=off"), "D", 5);
    let tried = open_with(replay, &[under_way], Resume::Any).again(9, 355);
    assert_eq!(tried.check_help(), Err(Refusal::HelpOff));
    assert_eq!(open(replay).again(9, 355).check_help(), Ok(()));
}

#[test]
fn help_stays_off_for_the_attempt_and_for_play_again() {
    let level = "numbers=3,1,2,4&level=n04";
    let untouched = open(&format!("{level}&help=off")).record(5).unwrap().clone();
    for resume in [Resume::Any, Resume::Unfinished] {
        let reopened = open_with(level, std::slice::from_ref(&untouched), resume);
        assert_eq!(reopened.check_help(), Err(Refusal::HelpOff));
        assert_eq!(reopened.again(9, 355).check_help(), Err(Refusal::HelpOff));
    }
    let won_with_help_on = played(open(level), "SA", 5);
    assert!(!open_with(&format!("{level}&help=off"), &[won_with_help_on], Resume::Any).is_won());
}

#[test]
fn a_replay_cannot_be_played_won_or_recorded() {
    let mut session = open("numbers=3,1,2,4&moves=SAD&helped=yes");
    assert_eq!(session.play_text("S"), Err(Refusal::Replay));
    assert_eq!(session.hint(), Err(Refusal::Replay));
    session.redo().unwrap();
    assert_eq!(session.replay_address(true).to_string(), "numbers=3,1,2,4&moves=SA&helped=yes");
    session.redo().unwrap();
    assert!(session.game().is_solved() && !session.is_won() && session.record(5).is_none());
    assert!(!played(session.again(2, 355), "SA", 6).is_first_try());
    assert_eq!(open("numbers=3,1,2,4&moves=SA").address().helped, None);
}

#[test]
fn only_a_true_solution_is_followed_or_learned() {
    let mut session = open("numbers=3,1,2,4");
    for wrong in [solution("3 1 2 4", "AS", 2), solution("3 1 2 4", "SA", 3)] {
        assert_eq!(session.follow(&wrong), Err(Refusal::NotASolution));
        assert_eq!(session.learn(&wrong), Err(Refusal::NotASolution));
    }
    assert_eq!((session.hint(), session.best()), (Ok(None), None));
    session.learn(&solution("3 1 2 4", "ASAS", 2)).unwrap();
    assert_eq!((session.best(), session.par()), (Some((4, 2)), None));
    session.learn(&solution("3 1 2 4", "SA", 1)).unwrap();
    assert_eq!(session.par(), Some(2));
}

#[test]
fn best_found_never_exceeds_a_win() {
    let start = open(LONG_WORD).game().start().clone();
    let (quick, good) = (solve(&start, 0), solve(&start, 5_000_000));
    assert!(good.moves.len() < quick.moves.len());
    let mut first = open(LONG_WORD);
    first.play(&good.moves).unwrap();
    let won = [first.record(5).unwrap().clone()];
    for resume in [Resume::Any, Resume::Unfinished] {
        let mut reopened = open_with(LONG_WORD, &won, resume);
        reopened.learn(&quick).unwrap();
        assert_eq!(reopened.best(), Some((good.moves.len(), quick.lower_bound)));
    }
}

#[test]
fn a_win_is_final_and_going_on_from_its_review_is_helped() {
    let mut session = open("numbers=3,1,2,4");
    session.play_text("ASAS").unwrap();
    assert_eq!([session.undo(), session.restart()], [Err(Refusal::Won), Err(Refusal::Won)]);
    let branch = played(session.branch(0, 2, 355).unwrap(), "SA", 9);
    assert!(branch.is_won() && branch.marks.helped && branch.id == 2);
}

#[test]
fn first_try_means_that_nothing_was_undone_or_restarted() {
    let outcome = |probe: fn(&mut Session)| {
        let mut session = open("numbers=3,1,2,4");
        probe(&mut session);
        let save = played(session, "SA", 5);
        (save.is_first_try(), save.undone())
    };
    assert_eq!(outcome(|session| _ = session.undo()), (true, Some(0)));
    assert_eq!(
        outcome(|session| _ = (session.play_text("D").is_ok(), session.undo())),
        (false, Some(1))
    );
    assert_eq!(
        outcome(|session| _ = (session.play_text("DAD").is_ok(), session.restart())),
        (false, Some(3))
    );
}

#[test]
fn the_clock_runs_from_the_first_move_through_a_reload_and_a_restart() {
    let mut session = Session::timed(&Link::new(puzzle("3 1 2 4")).unwrap(), 1, 355);
    assert_eq!(session.check_help(), Err(Refusal::HelpOff));
    assert_eq!(session.play_text("SA"), Err(Refusal::OneMoveAtATime));
    session.record(1000);
    let text = played(session, "D", 5000).to_string();

    let saves = [Save::parse(&text, split_letters).unwrap()];
    let mut session = open_with("numbers=3,1,2,4", &saves, Resume::Any);
    session.restart().unwrap();
    session.record(7000);
    session.play_text("S").unwrap();
    session.record(8000);
    session.play_text("A").unwrap();
    assert_eq!(session.record(9500).unwrap().time(), Some(4500));
    assert_eq!(session.record(99_000).unwrap().time(), Some(4500));
    assert_eq!(session.again(2, 355).save().clock, reverse_puzzle::play::Clock::Off);
}

#[test]
fn opening_a_puzzle_finds_the_game_that_the_player_means() {
    let board = "numbers=4,1,2,5,3";
    let long = played(open(board), "ADADADA", 5);
    let short = Save::parse(&played(open(board), "S", 9).to_string(), split_letters).unwrap();
    let both = [long.clone(), short];
    assert_eq!(open_with(board, &both, Resume::Any).game(), long.game());

    let daily = "numbers=4,3,1,2,5&daily=1";
    let moves = reverse_puzzle::Move::write_all(&solve(&puzzle("4 3 1 2 5"), u64::MAX).moves);
    let won = played(open(daily), &moves, 5);
    let other = played(open(daily).again(7, 355), "A", 9);
    let saves = [won, other];
    assert!(open_with(daily, &saves, Resume::Any).is_won());
    assert_eq!(open_with(daily, &saves, Resume::Attempt(7)).save().id, 7);
}

#[test]
fn an_exercise_of_one_move_takes_one_and_records_nothing() {
    let mut session = open("numbers=3,1,2,4&practice=move");
    assert_eq!(session.play_text("SA").unwrap().len(), 1);
    assert_eq!(session.play_text("A"), Err(Refusal::OneMoveExercise));
    assert!(session.record(5).is_none() && session.undo() == Ok(true));
}

fn every_board(size: usize) -> Vec<Board> {
    let mut census = Census::new(size).unwrap();
    let mut boards = Vec::new();
    while census.advance() {
        boards.extend(census.boards());
    }
    boards
}

#[test]
fn walking_moves_only_the_gap_and_an_impasse_is_told_truly() {
    for board in (3..=8).flat_map(every_board) {
        let (size, ring) = (board.size(), Ring::new(&board));
        let solves_by_walking = |steps: isize| {
            let (mut walked, mut row) = (ring.clone(), board.clone());
            for step in ring.walk(steps) {
                walked.play(step);
                row.play(step);
            }
            assert_eq!(walked.slots, ring.slots);
            assert_eq!(walked.gap as isize, steps.rem_euclid(size as isize));
            row.is_solved()
        };
        let can_walk_home = (-(size as isize)..=size as isize).any(solves_by_walking);
        let joins = ring.joins();
        let is_in_order = joins.iter().all(|&join| join != 0 && join == joins[0]);
        let is_reversed = board.tiles().is_sorted_by(|a, b| a > b);
        let expected = match (is_in_order, can_walk_home) {
            (true, false) => Some(Impasse::DeadWay),
            (true, true) if is_reversed => Some(Impasse::Reversed),
            _ => None,
        };
        assert_eq!(ring.impasse(), expected, "{board}");
    }
}
