use super::*;

implements!(Board: Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, FromStr, Display);
const _: fn(Vec<u16>) -> Result<Board> = Board::new;
const _: fn(usize) -> Result<Board> = Board::sorted;
const _: fn(&Board) -> &[u16] = Board::tiles;
const _: fn(&Board) -> usize = Board::size;
const _: fn(&Board) -> bool = Board::is_solved;
const _: fn(&mut Board, Reversal) = Board::play;

implements!(Census: Debug);
const _: usize = Census::MAX_SIZE;
const _: fn(usize) -> Result<Census> = Census::new;
const _: fn(&mut Census) -> bool = Census::advance;
const _: fn(&Census) -> usize = Census::par;
const _: fn(&Census) -> Vec<Board> = Census::boards;
const _: fn(usize, &mut Random) -> Result<Board> = numbers::deal;

implements!(Reversal: Clone, Copy, Debug, PartialEq, Eq, Hash, Display);
const _: fn(Reversal) = |it| match it {
    Reversal::Left => (),
    Reversal::Center => (),
    Reversal::Right => (),
};
const _: [Reversal; 3] = Reversal::ALL;
const _: fn(Reversal, usize) -> Range<usize> = Reversal::range;
const _: fn(Reversal, &mut [char]) = Reversal::apply;
const _: fn(usize, usize) -> Reversal = Reversal::for_tile;
const _: fn(Reversal) -> char = Reversal::key;
const _: fn(Reversal) -> &'static str = Reversal::name;
const _: fn(&str) -> Result<Vec<Reversal>> = Reversal::parse_all;

implements!(Ring: Clone, Debug, PartialEq, Eq);
const _: fn(Vec<u16>, usize, bool) -> Ring = |slots, gap, forwards| Ring { slots, gap, forwards };

implements!(Impasse: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Impasse) = |it| match it {
    Impasse::DeadWay => (),
    Impasse::Reversed => (),
};
const _: fn(&Board) -> Ring = Ring::new;
const _: fn(&mut Ring, Reversal) = Ring::play;
const _: fn(&Ring) -> Vec<u16> = Ring::row;
const _: fn(&Ring, isize) -> Vec<Reversal> = Ring::walk;
const _: fn(&Ring) -> Vec<i8> = Ring::joins;
const _: fn(&Ring) -> Option<Impasse> = Ring::impasse;

implements!(numbers::Solver: Debug);
const _: fn(&Board, usize) -> numbers::Solver = numbers::Solver::new;
const _: fn(&numbers::Solver) -> &Solution<Reversal> = numbers::Solver::best;
const _: fn(&numbers::Solver) -> bool = numbers::Solver::is_finished;
const _: fn(&mut numbers::Solver, u64) -> u64 = numbers::Solver::step;
