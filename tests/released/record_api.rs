use super::*;

const _: usize = record::MAX_ARCHIVE_BYTES;
const _: fn(u64) -> Result<()> = record::check_archive_size;
const _: fn(&str, Splitter) -> Result<Vec<Entry>> = record::read_archive;
const _: fn(&History) -> String = History::archive;

implements!(Attempt: Clone, Debug, PartialEq, Eq, Display);
const _: fn(u64, Time, Day, bool, bool, Link, Game) -> Attempt =
    |id, updated, started, helped, revealed, link, game| Attempt {
        id,
        updated,
        started,
        helped,
        revealed,
        link,
        game,
    };
const _: fn(Link, u64, Day) -> Attempt = Attempt::new;
const _: fn(&str, Splitter) -> Result<Attempt> = Attempt::parse;
const _: fn(&Attempt) -> bool = Attempt::hides_goal;
const _: fn(&Attempt) -> bool = Attempt::is_worth_saving;
const _: fn(Attempt, Attempt) -> Attempt = Attempt::merge;
const _: fn(&Attempt, Option<usize>) -> Option<Win> = Attempt::win;

implements!(Backup: Clone, Debug, Default, PartialEq, Eq, Display);
const _: fn(Vec<Win>, Vec<Attempt>) -> Backup = |wins, games| Backup { wins, games };
const _: fn(&str, Splitter) -> Result<Backup> = Backup::parse;

implements!(Entry: Clone, Debug, PartialEq, Eq, From<Save>, Display);
const _: fn(Entry) = |it| match it {
    Entry::Save(it) => is::<Box<Save>>(it),
    Entry::Win(it) => is::<Win>(it),
};
const _: fn(&str, Splitter) -> Result<Entry> = Entry::parse;
const _: fn(&Entry) -> String = Entry::key;

implements!(Standing: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Standing) = |it| match it {
    Standing::Won => (),
    Standing::Unfinished => (),
    Standing::Overtaken => (),
};

implements!(PastGame<'static>: Clone, Debug, PartialEq, Eq);
const _: fn(
    Option<&'static Save>,
    Option<&'static Win>,
    Standing,
    Subject,
    Time,
    Day,
    usize,
    Option<usize>,
    bool,
) -> PastGame<'static> = |save, win, standing, subject, updated, started, moves, par, helped| {
    PastGame { save, win, standing, subject, updated, started, moves, par, helped }
};
const _: fn(Standing) -> &'static str = Standing::name;
const _: fn(&History) -> Vec<PastGame<'_>> = History::games;
const _: fn(&History) -> String = History::csv;
const _: fn(&PastGame<'static>) -> bool = PastGame::is_first_try;

implements!(History: Clone, Debug, Default, PartialEq);
const _: fn(&mut History, Entry) -> Option<(Entry, Vec<Save>)> = History::add;
fn history_saves(it: &History) -> impl Iterator<Item = &Save> {
    History::saves(it)
}
fn history_entries(it: &History) -> impl Iterator<Item = Entry> {
    History::entries(it)
}
const _: fn(&History) -> &Record = History::wins;
const _: fn(&str) -> bool = record::is_newer;

implements!(Group: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord);
const _: fn(Group) = |it| match it {
    Group::All => (),
    Group::Daily(it) => is::<PuzzleKind>(it),
    Group::Size(first, second) => is::<(PuzzleKind, usize)>((first, second)),
    Group::Levels => (),
};

implements!(TrendPoint: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Day, usize, u64) -> TrendPoint =
    |day, wins, percent_over| TrendPoint { day, wins, percent_over };

implements!(Progress: Clone, Debug, Default, PartialEq, Eq);
const _: fn(usize, [usize; 5], usize, usize, Vec<TrendPoint>) -> Progress =
    |wins, over_par, helped, unproved, trend| Progress { wins, over_par, helped, unproved, trend };
const _: fn(&History) -> Vec<(Group, Progress)> = History::progress;
const _: fn(&str, Splitter) -> Result<Save> = Save::parse;
const _: fn(&str) -> String = Save::key;
const _: fn(&Save) -> Option<Win> = Save::win;

implements!(Record: Clone, Debug, Default, PartialEq, Eq);

implements!(Stats: Clone, Debug, Default, PartialEq, Eq);
const _: fn(usize, usize, [usize; 5], usize, usize) -> Stats =
    |wins, helped, over_par, streak, best_streak| Stats {
        wins,
        helped,
        over_par,
        streak,
        best_streak,
    };
const _: [usize; 5] = record::OVER_PAR_BANDS;
const _: fn(&mut Record, Win) -> Option<&Win> = Record::add;
fn record_wins(it: &Record) -> impl Iterator<Item = &Win> {
    Record::wins(it)
}
const _: fn(&Record, &str) -> usize = Record::stars;
const _: for<'a> fn(&'a Record, &Subject) -> Option<&'a Win> = Record::earliest;
const _: fn(&Record, &Attempt) -> bool = Record::has_won_since;
const _: fn(&Record, Day) -> Stats = Record::stats;

implements!(Times: Clone, Debug, Default, PartialEq, Eq);
const _: fn(Vec<Time>) -> Times = Times;
const _: fn(&Times) -> Option<Time> = Times::best;
const _: fn(&Times, usize) -> Option<Time> = Times::average_of;
const _: fn(&History) -> BTreeMap<usize, Times> = History::times;

implements!(Subject: Clone, Debug, PartialEq, Eq, PartialOrd, Ord);
const _: fn(Subject) = |it| match it {
    Subject::Level(it) => is::<String>(it),
    Subject::Daily(first, second) => is::<(PuzzleKind, Day)>((first, second)),
    Subject::Free(first, second) => is::<(PuzzleKind, usize)>((first, second)),
};

implements!(Win: Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Display, FromStr);
const _: fn(Time, u64, Subject, Day, usize, bool, Option<usize>) -> Win =
    |finished, attempt, subject, started, moves, helped, par| Win {
        finished,
        attempt,
        subject,
        started,
        moves,
        helped,
        par,
    };
const _: fn(&Link) -> Subject = Subject::of;
const _: fn(&Win) -> String = Win::key;
const _: fn(Win, Win) -> Win = Win::merge;
const _: fn(&Win) -> usize = Win::stars;
