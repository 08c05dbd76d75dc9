//! What a result may claim: the cases that once went wrong, and random routes against a model.

use super::read_backup;
use crate::history::games::Status;
use crate::history::win::Subject;
use crate::history::{Entry, History};
use crate::numbers::gesture::Gesture;
use crate::play::attempt::Attempt;
use crate::play::calendar::Day;
use crate::play::link::Link;
use crate::play::session::{OpenMode, SaveSource, Session};
use crate::play::{Time, daily, stars};
use crate::words::{Lexicon, WordList};
use crate::{Move, PuzzleKind, Random, solve};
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
    fn begin(&mut self, link: &str, mode: OpenMode) -> Session {
        super::session(link, mode, self.id(), self.today)
    }

    fn answer(&mut self, session: &mut Session) {
        session.merge_saves(self.history.saves().cloned().collect(), SaveSource::History);
        self.store(session);
    }

    fn check(&mut self, session: &mut Session) {
        if let Some((link, day)) = session.link_to_verify() {
            session.mark_verified(&link.verified(day));
        }
        self.store(session);
    }

    fn enter(&mut self, link: &str, mode: OpenMode) -> Session {
        let mut session = self.begin(link, mode);
        self.answer(&mut session);
        self.check(&mut session);
        session
    }

    fn open(&mut self, link: &str) -> Session {
        self.enter(link, OpenMode::Continue)
    }

    fn reopen(&mut self, row: Attempt) -> Session {
        let mut session = self.begin(&row.link.to_string(), OpenMode::Save(row.into()));
        self.answer(&mut session);
        self.check(&mut session);
        session
    }

    fn store(&mut self, session: &mut Session) {
        for save in session.saves_to_store(self.now) {
            self.history.add(Entry::parse(&save.to_string()).unwrap());
        }
    }

    fn play(&mut self, session: &mut Session, step: Move) {
        self.now += 1000;
        session.play(&[step]).unwrap();
        self.store(session);
    }

    fn win(&mut self, session: &mut Session) {
        for step in solve(session.game().position(), u64::MAX).moves {
            self.play(session, step);
        }
    }

    fn dither(&mut self, session: &mut Session, choice: usize) {
        let position = session.game().position();
        let moves = if position.kind() == PuzzleKind::Word { "swap 1 2, swap 2 3" } else { "AD" };
        self.play(session, position.parse_moves(moves).unwrap()[choice % 2]);
    }

    fn hint(&mut self, session: &mut Session) -> Option<()> {
        if session.give_first_letter().ok()?.is_none() {
            if session.hint_path().unwrap().is_none() {
                session.follow(solve(session.game().position(), u64::MAX)).unwrap();
            }
            session.give_hint().unwrap();
        }
        self.store(session);
        Some(())
    }

    fn discard(&mut self, mut save: Attempt) {
        save.flags.discarded = true;
        self.history.add(save.into());
    }

    fn subjects(&self) -> Vec<Subject> {
        self.history.games().into_iter().map(|game| game.subject).collect()
    }
}

fn daily_link(kind: PuzzleKind, day: Day) -> String {
    crate::tests::daily(kind, day).unwrap().to_string()
}

fn daily_word_in(language: &str, day: Day) -> Link {
    Link::daily_word(Lexicon::of(WordList::named(language)).unwrap(), day).unwrap()
}

fn had_help(session: &Session) -> bool {
    session.outcome().unwrap().had_help
}

#[test]
fn a_false_daily_is_free_play_once_however_soon_it_is_won() {
    let false_word = daily_link(PuzzleKind::Word, 300).replace("daily=300", "daily=356");
    for link in ["numbers=3,2,1,4&daily=356", &false_word] {
        let mut browser = Browser::new();
        let mut session = browser.begin(link, OpenMode::Continue);
        browser.win(&mut session);
        assert!(matches!(browser.subjects()[..], [Subject::Free(..)]));
        browser.check(&mut session);
        assert!(matches!(browser.subjects()[..], [Subject::Free(..)]));
        assert!(!session.address().to_string().contains("daily"));
    }
}

#[test]
fn a_true_daily_that_was_won_unchecked_counts_when_it_is_next_opened() {
    let (mut browser, link) = (Browser::new(), daily_link(PuzzleKind::Word, TODAY));
    let mut session = browser.begin(&link, OpenMode::Continue);
    browser.win(&mut session);
    assert!(!session.challenge().unwrap().to_string().contains("daily"));
    assert!(browser.open(&link).is_won());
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
    assert!(german.challenge().unwrap().to_string().starts_with(&link));
    assert!(german.replay_link(true).unwrap().to_string().starts_with(&link));
    assert!(german.save_prefixes().iter().all(|start| !start.contains('&')));
    assert!(browser.history.backup().contains(&link));

    let mut english = browser.open(&daily_link(PuzzleKind::Word, TODAY));
    browser.win(&mut english);
    let (wins, today) = (browser.history.wins(), Subject::Daily(PuzzleKind::Word, TODAY));
    assert_eq!(
        wins.iter().filter(|win| win.subject == today).min().unwrap().attempt,
        german.attempt().id
    );
    assert_eq!(
        (wins.totals()[&crate::history::stats::Group::All].wins, wins.streaks(TODAY).current),
        (2, 1)
    );
}

#[test]
fn tomorrows_daily_is_free_play_today_and_still_counts_tomorrow() {
    for kind in PuzzleKind::ALL {
        let (mut browser, link) = (Browser::new(), daily_link(kind, TODAY + 1));
        let mut early = browser.open(&link);
        browser.win(&mut early);
        assert!(early.is_early() && browser.history.wins().streaks(TODAY).current == 0);
        browser.today += 1;
        let mut on_the_day = browser.open(&link);
        browser.win(&mut on_the_day);
        assert_eq!(browser.history.wins().streaks(TODAY + 1).current, 1);
        assert!(!on_the_day.attempt().is_first_try());
    }
}

#[test]
fn discarding_a_game_does_not_undo_its_help() {
    let (mut browser, link) = (Browser::new(), daily_link(PuzzleKind::Word, TODAY));
    let mut revealed = browser.open(&link);
    revealed.reveal().unwrap();
    browser.dither(&mut revealed, 0);
    browser.discard(revealed.attempt().clone());
    let mut second = browser.open(&link);
    browser.win(&mut second);
    assert!(had_help(&second) && browser.history.games()[0].helped);
    assert_eq!(second.outcome().unwrap().stars(), Some(2));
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
    let mut reopened = browser.reopen(other.attempt().clone());
    assert_eq!(reopened.game(), other.game());
    browser.win(&mut reopened);
    assert!(had_help(&reopened) && !reopened.attempt().is_first_try());
}

#[test]
fn help_under_another_link_reaches_the_hand_in() {
    let (mut browser, set_work) = (Browser::new(), "numbers=3,1,2,4&help=off");
    let mut first = browser.open(set_work);
    browser.win(&mut first);
    assert!(first.check_review().is_err());
    assert!(first.replay_link(false).unwrap().to_string().ends_with("helped=no"));
    let mut free = browser.enter("numbers=3,1,2,4", OpenMode::Unfinished);
    browser.hint(&mut free).unwrap();
    assert!(!had_help(&browser.open(set_work)));
    let mut second = first.again(browser.id(), TODAY);
    browser.answer(&mut second);
    browser.win(&mut second);
    assert!(second.replay_link(false).unwrap().to_string().ends_with("helped=yes"));
}

#[test]
fn a_level_can_be_played_again_for_three_stars() {
    let (mut browser, level) = (Browser::new(), "numbers=3,1,2,4&level=n04");
    let mut helped = browser.open(level);
    browser.hint(&mut helped);
    browser.win(&mut helped);
    assert_eq!(browser.history.wins().stars("n04"), 2);
    let mut unaided = browser.enter(level, OpenMode::Unfinished);
    browser.win(&mut unaided);
    assert_eq!(browser.history.wins().stars("n04"), 3);
    assert!(!unaided.attempt().is_first_try());
    assert!(!browser.open(&format!("{level}&again")).is_won());
}

#[test]
fn a_stale_row_of_the_history_opens_the_won_board() {
    let mut browser = Browser::new();
    let mut game = browser.open("numbers=4,1,2,5,3");
    browser.dither(&mut game, 0);
    let row = game.attempt().clone();
    browser.win(&mut game);
    assert!(browser.reopen(row.clone()).is_won());
    let mut hasty = browser.begin(&row.link.to_string(), OpenMode::Save(row.into()));
    browser.dither(&mut hasty, 0);
    browser.answer(&mut hasty);
    assert_eq!(hasty.game(), game.game());
}

#[test]
fn one_undo_takes_back_a_gesture_and_the_ring_never_flips() {
    let mut browser = Browser::new();
    let mut game = browser.open("numbers=4,5,2,7,3,6,1");
    let start = game.ring();
    let moves = game.play_gesture(Gesture::Carry { tile: 7, places: 2 }).unwrap();
    browser.store(&mut game);
    assert_eq!(browser.open(&game.address().to_string()).ring(), game.ring());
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
    assert!(
        !daily::is_hard(351)
            && browser.open(&game.address().to_string()).take_offer(false).is_none()
    );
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
}

/// What really happened, kept apart from all that the game stores.
#[derive(Default)]
struct Truth {
    helped: BTreeSet<String>,
    helped_attempts: BTreeSet<u64>,
    /// Each won attempt, with whether its puzzle had had help by then.
    wins: Vec<(u64, bool)>,
}

impl Truth {
    fn counts_as_helped(&self, won: &Attempt) -> bool {
        match won.subject() {
            Subject::Level(_) if won.link.help => self.helped_attempts.contains(&won.id),
            _ => self.wins.contains(&(won.id, true)),
        }
    }

    fn note(&mut self, session: &Session, gave_help: bool) {
        let (puzzle, save) = (session.game().start().to_string(), session.attempt());
        if session.is_won() && self.wins.iter().all(|win| win.0 != save.id) {
            self.wins.push((save.id, self.helped.contains(&puzzle)));
        }
        self.helped_attempts.extend((gave_help && !session.is_won()).then_some(save.id));
        self.helped.extend(gave_help.then_some(puzzle));
    }
}

fn links_to_few_puzzles() -> Vec<String> {
    let mut links = vec!["numbers=3,1,2,4&level=n04".into(), "numbers=3,1,2,4&daily=351".into()];
    let spanish = daily_word_in("es", 351);
    links.extend(["", "&words=fr"].map(|list| spanish.to_string().replace("&words=es", list)));
    let days = PuzzleKind::ALL.into_iter().flat_map(|kind| [(kind, 351), (kind, 358)]);
    for daily in days.map(|(kind, day)| crate::tests::daily(kind, day).unwrap()).chain([spanish]) {
        let free = Link { source: crate::play::link::Source::Free, hidden: false, ..daily.clone() };
        let replay = Link { moves: solve(&free.puzzle, u64::MAX).moves, ..free.clone() };
        let misdated = daily.to_string().replace("daily=35", "daily=34");
        links.extend([format!("{free}&help=off"), misdated]);
        links.extend([daily, free, replay].map(|link| link.to_string()));
    }
    links
}

fn take_a_step(browser: &mut Browser, session: &mut Session, random: &mut Random) -> bool {
    let can_move = session.check_move().is_ok();
    let gave_help = match random.below(9) {
        0 => browser.hint(session).is_some(),
        1 => session.reveal().is_ok(),
        2 => session.review().is_ok(),
        3 => session.redo().is_ok() && session.is_replay(),
        step => {
            match step {
                4 => browser.check(session),
                5 => _ = session.undo(),
                6 | 7 if can_move => browser.dither(session, step),
                _ if can_move => browser.win(session),
                _ => {}
            }
            false
        }
    };
    browser.store(session);
    gave_help
}

#[test]
fn every_claim_is_true_on_random_routes() {
    let (links, mut claims) = (links_to_few_puzzles(), BTreeSet::new());
    for seed in 0..150 {
        let (random, mut truth) = (&mut Random::new(seed), Truth::default());
        let (mut browser, mut backup) = (Browser::new(), History::default().backup());
        let mut session = browser.open(&links[0]);
        for _ in 0..25 {
            let rows: Vec<Attempt> =
                browser.history.games().iter().flat_map(|it| it.save).cloned().collect();
            let row = rows.get(random.below(rows.len() + 1)).cloned();
            let link = &links[random.below(links.len())];
            session = match (random.below(8), row) {
                (0, Some(row)) => browser.reopen(row),
                (1, _) => session.again(browser.id(), TODAY),
                (2, _) => browser.begin(
                    &session.address().to_string(),
                    OpenMode::Bookmark(session.attempt().bookmark()),
                ),
                (3, Some(row)) if !row.is_won() => {
                    browser.discard(row);
                    browser.begin(link, OpenMode::Continue)
                }
                (4, _) => {
                    let older = std::mem::replace(&mut backup, browser.history.backup());
                    let entries = read_backup(&older).unwrap();
                    entries.into_iter().for_each(|entry| _ = browser.history.add(entry));
                    browser.begin(link, OpenMode::Unfinished)
                }
                _ => browser.begin(link, OpenMode::Continue),
            };
            // The history may answer at any time, even after the win, but it does answer.
            let (answers_at, steps) = (random.below(3), 2 + random.below(4));
            let stored: Vec<Attempt> = browser.history.saves().cloned().collect();
            for step in 0..=steps {
                if step == answers_at {
                    session.merge_saves(stored.clone(), SaveSource::History);
                }
                let gave_help = take_a_step(&mut browser, &mut session, random);
                truth.note(&session, gave_help);
            }
            if let Some(outcome) = session.outcome() {
                assert_eq!(
                    outcome.had_help,
                    truth.counts_as_helped(session.attempt()),
                    "seed {seed}"
                );
                // The stars on screen are those that a teacher's marks would give the replay.
                let replay = session.replay_link(true).unwrap();
                let marked =
                    |par| stars(replay.moves.len(), Some(par), replay.helped == Some(true));
                assert_eq!(outcome.stars(), outcome.par.map(marked), "seed {seed}");
            }
        }

        let begun: Vec<_> = browser.history.saves().filter(|save| save.is_begun()).collect();
        let fork = begun.windows(2).find(|pair| pair[0].id == pair[1].id);
        assert!(
            fork.is_none(),
            "seed {seed}: one tab forked {}\n{}",
            fork.unwrap()[0],
            fork.unwrap()[1]
        );
        let games = browser.history.games();
        let won: Vec<_> = games.iter().filter(|game| game.status == Status::Won).collect();
        let attempts: BTreeSet<u64> = won.iter().map(|game| game.save.unwrap().id).collect();
        assert_eq!(attempts.len(), won.len(), "seed {seed}: an attempt was won twice");
        for game in won {
            let save = game.save.unwrap();
            let helped = truth.wins.contains(&(save.id, true));
            assert_eq!(save.had_help(), truth.counts_as_helped(save), "seed {seed}: {save}");
            assert!(
                !(helped && game.is_first_try()) && game.par.is_none_or(|par| par <= game.moves)
            );
            if let Subject::Daily(kind, day) = game.subject {
                let list = save.link.puzzle.word_list().map(|list| list.name);
                let real = list.map(|language| daily_word_in(language, day).puzzle);
                assert_eq!(
                    real.or(crate::tests::daily(kind, day).map(|link| link.puzzle).ok()).unwrap(),
                    save.link.puzzle
                );
                assert!(day <= TODAY && game.helped == helped, "seed {seed}: {save}");
                claims.insert((kind, list, helped));
            }
        }
    }
    assert_eq!(claims.len(), 6, "the routes won three dailies, with help and without");
}
