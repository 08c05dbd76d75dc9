use super::*;

implements!(Practice: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Practice) = |it| match it {
    Practice::Carry => (),
    Practice::Direction => (),
    Practice::Move => (),
    Practice::Moment => (),
};

implements!(Address: Clone, Debug, PartialEq, Eq, From<Link>, Display);
const _: fn(Link, Option<bool>, Option<Practice>) -> Address =
    |link, helped, practice| Address { link, helped, practice };
const _: fn(Practice) -> &'static str = Practice::name;
const _: fn(Practice) -> bool = Practice::is_one_move;
const _: fn(&str, Splitter) -> Result<Address> = Address::parse;
const _: fn(&str) -> bool = Address::is_embedded;
const _: fn(u16, u8, u8) -> Option<Day> = calendar::day_number;
const _: fn(Day) -> Option<(u16, u8, u8)> = calendar::date;
const _: fn(Day) -> usize = calendar::weekday;
const _: fn(PuzzleKind, Day) -> usize = daily::par;
const _: fn(PuzzleKind, Day) -> Result<Puzzle> = daily::puzzle;

implements!(Game: Clone, Debug, PartialEq, Eq);

implements!(Undone: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Undone) = |it| match it {
    Undone::Move(it) => is::<Move>(it),
    Undone::Restart => (),
};
const _: fn(Puzzle) -> Game = Game::new;
const _: fn(Puzzle, &[Move]) -> Result<Game> = Game::with_moves;
const _: fn(&Game) -> &Puzzle = Game::start;
const _: fn(&Game) -> &Puzzle = Game::position;
const _: fn(&Game) -> &[Move] = Game::played;
const _: fn(&Game) -> &[Move] = Game::history;
const _: fn(&Game) -> Option<usize> = Game::restarted_from;
const _: fn(&Game) -> bool = Game::is_solved;
const _: fn(&Game) -> bool = Game::can_undo;
const _: fn(&Game) -> bool = Game::can_redo;
const _: fn(&mut Game, Move) -> Result<()> = Game::play;
const _: fn(&mut Game, &[Move]) -> Result<()> = Game::play_until_solved;
const _: fn(&mut Game) -> Option<Undone> = Game::undo;
const _: fn(&mut Game) -> Option<Move> = Game::redo;
const _: fn(&mut Game) = Game::restart;
const _: fn(&mut Game, usize) -> Result<()> = Game::go_to;

implements!(Hint: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Move, usize, bool) -> Hint = |step, to_go, proved| Hint { step, to_go, proved };

implements!(Guide: Clone, Debug, Default);
const _: fn(Puzzle, &Solution<Move>) -> Result<Guide> = Guide::new;
const _: fn(&Guide, &Puzzle) -> Option<Hint> = Guide::hint;

implements!(Level: Debug, PartialEq, Eq);
const _: fn(&'static str, &'static str, usize, bool, &'static str) -> Level =
    |id, puzzle, par, ring, lesson| Level { id, puzzle, par, ring, lesson };

implements!(Chapter: Debug, PartialEq, Eq);
const _: fn(&'static str, &'static [Level]) -> Chapter = |name, levels| Chapter { name, levels };
fn levels_chapters(kind: PuzzleKind) -> impl Iterator<Item = Chapter> {
    levels::chapters(kind)
}
const _: fn(&Level) -> Option<Transformation> = levels::demonstration;
const _: fn(PuzzleKind) -> &'static [Level] = levels::of;
const _: fn(&str) -> Option<&'static Level> = levels::find;

implements!(Source: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Source) = |it| match it {
    Source::Free => (),
    Source::Level(it) => is::<&'static Level>(it),
    Source::Daily(it) => is::<Day>(it),
};

implements!(Link: Clone, Debug, PartialEq, Eq, Display);
const _: fn(Puzzle, Source, bool, bool, Vec<Move>) -> Link =
    |puzzle, source, hidden, help, moves| Link { puzzle, source, hidden, help, moves };
const _: fn(Puzzle) -> Result<Link> = Link::new;
const _: fn(&str, Splitter) -> Result<Link> = Link::parse;
const _: fn(&str) -> bool = Link::is_meant;
const _: fn(&str, Splitter, &mut Random) -> Result<Link> = Link::typed;
const _: fn(PuzzleKind, Day) -> Result<Link> = Link::daily;
const _: fn(&'static Level, Splitter) -> Result<Link> = Link::level;
const _: fn(&Link) -> bool = Link::needs_checking;
const _: fn(Link, Day) -> Link = Link::checked;
const _: fn(&Link) -> Link = Link::plain;

implements!(play::Refusal: Clone, Debug, PartialEq, Eq, std::error::Error);
const _: fn(play::Refusal) = |it| match it {
    play::Refusal::Replay => (),
    play::Refusal::Won => (),
    play::Refusal::NotWon => (),
    play::Refusal::HelpOff => (),
    play::Refusal::NothingHidden => (),
    play::Refusal::NotASolution => (),
    play::Refusal::OneMoveExercise => (),
    play::Refusal::OneMoveAtATime => (),
    play::Refusal::Input(it) => is::<Error>(it),
    _ => (),
};

implements!(Resume: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Resume) = |it| match it {
    Resume::Any => (),
    Resume::Unfinished => (),
    Resume::Attempt(it) => is::<u64>(it),
};

implements!(Stage: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(usize, bool, Option<Move>, Option<Move>) -> Stage =
    |distance, proved, played, better| Stage { distance, proved, played, better };

implements!(Review: Debug);
const _: fn(&Game, usize) -> Option<Review> = Review::new;
const _: fn(&Review) -> bool = Review::is_finished;
const _: fn(&Review) -> f64 = Review::progress;
const _: fn(&mut Review) = Review::step;
const _: fn(&Review) -> Vec<Stage> = Review::stages;
fn review_moments(it: &Review) -> impl Iterator<Item = (Stage, Puzzle, Option<String>)> {
    it.moments().map(|moment| (moment.stage, moment.position, moment.why))
}

implements!(Action: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Action) = |it| match it {
    Action::Play(it) => is::<Move>(it),
    Action::Undo => (),
    Action::Redo => (),
    Action::Restart => (),
};

implements!(Clock: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Clock) = |it| match it {
    Clock::Off => (),
    Clock::Ready => (),
    Clock::Started(it) => is::<Time>(it),
};

implements!(Marks: Clone, Copy, Debug, Default, PartialEq, Eq);
const _: fn(bool, bool, bool, bool, bool) -> Marks =
    |helped, revealed, repeated, upgraded, discarded| Marks {
        helped,
        revealed,
        repeated,
        upgraded,
        discarded,
    };

implements!(Save: Clone, Debug, PartialEq, Eq);
const _: fn(Save) -> (u64, Time, Day, Link, Marks, Clock, Option<usize>) =
    |it| (it.id, it.updated, it.started, it.link, it.marks, it.clock, it.proved_par);
const _: fn(&Link, u64, Day) -> Save = Save::new;
const _: fn(&Save) -> &Game = Save::game;
const _: fn(&Save) -> &[Action] = Save::actions;
const _: fn(&mut Save, Action) -> Result<bool> = Save::act;
const _: fn(&Save) -> bool = Save::is_won;
const _: fn(&Save) -> bool = Save::hides_goal;
const _: fn(&Save) -> Option<usize> = Save::par;
const _: fn(&Save) -> Option<usize> = Save::undone;
const _: fn(&Save) -> bool = Save::is_first_try;
const _: fn(&Save) -> Option<Time> = Save::time;
const _: fn(&Save) -> bool = Save::is_worth_keeping;
const _: fn(&Save, &Save) -> bool = Save::supersedes;
const _: fn(&Save, &Link) -> bool = Save::is_of;

implements!(Mode: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Mode) = |it| match it {
    Mode::Play => (),
    Mode::Replay { helped, solves } => is::<(Option<bool>, bool)>((helped, solves)),
    Mode::Practice(it) => is::<Practice>(it),
};

implements!(Session: Clone, Debug, From<Save>);
const _: fn(&Address, &[Save], Resume, u64, Day) -> Session = Session::open;
const _: fn(&Link, u64, Day) -> Session = Session::timed;
const _: fn(&Session, u64, Day) -> Session = Session::again;
const _: fn(&Session, usize, u64, Day) -> Refusable<Session> = Session::branch;
const _: fn(&mut Session, Save) -> bool = Session::catch_up;
const _: fn(&Session) -> &Save = Session::save;
const _: fn(&Session) -> &Game = Session::game;
const _: fn(&Session) -> Mode = Session::mode;
const _: fn(&Session) -> bool = Session::is_won;
const _: fn(&mut Session, Time) -> Option<&Save> = Session::record;
const _: fn(&Session) -> Refusable<()> = Session::check_move;
const _: for<'a> fn(&'a mut Session, &[Move]) -> Refusable<&'a [Move]> = Session::play;
const _: for<'a> fn(&'a mut Session, &str) -> Refusable<&'a [Move]> = Session::play_text;
const _: fn(&mut Session) -> Refusable<bool> = Session::undo;
const _: fn(&mut Session) -> Refusable<bool> = Session::redo;
const _: fn(&mut Session) -> Refusable<bool> = Session::restart;
const _: fn(&Session) -> Refusable<()> = Session::check_help;
const _: fn(&Session) -> Refusable<()> = Session::check_review;
const _: fn(&mut Session) -> Refusable<()> = Session::reveal;
const _: fn(&mut Session, &Solution<Move>) -> Refusable<()> = Session::follow;
const _: fn(&mut Session) -> Refusable<Option<Hint>> = Session::hint;
const _: fn(&Session) -> Refusable<Option<Solution<Move>>> = Session::stated_solution;
const _: fn(&mut Session, &Solution<Move>) -> Refusable<()> = Session::learn;
const _: fn(&Session) -> Option<(usize, usize)> = Session::best;
const _: fn(&Session) -> Option<usize> = Session::par;
const _: fn(&Session) -> Address = Session::address;
const _: fn(&Session, bool) -> Address = Session::replay_address;
