//! What a result may claim: the cases that once went wrong, and random routes against a model.

use super::{Entrance, Heard, Sitting};
use crate::coach::cue::Deed;
use crate::numbers::gesture::Gesture;
use crate::play::calendar::Day;
use crate::play::{Address, Save, Time, daily};
use crate::record::{Entry, History, Standing, Subject, average_of, read_archive};
use crate::words::{Lexicon, WordList, split_letters};
use crate::{Link, Move, PuzzleKind, Random, solve};
use std::collections::BTreeSet;

const TODAY: Day = 356;

/// A browser's storage and clock. Everything that is stored goes through its text.
struct Browser {
    history: History,
    now: Time,
    today: Day,
    last_id: u64,
}

impl Browser {
    fn new() -> Self {
        Self { history: History::default(), now: 1_000_000, today: TODAY, last_id: 0 }
    }

    fn id(&mut self) -> u64 {
        self.last_id += 10;
        self.last_id
    }

    /// Opens a link, with no word yet from the history or the solver.
    fn begin(&mut self, link: &str, entrance: Entrance) -> Sitting {
        Sitting::open(link, entrance, split_letters, self.id(), self.today).unwrap()
    }

    fn answer(&mut self, sitting: &mut Sitting) {
        sitting.hear(self.history.saves().cloned().collect(), Heard::History);
        self.store(sitting);
    }

    fn check(&mut self, sitting: &mut Sitting) {
        if let Some((link, day)) = sitting.claim() {
            sitting.settle(&link.checked(day));
        }
        self.store(sitting);
    }

    fn enter(&mut self, link: &str, entrance: Entrance) -> Sitting {
        let mut sitting = self.begin(link, entrance);
        self.answer(&mut sitting);
        self.check(&mut sitting);
        sitting
    }

    fn open(&mut self, link: &str) -> Sitting {
        self.enter(link, Entrance::Link)
    }

    fn reopen(&mut self, row: Save) -> Sitting {
        let mut sitting = Sitting::reopen(row, self.id(), self.today);
        self.answer(&mut sitting);
        self.check(&mut sitting);
        sitting
    }

    fn store(&mut self, sitting: &mut Sitting) {
        for save in sitting.record(self.now) {
            self.history.add(Entry::parse(&save.to_string(), split_letters).unwrap());
        }
    }

    fn play(&mut self, sitting: &mut Sitting, step: Move) {
        self.now += 1000;
        sitting.perform(Deed::Move(step)).unwrap();
        self.store(sitting);
    }

    fn win(&mut self, sitting: &mut Sitting) {
        for step in solve(sitting.session.game().position(), u64::MAX).moves {
            self.play(sitting, step);
        }
    }

    fn dither(&mut self, sitting: &mut Sitting, choice: usize) {
        let position = sitting.session.game().position();
        let moves = if position.kind() == PuzzleKind::Word { "swap 1 2, swap 2 3" } else { "AD" };
        self.play(sitting, position.parse_moves(moves).unwrap()[choice % 2]);
    }

    fn hint(&mut self, sitting: &mut Sitting) -> Option<()> {
        if sitting.give_first_letter().ok()?.is_none() {
            if sitting.way().unwrap().is_none() {
                sitting.follow(&solve(sitting.session.game().position(), u64::MAX)).unwrap();
            }
            sitting.give_hint().unwrap();
        }
        self.store(sitting);
        Some(())
    }

    fn discard(&mut self, mut save: Save) {
        save.marks.discarded = true;
        self.history.add(save.into());
    }

    fn subjects(&self) -> Vec<Subject> {
        self.history.games().into_iter().map(|game| game.subject).collect()
    }

    fn race_times(&self) -> Vec<Option<Time>> {
        self.history.races().values().flatten().map(|race| race.time).collect()
    }
}

fn daily_link(kind: PuzzleKind, day: Day) -> String {
    Link::daily(kind, day).unwrap().to_string()
}

fn daily_word_in(language: &str, day: Day) -> Link {
    Link::daily_word(Lexicon::of(WordList::named(language)).unwrap(), day).unwrap()
}

fn had_help(sitting: &Sitting) -> bool {
    sitting.outcome().unwrap().had_help
}

#[test]
fn a_false_daily_is_free_play_once_however_soon_it_is_won() {
    let false_word = daily_link(PuzzleKind::Word, 300).replace("daily=300", "daily=356");
    for link in ["numbers=3,2,1,4&daily=356", &false_word] {
        let mut browser = Browser::new();
        let mut sitting = browser.begin(link, Entrance::Link);
        browser.win(&mut sitting);
        assert!(matches!(browser.subjects()[..], [Subject::Free(..)]));
        browser.check(&mut sitting);
        assert!(matches!(browser.subjects()[..], [Subject::Free(..)]));
        assert!(!sitting.address().contains("daily"));
    }
}

#[test]
fn a_true_daily_that_was_won_unchecked_counts_when_it_is_next_opened() {
    let (mut browser, link) = (Browser::new(), daily_link(PuzzleKind::Word, TODAY));
    let mut sitting = browser.begin(&link, Entrance::Link);
    browser.win(&mut sitting);
    assert!(!sitting.challenge().unwrap().contains("daily"));
    assert!(browser.open(&link).session.is_won());
    assert_eq!(browser.subjects(), [Subject::Daily(PuzzleKind::Word, TODAY)]);
}

#[test]
fn a_days_first_word_counts_in_whichever_language_and_keeps_its_list() {
    let (mut browser, link) = (Browser::new(), daily_word_in("de", TODAY).to_string());
    let mut german = browser.open(&link);
    browser.dither(&mut german, 0);
    let row = browser.history.games()[0].save.cloned().unwrap();
    let mut german = browser.reopen(row);
    browser.win(&mut german);
    assert!(german.challenge().unwrap().starts_with(&link));
    assert!(german.replay_link(true, split_letters).unwrap().starts_with(&link));
    assert!(german.link_starts().iter().all(|start| !start.contains('&')));
    assert!(browser.history.archive().contains(&link));

    let mut english = browser.open(&daily_link(PuzzleKind::Word, TODAY));
    browser.win(&mut english);
    let (wins, today) = (browser.history.wins(), Subject::Daily(PuzzleKind::Word, TODAY));
    assert_eq!(wins.earliest(&today).unwrap().attempt, german.session.save.id);
    assert_eq!((wins.stats(TODAY).wins, wins.stats(TODAY).streak), (1, 1));
}

#[test]
fn tomorrows_daily_is_free_play_today_and_still_counts_tomorrow() {
    for kind in PuzzleKind::ALL {
        let (mut browser, link) = (Browser::new(), daily_link(kind, TODAY + 1));
        let mut early = browser.open(&link);
        browser.win(&mut early);
        assert!(early.is_early() && browser.history.wins().stats(TODAY).streak == 0);
        browser.today += 1;
        let mut on_the_day = browser.open(&link);
        browser.win(&mut on_the_day);
        assert_eq!(browser.history.wins().stats(TODAY + 1).streak, 1);
        assert!(!on_the_day.outcome().unwrap().is_first_try);
    }
}

#[test]
fn discarding_a_game_does_not_undo_its_help() {
    let (mut browser, link) = (Browser::new(), daily_link(PuzzleKind::Word, TODAY));
    let mut revealed = browser.open(&link);
    revealed.reveal().unwrap();
    browser.dither(&mut revealed, 0);
    browser.discard(revealed.session.save.clone());
    let mut second = browser.open(&link);
    browser.win(&mut second);
    assert!(had_help(&second) && browser.history.games()[0].helped);
    assert_eq!(second.stars(), Some(3));
}

#[test]
fn a_diverged_save_keeps_the_help_of_the_other_line() {
    let mut browser = Browser::new();
    let mut one = browser.open("numbers=4,1,2,5,3");
    browser.dither(&mut one, 0);
    let mut other = one.clone();
    browser.dither(&mut other, 1);
    browser.dither(&mut one, 0);
    browser.hint(&mut one);
    let mut reopened = browser.reopen(other.session.save.clone());
    assert_eq!(reopened.session.game(), other.session.game());
    browser.win(&mut reopened);
    assert!(had_help(&reopened) && !reopened.outcome().unwrap().is_first_try);
}

#[test]
fn help_under_another_link_reaches_the_hand_in() {
    let (mut browser, set_work) = (Browser::new(), "numbers=3,1,2,4&help=off");
    let mut first = browser.open(set_work);
    browser.win(&mut first);
    assert!(first.check_review().is_err());
    assert!(first.replay_link(false, split_letters).unwrap().ends_with("helped=no"));
    let mut free = browser.enter("numbers=3,1,2,4", Entrance::Play);
    browser.hint(&mut free).unwrap();
    assert!(!had_help(&browser.open(set_work)));
    let mut second = first.again(browser.id(), TODAY);
    browser.answer(&mut second);
    browser.win(&mut second);
    assert!(second.replay_link(false, split_letters).unwrap().ends_with("helped=yes"));
}

#[test]
fn a_level_can_be_played_again_for_three_stars() {
    let (mut browser, level) = (Browser::new(), "numbers=3,1,2,4&level=n04");
    let mut helped = browser.open(level);
    browser.hint(&mut helped);
    browser.win(&mut helped);
    assert_eq!(browser.history.wins().stars("n04"), 2);
    let mut unaided = browser.enter(level, Entrance::Play);
    browser.win(&mut unaided);
    assert_eq!(browser.history.wins().stars("n04"), 3);
    assert!(unaided.outcome_to_share().unwrap().had_help);
    assert!(!browser.open(&format!("{level}&again")).session.is_won());
}

#[test]
fn a_stale_row_of_the_history_opens_the_won_board() {
    let mut browser = Browser::new();
    let mut game = browser.open("numbers=4,1,2,5,3");
    browser.dither(&mut game, 0);
    let row = game.session.save.clone();
    browser.win(&mut game);
    assert!(browser.reopen(row.clone()).session.is_won());
    let mut hasty = Sitting::reopen(row, browser.id(), TODAY);
    browser.dither(&mut hasty, 0);
    browser.answer(&mut hasty);
    assert_eq!(hasty.session.game(), game.session.game());
}

#[test]
fn a_race_is_timed_from_the_sight_of_its_board() {
    let mut browser = Browser::new();
    let mut race = browser.enter("numbers=2,3,4,5,1", Entrance::Race);
    browser.now += 2500;
    race.perform(Deed::Gesture(Gesture::Home)).unwrap();
    browser.store(&mut race);
    browser.now += 9000;
    browser.store(&mut race);
    assert_eq!(browser.race_times(), [Some(2500)]);
    let mut struck = race.session.save.clone();
    struck.notes.struck = true;
    browser.history.add(struck.into());
    browser.store(&mut race);
    assert_eq!((browser.race_times(), browser.subjects().len()), (vec![], 1));
}

#[test]
fn a_race_goes_on_through_a_reload_unless_the_clock_ran_backwards() {
    for (later, times) in [(1_060_000, vec![Some(61_000)]), (900_000, vec![])] {
        let mut browser = Browser::new();
        let race = browser.enter("numbers=3,2,1,4", Entrance::Race);
        browser.now = later;
        let mut reloaded = browser.enter(&race.address(), Entrance::Reload(race.session.save.id));
        browser.win(&mut reloaded);
        assert_eq!(browser.race_times(), times);
    }
}

#[test]
fn a_race_that_is_left_is_the_worst_time_and_its_board_an_ordinary_game() {
    let (mut browser, board) = (Browser::new(), "numbers=4,1,2,5,3");
    let mut left = browser.enter(board, Entrance::Race);
    browser.dither(&mut left, 0);
    let id = left.session.save.id;
    let ways_back = [Entrance::Link, Entrance::Play, Entrance::Return(id)];
    let mut reopened = ways_back.map(|entrance| browser.enter(&left.address(), entrance)).to_vec();
    left.leave();
    browser.store(&mut left);
    reopened.push(browser.enter(board, Entrance::Reload(id)));
    reopened.push(browser.reopen(left.session.save.clone()));
    assert!(reopened.iter().all(|game| !game.is_race() && game.session.check_help().is_ok()));

    for pause in [1000, 2000, 3000, 4000] {
        let mut race = browser.enter("numbers=1,5,4,3,2", Entrance::Race);
        browser.now += pause;
        browser.win(&mut race);
    }
    assert_eq!(average_of(&browser.history.races()[&5], 5), Some(Some(4000)));
    browser.now += 1;
    (0..2).for_each(|_| _ = browser.enter(board, Entrance::Race));
    assert_eq!(average_of(&browser.history.races()[&5], 5), Some(None));
}

#[test]
fn one_undo_takes_back_a_gesture_and_the_ring_never_flips() {
    let mut browser = Browser::new();
    let mut game = browser.open("numbers=4,5,2,7,3,6,1");
    let start = game.ring();
    let moves = game.perform(Deed::Gesture(Gesture::Carry { tile: 7, places: 2 })).unwrap();
    browser.store(&mut game);
    assert_eq!(browser.open(&game.address()).ring(), game.ring());
    assert_eq!((game.undo().unwrap().len(), game.ring()), (moves.len(), start));
    assert_eq!(game.redo().unwrap(), moves);
}

#[test]
fn a_lost_player_is_offered_a_way_out_once() {
    let mut browser = Browser::new();
    let mut game = browser.open(&daily_link(PuzzleKind::Numbers, TODAY));
    let mut offers = Vec::new();
    for moves in 1..=70 {
        browser.dither(&mut game, 0);
        offers.extend(game.take_offer(false).map(|offer| (moves, offer.ring, offer.easier)));
    }
    assert_eq!(offers, [(6, true, Some(351))]);
    assert!(!daily::is_hard(351) && browser.open(&game.address()).take_offer(false).is_none());
}

#[test]
fn a_hidden_words_first_hint_is_its_first_letter() {
    let mut game = Browser::new().open("hidden=omliinl:1-2-6-4-5-3-5");
    assert_eq!(game.give_first_letter(), Ok(Some("m".into())));
    assert_eq!(game.give_first_letter(), Ok(None));
}

#[test]
fn a_friends_count_is_shown_unless_it_is_impossible() {
    let beat =
        |count| Browser::new().open(&format!("numbers=3,1,2,4&beat={count}")).count_to_beat();
    assert_eq!(["2", "23).", "1", "x", ""].map(beat), [Some(2), Some(23), None, None, None]);
    assert_eq!(Address::link_in("?numbers=3,1,2,4", "#_=_"), "?numbers=3,1,2,4");
    assert_eq!([Address::link_in("", "#lang=es"), Address::link_in("", "#oops")], ["", "#oops"]);
}

/// What really happened, kept apart from all that the game stores.
#[derive(Default)]
struct Truth {
    helped: BTreeSet<String>,
    /// Each won attempt, with whether its puzzle had had help by then.
    wins: Vec<(u64, bool)>,
}

impl Truth {
    fn note(&mut self, sitting: &Sitting, gave_help: bool) {
        let (puzzle, save) = (sitting.session.game().start().to_string(), &sitting.session.save);
        if sitting.session.is_won() && self.wins.iter().all(|win| win.0 != save.id) {
            self.wins.push((save.id, self.helped.contains(&puzzle)));
        }
        self.helped.extend(gave_help.then_some(puzzle));
    }
}

fn links_to_few_puzzles() -> Vec<String> {
    let mut links = vec!["numbers=3,1,2,4&level=n04".into(), "numbers=3,1,2,4&daily=351".into()];
    let spanish = daily_word_in("es", 351);
    links.extend(["", "&words=fr"].map(|list| spanish.to_string().replace("&words=es", list)));
    let days = PuzzleKind::ALL.into_iter().flat_map(|kind| [(kind, 351), (kind, 358)]);
    for daily in days.map(|(kind, day)| Link::daily(kind, day).unwrap()).chain([spanish]) {
        let free = Link { source: crate::Source::Free, hidden: false, ..daily.clone() };
        let replay = Link { moves: solve(&free.puzzle, u64::MAX).moves, ..free.clone() };
        let misdated = daily.to_string().replace("daily=35", "daily=34");
        let exercise = format!("{free}&practice=moment");
        links.extend([format!("{free}&help=off"), misdated, exercise]);
        links.extend([daily, free, replay].map(|link| link.to_string()));
    }
    links
}

fn take_a_step(browser: &mut Browser, sitting: &mut Sitting, random: &mut Random) -> bool {
    let can_move = sitting.session.check_move().is_ok();
    let gave_help = match random.below(9) {
        0 => browser.hint(sitting).is_some(),
        1 => sitting.reveal().is_ok(),
        2 => sitting.review().is_ok(),
        3 => sitting.redo().is_ok() && !sitting.address.link.moves.is_empty(),
        step => {
            match step {
                4 => browser.check(sitting),
                5 => _ = sitting.undo(),
                6 | 7 if can_move => browser.dither(sitting, step),
                _ if can_move => browser.win(sitting),
                _ => {}
            }
            false
        }
    };
    browser.store(sitting);
    gave_help
}

#[test]
fn every_claim_is_true_on_random_routes() {
    let (links, mut claims) = (links_to_few_puzzles(), BTreeSet::new());
    for seed in 0..150 {
        let (random, mut truth) = (&mut Random::new(seed), Truth::default());
        let (mut browser, mut backup) = (Browser::new(), History::default().archive());
        let mut sitting = browser.open(&links[0]);
        for _ in 0..25 {
            let rows: Vec<Save> =
                browser.history.games().iter().flat_map(|it| it.save).cloned().collect();
            let row = rows.get(random.below(rows.len() + 1)).cloned();
            let link = &links[random.below(links.len())];
            sitting = match (random.below(8), row) {
                (0, Some(row)) => browser.reopen(row),
                (1, _) => sitting.again(browser.id(), TODAY),
                (2, _) => {
                    browser.begin(&sitting.address(), Entrance::Reload(sitting.session.save.id))
                }
                (3, Some(row)) if !row.is_won() => {
                    browser.discard(row);
                    browser.begin(link, Entrance::Link)
                }
                (4, _) => {
                    let older = std::mem::replace(&mut backup, browser.history.archive());
                    let entries = read_archive(&older, split_letters).unwrap();
                    entries.into_iter().for_each(|entry| _ = browser.history.add(entry));
                    browser.begin(link, Entrance::Play)
                }
                _ => browser.begin(link, Entrance::Link),
            };
            // The history may answer at any time, even after the win, but it does answer.
            let (answers_at, steps) = (random.below(3), 2 + random.below(4));
            let stored: Vec<Save> = browser.history.saves().cloned().collect();
            for step in 0..=steps {
                if step == answers_at {
                    sitting.hear(stored.clone(), Heard::History);
                }
                let gave_help = take_a_step(&mut browser, &mut sitting, random);
                truth.note(&sitting, gave_help);
            }
            if let Some(outcome) = sitting.outcome().filter(|_| sitting.exercise().is_none()) {
                let helped = truth.wins.contains(&(sitting.session.save.id, true));
                assert_eq!(outcome.had_help, helped, "seed {seed}: {}", sitting.session.save);
            }
        }

        let games = browser.history.games();
        let won: Vec<_> = games.iter().filter(|game| game.standing == Standing::Won).collect();
        let attempts: BTreeSet<u64> = won.iter().map(|game| game.save.unwrap().id).collect();
        assert_eq!(attempts.len(), won.len(), "seed {seed}: an attempt was won twice");
        for game in won {
            let save = game.save.unwrap();
            let helped = truth.wins.contains(&(save.id, true));
            assert_eq!(save.had_help(), helped, "seed {seed}: {save}");
            assert!(
                !(helped && game.is_first_try()) && game.par.is_none_or(|par| par <= game.moves)
            );
            if let Subject::Daily(kind, day) = game.subject {
                let list = save.link.puzzle.word_list().map(|list| list.name);
                let real = list.map(|language| daily_word_in(language, day).puzzle);
                assert_eq!(real.or(daily::puzzle(kind, day).ok()).unwrap(), save.link.puzzle);
                assert!(day <= TODAY && game.helped == helped, "seed {seed}: {save}");
                claims.insert((kind, list, helped));
            }
        }
    }
    assert_eq!(claims.len(), 6, "the routes won three dailies, with help and without");
}
