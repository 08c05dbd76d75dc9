use super::*;

implements!(Answer: Clone, Debug, Default, PartialEq, Eq);
const _: fn(Answer) -> (String, String, String, bool, String) =
    |it| (it.name, it.puzzle, it.answer, it.overflows, it.unheaded);
const _: fn(&str, &str) -> Answer = Answer::new;
const _: fn(&str) -> std::result::Result<Vec<Answer>, FileError> = class::read_answers;
const _: fn(&str, Splitter) -> Result<Puzzle> = class::read_puzzle;

implements!(FileError: Clone, Debug, PartialEq, Eq, std::error::Error);
const _: fn(FileError) = |it| match it {
    FileError::TooLarge => (),
    FileError::TooManyRows => (),
    FileError::NotText => (),
    FileError::NoHeader => (),
    FileError::NoPuzzles => (),
    FileError::TwoColumns(it) => is::<&'static str>(it),
    FileError::Empty(it) => is::<&'static str>(it),
    FileError::BadWord { line, text, reason } => is::<(usize, String, Error)>((line, text, reason)),
    _ => (),
};

implements!(Handout: Clone, Debug, PartialEq, Eq);
const _: fn(Handout) -> (String, Puzzle, String, Vec<Move>) =
    |it| (it.name, it.puzzle, it.link, it.key);
const _: fn(String, Puzzle, &str) -> Result<Handout> = Handout::new;
const _: fn(&[Handout]) -> String = class::handouts_csv;
const _: fn(&str) -> std::result::Result<Vec<String>, FileError> = class::read_names;
const _: fn(&str, Splitter) -> std::result::Result<Vec<Scramble>, FileError> = class::read_words;

implements!(class::Verdict: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(class::Verdict) = |it| match it {
    class::Verdict::Solved => (),
    class::Verdict::NotSolved => (),
    class::Verdict::Unreadable => (),
    class::Verdict::Missing => (),
};

implements!(Mark: Clone, Debug, PartialEq, Eq);
const _: fn(
    Mark,
) -> (
    String,
    String,
    class::Verdict,
    Option<usize>,
    Option<usize>,
    Option<Game>,
    Option<Solution<Move>>,
    Vec<String>,
) = |it| (it.name, it.puzzle, it.verdict, it.moves, it.par, it.game, it.best, it.remarks);

implements!(Summary: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Summary) -> (usize, usize, usize, usize, usize) =
    |it| (it.solved, it.on_par, it.not_solved, it.unreadable, it.missing);
const _: fn(class::Verdict) -> &'static str = class::Verdict::name;
const _: fn(&Mark) -> String = Mark::note;
const _: fn(&Mark) -> Option<Link> = Mark::replay;
const _: fn(&Mark) -> Option<usize> = Mark::over_par;
const _: fn(&[Mark]) -> String = class::marks_csv;
const _: fn(&[Mark]) -> Summary = Summary::of;

const _: fn(Counting, Splitter) -> Marker = Marker::new;
const _: fn(Counting, Splitter, usize) -> Marker = Marker::with_memory;
fn marker_with_search(
    counting: Counting,
    split: Splitter,
    search: impl Fn(&Puzzle) -> Solution<Move> + 'static,
) -> Marker {
    Marker::with_search(counting, split, search)
}
const _: fn(&mut Marker, &Answer) -> Mark = Marker::mark;
const _: fn(&Marker, &Mark) -> Option<usize> = Marker::first_lost_move;

implements!(Order: Clone, Debug);
const _: fn(Stock, Option<usize>, usize, u64) -> Order =
    |stock, par, count, seed| Order { stock, par, count, seed };

implements!(class::Refusal: Clone, Debug, PartialEq, Eq, std::error::Error);
const _: fn(class::Refusal) -> (Error, Option<usize>) = |it| (it.reason, it.other_par);
fn order_deal(it: &Order, take: impl FnMut(Puzzle)) -> std::result::Result<(), class::Refusal> {
    Order::deal(it, take)
}
fn order_unused_words<'a>(it: &Order, dealt: impl Iterator<Item = &'a Puzzle>) -> Vec<String> {
    Order::unused_words(it, dealt)
}
