// The solver's worker, as the page sees it. The board never waits for a search.

import { connector, loadComlink } from './connect.js';
import { message } from './message.js';
import { track } from './pending.js';

/** @import { Remote } from 'comlink' */
/** @import { Hint, HintPath } from './rules.js' */
/** @import { api, Report } from './solver-worker.js' */
/** @typedef {import('../wasm/solver.js').Choice} Choice */
/** @typedef {import('../wasm/solver.js').Square} Square */
/** @typedef {import('../wasm/solver.js').Solution} Solution */

/**
 * @typedef {object} SearchOptions
 * @property {number} milliseconds the time allowed
 * @property {AbortSignal} stop ends the search early, with its best so far
 * @property {Report} [onProgress]
 */

/** @type {(gaveUp?: AbortSignal) => Promise<Remote<typeof api>>} */
export const connectSolver = connector(
  () => new Worker(new URL('./solver-worker.js', import.meta.url), { type: 'module' }),
  message('error-solver-missing'),
);

let lastId = 0;

/** @param {SearchOptions} options */
async function beginSearch({ milliseconds, stop, onProgress }) {
  const [worker, id] = [await connectSolver(stop), ++lastId];
  const { proxy } = await loadComlink();
  stop.addEventListener('abort', () => worker.stop(id));
  const search = { id, milliseconds: stop.aborted ? 0 : milliseconds };
  /** @type {Report} */
  const report = (share, soFar) => void onProgress?.(share, soFar);
  return { worker, search, report: proxy(report) };
}

/** What a game asks of the solver. */
export const solver = {
  /** @type {(puzzle: string, options: SearchOptions) => Promise<Solution & { finished: boolean }>} */
  async solve(puzzle, options) {
    const { worker, search, report } = await beginSearch(options);
    return worker.solve(search, report, puzzle);
  },

  /** @type {(path: HintPath, onRing: boolean) => Promise<Hint>} */
  async hint({ start, played, moves, proved, isHidden }, onRing) {
    return (await connectSolver()).hintAlong(start, played, moves, proved, isHidden, onRing);
  },

  /** @type {(replay: string, options: SearchOptions) => ReturnType<typeof api.review>} */
  async review(replay, options) {
    const { worker, search, report } = await beginSearch(options);
    return worker.review(search, report, replay);
  },
};

const SQUARES_MILLISECONDS = 15000;

/** @type {Map<string, Promise<Square[] | undefined>>} by replay */
const knownSquares = new Map();

/**
 * A won game's squares, or none if their costs are not proved or the solver cannot load.
 * @param {string} [replay] a result from the first release has none
 */
export async function squaresOf(replay) {
  if (!replay) return undefined;
  if (!knownSquares.has(replay)) {
    const options = { milliseconds: SQUARES_MILLISECONDS, stop: new AbortController().signal };
    const found = solver.review(replay, options).then(
      ({ squares }) => squares,
      () => void knownSquares.delete(replay),
    );
    knownSquares.set(replay, track(found));
  }
  return knownSquares.get(replay);
}
