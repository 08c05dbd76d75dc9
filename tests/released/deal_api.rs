use super::*;

implements!(Difficulty: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Difficulty) = |it| match it {
    Difficulty::Easy => (),
    Difficulty::Medium => (),
    Difficulty::Hard => (),
    Difficulty::Random => (),
};
const _: fn(&str) -> Option<Difficulty> = Difficulty::named;
const _: fn(usize, &mut Random) -> Result<Puzzle> = deal::for_race;
const _: fn(PuzzleKind, usize, Difficulty, &mut Random) -> Result<Puzzle> = deal::by_difficulty;
const _: fn(PuzzleKind, usize, &mut Random) -> Result<Puzzle> = deal::random;

implements!(Stock: Clone, Debug);
const _: fn(Stock) = |it| match it {
    Stock::Sized(first, second) => is::<(PuzzleKind, usize)>((first, second)),
    Stock::Words(first, second) => is::<(Vec<Scramble>, Splitter)>((first, second)),
};
const _: fn(&Stock) -> usize = Stock::size;
const _: fn(PuzzleKind, usize, Option<usize>, usize, &mut Random) -> Result<Vec<Puzzle>> =
    deal::distinct;
const _: fn(&Stock, Option<usize>, usize, &mut Random, &mut dyn FnMut(Puzzle)) -> Result<()> =
    deal::one_by_one;
