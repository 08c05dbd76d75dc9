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
  markByPupil,
  scramble,
  solve,
  Solver,
} from '../pkg/solver.js';
export type {
  Difficulty,
  Mark,
  MarkOptions,
  PupilMarks,
  PuzzleKind,
  SetOptions,
  Solution,
  Step,
  TableOptions,
  Verdict,
} from '../pkg/solver.js';
