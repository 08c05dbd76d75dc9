export { default, deal, Game, solve, Solver } from '../pkg/solver.js';
