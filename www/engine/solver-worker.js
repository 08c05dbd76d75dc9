// Deals, solves and explains. Searches run in slices, so that a request to stop is heard.

import { expose } from 'comlink';
import init, {
  verifiedLink,
  dailyWord,
  dealLink,
  hintAlong,
  Review,
  Solver,
  typedLink,
  supplyWordList,
  wordListIn,
} from '../wasm/solver.js';
import { ensureSegmenter } from './letters.js';
import { wordListLoader } from './word-lists.js';

/** @import { Solution } from '../wasm/solver.js' */
/** @typedef {(share: number, soFar?: Solution) => unknown} Report */

const { loadWordList, loadWordListOf } = wordListLoader({ supplyWordList, wordListIn });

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
  typedLink,

  /** @type {(link: string, day: number) => Promise<string>} */
  verifiedLink: (link, day) => loadWordListOf(link).then(() => verifiedLink(link, day)),

  /** @type {(day: number, language: string) => Promise<string>} */
  dailyWord: (day, language) => loadWordList(language).then(() => dailyWord(day, language)),

  /** @type {(...request: Parameters<typeof dealLink>) => Promise<string>} */
  async dealLink(kind, size, difficulty, hidden, language) {
    if (kind === 'word') await loadWordList(language ?? undefined);
    return dealLink(kind, size, difficulty, hidden, language);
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
    const solver = new Solver(puzzle);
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
   * @param {{ start: string, moves: string, onRing: boolean, edges: number[] }} game
   */
  async review(search, report, { start, moves, onRing, edges }) {
    const review = new Review(start, moves, onRing, Uint32Array.from(edges));
    await inSlices(search, report, () => {
      const share = review.step(SLICE_MILLISECONDS);
      return { share, finished: review.finished };
    });
    const choices = review.choices();
    review.free();
    return choices;
  },
};

expose(api);
