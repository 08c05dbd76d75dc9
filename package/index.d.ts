/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />

export {
  default,
  check,
  deal,
  dealSet,
  explain,
  Game,
  mark,
  scramble,
  solve,
  Solver,
} from '../pkg/solver.js';
export type {
  Difficulty,
  Mark,
  MarkOptions,
  PuzzleKind,
  SetOptions,
  Solution,
  Step,
  Verdict,
} from '../pkg/solver.js';
