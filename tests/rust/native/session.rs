//! The rules of a session.

use super::{puzzle, refusal, session};
use crate::numbers::{Board, Census, Ring};
use crate::play::attempt::Attempt;
use crate::play::session::{OpenMode, SaveSource, Session};
use crate::{Move, Solution, solve};

const LONG_WORD: &str = "word=qkxdmtagvirbnwejpuhscolf:abcdefghijklmnopqrstuvwx";
const HELP_OFF: &str = "refusal-help-off";

fn open_with(link: &str, saves: &[Attempt], mode: OpenMode) -> Session {
    let mut session =
        session(link, mode, saves.iter().map(|save| save.id + 1).max().unwrap_or(1), 355);
    session.merge_saves(saves.to_vec(), SaveSource::History);
    session
}

fn open(link: &str) -> Session {
    open_with(link, &[], OpenMode::Continue)
}

fn stored(mut session: Session, now: u64) -> Attempt {
    session.saves_to_store(now)[0].clone()
}

fn played(mut session: Session, moves: &str, now: u64) -> Attempt {
    session.play_text(moves).unwrap();
    stored(session, now)
}

fn solution(start: &str, moves: &str, lower_bound: usize) -> Solution<Move> {
    Solution { moves: puzzle(start).parse_moves(moves).unwrap(), lower_bound }
}

#[test]
fn help_off_refuses_every_kind_of_help() {
    let mut session = open("hidden=omliinl:1-2-6-4-5-3-5&help=off");
    let best = solve(session.game().start(), u64::MAX);
    session.add_solution(best.clone()).unwrap();
    assert_eq!(refusal(session.follow(best.clone())), HELP_OFF);
    assert_eq!(refusal(session.hint_path()), HELP_OFF);
    assert_eq!(refusal(session.give_hint()), HELP_OFF);
    assert_eq!(refusal(session.give_first_letter()), HELP_OFF);
    assert_eq!(refusal(session.reveal()), HELP_OFF);
    session.play(&best.moves).unwrap();
    assert_eq!(refusal(session.review()), HELP_OFF);
    assert_eq!(refusal(session.play_on_from(0, 2, 355)), HELP_OFF);
    assert!(session.attempt().is_first_try());
}

#[test]
fn a_replay_is_no_way_round_a_ban_on_help() {
    let replay = "numbers=3,1,2,4&moves=SA";
    let under_way = played(open("numbers=3,1,2,4&help=off"), "D", 5);
    let tried = open_with(replay, &[under_way], OpenMode::Continue).again(9, 355);
    assert_eq!(refusal(tried.check_help()), HELP_OFF);
    assert_eq!(open(replay).again(9, 355).check_help(), Ok(()));
}

#[test]
fn help_stays_off_for_the_attempt_and_for_play_again() {
    let level = "numbers=3,1,2,4&level=n04";
    let untouched = [stored(open(&format!("{level}&help=off")), 5)];
    for mode in [OpenMode::Continue, OpenMode::Unfinished] {
        let reopened = open_with(level, &untouched, mode);
        assert_eq!(refusal(reopened.check_help()), HELP_OFF);
        assert_eq!(refusal(reopened.again(9, 355).check_help()), HELP_OFF);
    }
    let won_with_help_on = [played(open(level), "SA", 5)];
    assert!(
        !open_with(&format!("{level}&help=off"), &won_with_help_on, OpenMode::Continue).is_won()
    );
}

#[test]
fn a_replay_cannot_be_played_won_or_recorded() {
    let mut session = open("numbers=3,1,2,4&moves=SAD&helped=yes");
    assert_eq!(refusal(session.play_text("S")), "refusal-replay");
    assert_eq!(refusal(session.hint_path()), "refusal-replay");
    session.redo().unwrap();
    assert_eq!(
        session.replay_link(true).unwrap().to_string(),
        "numbers=3,1,2,4&moves=SA&helped=yes"
    );
    session.redo().unwrap();
    assert!(session.game().is_solved() && !session.is_won());
    assert!(session.saves_to_store(5).iter().all(|note| !note.is_begun() && note.flags.discarded));
    assert!(!played(session.again(7, 355), "SA", 6).is_first_try());
    assert_eq!(open("numbers=3,1,2,4&moves=SA").address().helped, None);
}

#[test]
fn only_a_true_solution_is_followed_or_learned() {
    let word = "sucim:music";
    let (mut session, best) = (open(&format!("word={word}")), "swap 1 5, swap 3 5");
    for wrong in [solution(word, "swap 1 5, swap 2 5", 2), solution(word, best, 3)] {
        assert!(session.follow(wrong.clone()).is_err() && session.add_solution(wrong).is_err());
    }
    assert_eq!((session.hint_path(), session.par_bounds()), (Ok(None), None));
    session.add_solution(solution(word, &format!("swap 1 2, swap 1 2, {best}"), 2)).unwrap();
    assert_eq!((session.par_bounds(), session.par()), (Some((4, 2)), None));
    session.add_solution(solution(word, best, 1)).unwrap();
    assert_eq!(session.par(), Some(2));
}

#[test]
fn best_found_never_exceeds_a_win() {
    let start = open(LONG_WORD).game().start().clone();
    let (quick, good) = (solve(&start, 0), solve(&start, 5_000_000));
    assert!(good.moves.len() < quick.moves.len());
    let won = [played(open(LONG_WORD), &Move::write_all(&good.moves), 5)];
    for mode in [OpenMode::Continue, OpenMode::Unfinished] {
        let mut reopened = open_with(LONG_WORD, &won, mode);
        reopened.add_solution(quick.clone()).unwrap();
        assert_eq!(reopened.par_bounds(), Some((good.moves.len(), quick.lower_bound)));
    }
}

#[test]
fn a_win_is_final_and_going_on_from_its_review_is_helped() {
    let mut session = open("numbers=3,1,2,4");
    session.play_text("ASAS").unwrap();
    assert_eq!([refusal(session.undo()), refusal(session.restart())], ["refusal-won"; 2]);
    let branch = played(session.play_on_from(0, 2, 355).unwrap(), "SA", 9);
    assert!(branch.is_won() && branch.flags.helped && branch.id == 2);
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
    assert_eq!(outcome(|session| _ = (session.play_text("D"), session.undo())), (false, Some(1)));
    assert_eq!(
        outcome(|session| _ = (session.play_text("DAD"), session.restart())),
        (false, Some(3))
    );
}

#[test]
fn opening_a_puzzle_finds_the_game_that_the_player_means() {
    let board = "numbers=4,1,2,5,3";
    let (long, short) = (played(open(board), "ADADADA", 5), played(open(board), "S", 9));
    assert_eq!(open_with(board, &[long.clone(), short], OpenMode::Continue).game(), long.game());

    let daily = "numbers=4,3,1,2,5&daily=1";
    let won =
        played(open(daily), &Move::write_all(&solve(&puzzle("4 3 1 2 5"), u64::MAX).moves), 5);
    let saves = [won, played(open(daily).again(7, 355), "A", 9)];
    assert!(open_with(daily, &saves, OpenMode::Continue).is_won());
    assert_eq!(open_with(daily, &saves, OpenMode::Bookmark("7".into())).attempt().id, 7);
}

#[test]
fn a_bookmark_returns_to_the_same_one_of_two_diverged_saves() {
    let board = "numbers=4,1,2,5,3";
    let (here, there) = (played(open(board), "ADADADA", 5), played(open(board), "ADS", 900));
    for (own, other) in [(&here, &there), (&there, &here)] {
        let mut session = open_with(board, std::slice::from_ref(own), OpenMode::Continue);
        session.merge_saves(vec![own.clone(), other.clone()], SaveSource::Import);
        let bookmark = session.attempt().bookmark();
        session.restart().unwrap();
        let on_screen = played(session, "D", 10);
        let saves = [other.clone(), on_screen.clone()];
        assert_eq!(*open_with(board, &saves, OpenMode::Bookmark(bookmark)).attempt(), on_screen);
    }
}

#[test]
fn help_on_the_row_that_a_game_without_help_has_reached_counts_for_it() {
    let (set_work, reached) = ("numbers=3,1,2,4&help=off", "numbers=3,2,1,4");
    let under_way = played(open(set_work), "S", 50);
    for (helped_at, counts) in [(40, false), (60, true)] {
        let mut free = open_with(reached, std::slice::from_ref(&under_way), OpenMode::Unfinished);
        free.give_hint().unwrap();
        let help = stored(free, helped_at);

        let reopened = open_with(set_work, &[under_way.clone(), help.clone()], OpenMode::Continue);
        assert_eq!(reopened.save_prefixes(), ["numbers=3,1,2,4", reached]);
        let mut other_tab =
            open_with(set_work, std::slice::from_ref(&under_way), OpenMode::Continue);
        other_tab.merge_saves(vec![help], SaveSource::OtherTab);
        for session in [reopened, other_tab] {
            assert_eq!(played(session, "A", 70).had_help(), counts);
        }
    }
}

#[test]
fn a_stored_race_keeps_its_time_and_one_that_was_left_becomes_an_ordinary_game() {
    let race = |moves| {
        let mut race = played(open("numbers=3,1,2,4&help=off"), moves, 9500);
        race.clock = crate::play::attempt::Clock::Started(5000);
        Attempt::parse(&race.to_string()).unwrap()
    };
    let reopen = |save: Attempt, mode| open_with("numbers=3,1,2,4", &[save], mode);
    let mut won = reopen(race("SA"), OpenMode::Save(race("SA").into()));
    assert_eq!(won.saves_to_store(99_000)[0].time(), Some(4500));
    assert!(won.check_review().is_ok() && won.again(9, 355).check_help().is_ok());
    assert!(!reopen(race("SA"), OpenMode::Continue).is_won());

    let bookmark = OpenMode::Bookmark(race("S").bookmark());
    for (mode, moves) in
        [(OpenMode::Continue, 0), (bookmark, 0), (OpenMode::Save(race("S").into()), 1)]
    {
        let game = reopen(race("S"), mode);
        assert!(!game.attempt().is_race() && game.check_help().is_ok());
        assert_eq!(game.game().played().len(), moves);
    }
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
fn walking_moves_only_the_gap_and_the_way_home_is_told_truly() {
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
        assert_eq!(ring.runs_clockwise().is_some(), is_in_order, "{board}");
        assert_eq!(ring.way_home().is_some(), can_walk_home, "{board}");
    }
}
