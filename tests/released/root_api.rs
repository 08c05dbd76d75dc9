use super::*;

implements!(Error: Clone, Debug, PartialEq, Eq, std::error::Error);
const _: fn(Error) = |it| match it {
    Error::NotAPuzzle => (),
    Error::BoardSize { most } => is::<&'static str>(most),
    Error::OneNumber => (),
    Error::NotANumber(it) => is::<String>(it),
    Error::TileOutOfRange { tile, size } => is::<(String, usize)>((tile, size)),
    Error::RepeatedTile(it) => is::<usize>(it),
    Error::Unsolvable(it) => is::<usize>(it),
    Error::AlreadySolved => (),
    Error::WordLength => (),
    Error::WordCharacter => (),
    Error::NotALetter(it) => is::<String>(it),
    Error::DifferentLetters { scramble, goal } => is::<(String, String)>((scramble, goal)),
    Error::CannotScramble(it) => is::<String>(it),
    Error::ListedLength => (),
    Error::NotAReversal { number, text } => is::<(usize, String)>((number, text)),
    Error::NotATransformation { number, text } => is::<(usize, String)>((number, text)),
    Error::Positions { number, name, length } => {
        is::<(usize, &'static str, usize)>((number, name, length))
    }
    Error::Indices { number, name, length } => {
        is::<(usize, &'static str, usize)>((number, name, length))
    }
    Error::NoMove(it) => is::<&'static str>(it),
    Error::PastTheEnd(it) => is::<usize>(it),
    Error::WrongPuzzle => (),
    Error::NoSuchMove(it) => is::<usize>(it),
    Error::TooLong { what, limit } => is::<(&'static str, &'static str)>((what, limit)),
    Error::NotUtf8 => (),
    Error::TooManyCells => (),
    Error::Link(it) => is::<&'static str>(it),
    Error::NoSuchPar(it) => is::<String>(it),
    Error::TooFewBoards { wanted, exist } => is::<(usize, usize)>((wanted, exist)),
    Error::NoneFound(it) => is::<usize>(it),
    Error::NoSuchDay => (),
    Error::NotABackup => (),
    Error::NewerVersion => (),
    Error::Damaged => (),
    Error::DamagedBackup(it) => is::<usize>(it),
    Error::IncompleteBackup => (),
    _ => (),
};
const _: usize = limits::MIN_TILES;
const _: usize = limits::MAX_TILES;
const _: usize = limits::MAX_PAGE_TILES;
const _: usize = limits::MIN_LETTERS;
const _: usize = limits::MAX_LETTERS;
const _: usize = limits::MAX_LINE_BYTES;
const _: usize = limits::MAX_LINK_BYTES;
const _: usize = limits::MAX_BACKUP_BYTES;
const _: usize = limits::MAX_TABLE_BYTES;
const _: usize = limits::MAX_TABLE_ROWS;

implements!(Puzzle: Clone, Debug, PartialEq, Eq, Hash, FromStr, Display);
const _: fn(Puzzle) = |it| match it {
    Puzzle::Numbers(it) => is::<Board>(it),
    Puzzle::Word(it) => is::<Scramble>(it),
};

implements!(Move: Clone, Copy, Debug, PartialEq, Eq, Hash, Display);
const _: fn(Move) = |it| match it {
    Move::Numbers(it) => is::<Reversal>(it),
    Move::Word(it) => is::<Transformation>(it),
};

implements!(PuzzleKind: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord);
const _: fn(PuzzleKind) = |it| match it {
    PuzzleKind::Numbers => (),
    PuzzleKind::Word => (),
};
const _: [PuzzleKind; 2] = PuzzleKind::ALL;
const _: fn(PuzzleKind) -> &'static str = PuzzleKind::name;
const _: fn(&str) -> Option<PuzzleKind> = PuzzleKind::named;
const _: fn(&str, Splitter) -> Result<Puzzle> = Puzzle::parse;
const _: fn(&Puzzle, &str) -> Result<Vec<Move>> = Puzzle::parse_moves;
const _: fn(&Puzzle, &str, Counting) -> Result<Vec<Move>> = Puzzle::parse_counted_moves;
const _: fn(&Puzzle, &str) -> Result<Vec<Move>> = Puzzle::parse_some_moves;
const _: fn(&Puzzle) -> PuzzleKind = Puzzle::kind;
const _: fn(&Puzzle) -> usize = Puzzle::size;
const _: fn(&Puzzle) -> Vec<String> = Puzzle::tiles;
const _: fn(&Puzzle) -> bool = Puzzle::is_solved;
const _: fn(&mut Puzzle, Move) -> Result<()> = Puzzle::play;
const _: fn(Move) -> Move = Move::inverse;
const _: fn(Move) -> bool = Move::is_free;
const _: fn(Move, usize) -> Result<Vec<usize>> = Move::sources;
const _: fn(Move, Counting) -> String = Move::counted;
const _: fn(&[Move], Counting) -> String = Move::write_counted;
const _: fn(&[Move]) -> String = Move::write_all;

implements!(Random: Clone, Debug);
const _: fn(u64) -> Random = Random::new;

implements!(Solution<Move>: Clone, Debug, PartialEq, Eq);
const _: fn(Vec<Move>, usize) -> Solution<Move> =
    |moves, lower_bound| Solution { moves, lower_bound };
const _: usize = DEFAULT_MEMORY;
const _: fn(&Solution<Move>) -> bool = Solution::is_optimal;
const _: fn(&Solution<Move>) -> Option<usize> = Solution::par;

implements!(Solver: Debug);
const _: u64 = Solver::SLICE;
const _: fn(&Puzzle) -> Solver = Solver::new;
const _: fn(&Puzzle, usize) -> Solver = Solver::with_memory;
const _: fn(&mut Solver, u64) -> u64 = Solver::step;
fn solver_run_while(it: &mut Solver, go_on: impl FnMut() -> bool) -> Solution<Move> {
    Solver::run_while(it, go_on)
}
const _: fn(&Solver) -> bool = Solver::is_finished;
const _: fn(&Solver) -> Solution<Move> = Solver::best;
const _: fn(&Puzzle, u64) -> Solution<Move> = solve;
