/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />

export { default, deal, Game, solve, Solver } from '../pkg/solver.js';
export type { Difficulty, PuzzleKind, Solution } from '../pkg/solver.js';
