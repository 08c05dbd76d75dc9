use super::*;

const _: fn(usize, &mut Random) -> Result<Scramble> = words::deal;
const _: fn(&str, Splitter, &mut Random) -> Result<Scramble> = words::scramble;
const _: RangeInclusive<usize> = words::list::LENGTHS;
fn words_list_all() -> impl Iterator<Item = &'static str> {
    words::list::all()
}
const _: fn(usize) -> Result<Vec<&'static str>> = words::list::of_length;
const _: fn(&str) -> bool = words::list::contains;
const _: fn(&str) -> bool = words::list::is_suitable;

implements!(Scramble: Clone, Debug, PartialEq, Eq, Hash, Display);
const _: fn(&str, &str, Splitter) -> Result<Scramble> = Scramble::new;
const _: fn(&str, Splitter) -> Result<Scramble> = Scramble::solved;
const _: fn(&Scramble) -> Vec<String> = Scramble::tiles;
const _: fn(&Scramble) -> Vec<String> = Scramble::goal_tiles;
const _: fn(&Scramble) -> &[String] = Scramble::letters;
const _: fn(&Scramble) -> &[String] = Scramble::goal;
const _: fn(&Scramble) -> String = Scramble::written_goal;
fn scramble_in_place(it: &Scramble) -> impl Iterator<Item = bool> {
    Scramble::in_place(it)
}
const _: fn(&Scramble) -> bool = Scramble::is_solved;
const _: fn(&mut Scramble, Transformation) -> Result<()> = Scramble::play;

implements!(words::Solver: Debug);
const _: fn(&Scramble, usize) -> words::Solver = words::Solver::new;
const _: fn(&words::Solver) -> &Solution<Transformation> = words::Solver::best;
const _: fn(&words::Solver) -> bool = words::Solver::is_finished;
const _: fn(&mut words::Solver, u64) -> u64 = words::Solver::step;
const _: fn(&str) -> Result<String> = words::own_word;

implements!(Kind: Clone, Copy, Debug, PartialEq, Eq, Hash);
const _: fn(Kind) = |it| match it {
    Kind::Swap => (),
    Kind::Insert => (),
    Kind::MultipleSwap => (),
};

implements!(Counting: Clone, Copy, Debug, Default, PartialEq, Eq);
const _: fn(Counting) = |it| match it {
    Counting::FromOne => (),
    Counting::FromZero => (),
};

implements!(Transformation: Clone, Copy, Debug, PartialEq, Eq, Hash, Display);
const _: fn(Kind, usize, usize) -> Transformation = |kind, i, j| Transformation { kind, i, j };
const _: [Kind; 3] = Kind::ALL;
const _: fn(Kind) -> &'static str = Kind::name;
const _: fn(&str) -> Option<Kind> = Kind::named;
const _: fn(bool) -> Counting = Counting::from_zero_if;
const _: fn(Counting) -> usize = Counting::first;
const _: fn(usize, usize) -> Transformation = Transformation::swap;
const _: fn(usize, usize) -> Transformation = Transformation::insert;
const _: fn(usize, usize) -> Transformation = Transformation::multiple_swap;
const _: fn(Transformation) -> Transformation = Transformation::inverse;
const _: fn(Transformation, &mut [char]) -> Result<()> = Transformation::apply;
const _: fn(&str, usize) -> Result<Vec<Transformation>> = Transformation::parse_all;
const _: fn(&str) -> Vec<String> = words::split_letters;
