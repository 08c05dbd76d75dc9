// Solves and explains. Searches run in slices, so that a request to stop is heard.

import { expose } from 'comlink';
import init, { hintAlong, Review, Search } from '../wasm/solver.js';
import { ensureSegmenter } from './letters.js';

/** @import { Solution } from '../wasm/solver.js' */
/** @typedef {(share: number, soFar?: Solution) => unknown} Report */

const SLICE_MILLISECONDS = 40;
/** Progress is reported seldom, because each repaint competes with the player's moves. */
const REPORT_MILLISECONDS = 400;

/** @type {Set<number>} the searches that have not been told to stop */
const running = new Set();

/**
 * Calls `slice` until it finishes, time is up or the search is stopped.
 * @param {{ id: number, milliseconds: number }} search
 * @param {Report} report
 * @param {() => { finished: boolean, share?: number, soFar?: Solution }} slice
 */
async function inSlices({ id, milliseconds }, report, slice) {
  const began = performance.now();
  const used = () => (performance.now() - began) / milliseconds;
  let reportDue = 0;
  running.add(id);
  while (used() < 1 && running.has(id)) {
    const { finished, share = 0, soFar } = slice();
    if (finished) break;
    if (performance.now() >= reportDue) {
      reportDue = performance.now() + REPORT_MILLISECONDS;
      report(Math.max(share, used()), soFar);
    }
    await new Promise((resume) => setTimeout(resume));
  }
  running.delete(id);
}

export const api = {
  async load() {
    await Promise.all([init(), ensureSegmenter()]);
  },
  hintAlong,

  /** @param {number} id */
  stop: (id) => void running.delete(id),

  /**
   * @param {{ id: number, milliseconds: number }} search
   * @param {Report} report
   * @param {string} puzzle
   */
  async solve(search, report, puzzle) {
    const solver = new Search(puzzle);
    await inSlices(search, report, () => {
      const soFar = solver.step(SLICE_MILLISECONDS);
      return { soFar, finished: solver.finished };
    });
    const result = { ...solver.step(0), finished: solver.finished };
    solver.free();
    return result;
  },

  /**
   * @param {{ id: number, milliseconds: number }} search
   * @param {Report} report
   * @param {string} replay the link to a game's moves
   */
  async review(search, report, replay) {
    const review = new Review(replay);
    await inSlices(search, report, () => {
      const share = review.step(SLICE_MILLISECONDS);
      return { share, finished: review.finished };
    });
    const found = {
      choices: review.choices(false, false),
      squares: review.squares(),
      trails: review.trails(),
    };
    review.free();
    return found;
  },
};

expose(api);
