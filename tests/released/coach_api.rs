use super::*;

implements!(Advice: Clone, Debug, Default, PartialEq, Eq);
const _: fn(Advice) -> (String, String, String, Option<u16>, Vec<u16>, isize, Option<String>) =
    |it| (it.title, it.detail, it.spoken, it.tile, it.past, it.travel, it.direction);
const _: fn(&Puzzle, &[Move], bool) -> Result<Vec<Advice>> = coach::advise;

implements!(MethodStep: Clone, Debug, PartialEq, Eq);
const _: fn(MethodStep) -> (Vec<Reversal>, String) = |it| (it.moves, it.text);
const _: fn(&Board) -> Option<MethodStep> = coach::next_by_method;

implements!(Parity: Clone, Debug, PartialEq, Eq);
const _: fn(Parity) -> (Vec<usize>, Option<Board>) = |it| (it.smaller_after, it.board);
const _: fn(&[u16]) -> Result<Parity> = Parity::new;
const _: fn(&Parity) -> usize = Parity::pairs_out_of_order;
const _: fn(&Parity) -> bool = Parity::is_even;
const _: fn(&Parity) -> Option<Direction> = Parity::direction;

implements!(Skill: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Skill) = |it| match it {
    Skill::Carry => (),
    Skill::Direction => (),
    Skill::Move => (),
    _ => (),
};
const _: fn(&str) -> Option<Skill> = Skill::named;
const _: fn(Skill, &mut Random) -> Puzzle = coach::practice;

implements!(Reason: Clone, Debug, PartialEq, Eq);
const _: fn(Reason) = |it| match it {
    Reason::Carry(it) => is::<Carry>(it),
    Reason::Home(it) => is::<Walk>(it),
    Reason::Walk(it) => is::<Walk>(it),
    Reason::Change(it) => is::<Change>(it),
    _ => (),
};

implements!(Walk: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Walk) -> (isize, [u16; 2], bool) = |it| (it.places, it.between, it.long_way);

implements!(Carry: Clone, Debug, PartialEq, Eq);
const _: fn(Carry) -> (Option<Walk>, u16, Vec<u16>) = |it| (it.walk, it.tile, it.past);

implements!(Direction: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Direction) -> (bool, bool) = |it| (it.as_read, it.forced);

implements!(Change: Clone, Debug, PartialEq, Eq);
const _: fn(Change) -> (Kind, [Letter; 2], Gain) = |it| (it.kind, it.letters, it.gain);

implements!(Letter: Clone, Debug, PartialEq, Eq);
const _: fn(Letter) -> (String, usize, bool) = |it| (it.text, it.index, it.repeats);

implements!(Gain: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Gain) = |it| match it {
    Gain::Solves => (),
    Gain::Places(it) => is::<usize>(it),
    Gain::Joins(it) => is::<usize>(it),
    Gain::Prepares => (),
    Gain::Nothing => (),
    _ => (),
};

implements!(Step: Clone, Debug, PartialEq, Eq);
const _: fn(Step) -> (Vec<Move>, Reason, Option<Direction>) =
    |it| (it.moves, it.reason, it.direction);
const _: fn(&Step) -> Option<u16> = Step::tile;
const _: fn(&Step) -> String = Step::text;
const _: fn(&Step) -> String = Step::text_from_zero;
const _: fn(&Puzzle, &[Move]) -> Result<Vec<Step>> = coach::steps;

implements!(Outcome: Clone, Copy, Debug, PartialEq, Eq);
const _: fn(Outcome) = |it| match it {
    Outcome::Gained => (),
    Outcome::Lost => (),
    Outcome::Unsettled => (),
};

implements!(coach::Verdict: Clone, Debug, PartialEq, Eq);
const _: fn(coach::Verdict) -> (Outcome, String) = |it| (it.outcome, it.text);
const _: fn(&Puzzle, Move, bool, u64, usize) -> Result<coach::Verdict> = coach::judge;
