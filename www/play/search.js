// The searches that a player can watch and stop: for par, and for a hint. One runs at a time.

import { ask } from '../solver/client.js';
import { state } from '../state.js';
import { announce } from '../view/announcer.js';
import { redrawScore } from '../view/screen.js';
import { parText } from '../view/wording.js';
import { saveWin } from './progress.js';

/** @import { Solution } from '../../pkg/solver.js' */

const FIRST_PAR_MILLISECONDS = 8000;
const LONGER_PAR_MILLISECONDS = 60000;
export const HINT_MILLISECONDS = 3000;

/** @type {{ stopper: AbortController, done: Promise<void>, began: number } | undefined} */
let parSearch;

/**
 * Solves a position. Progress shows only if the answer is not immediate.
 * @param {string} position
 * @param {number} milliseconds
 * @param {AbortController} stopper
 * @param {(soFar: Solution) => void} [onBetter]
 */
export async function search(position, milliseconds, stopper, onBetter) {
  const shown = { stop: () => stopper.abort(), progress: 0 };
  /** @type {(share: number, soFar?: Solution) => void} */
  const onProgress = (share, soFar) => {
    if (stopper.signal.aborted) return;
    if (soFar) onBetter?.(soFar);
    state.search = Object.assign(shown, { progress: share });
    redrawScore();
  };
  try {
    return await ask('solve', [position], { milliseconds, stop: stopper.signal, onProgress });
  } finally {
    if (state.search === shown) state.search = undefined;
  }
}

/** Call when a puzzle opens. Levels and dailies come with their par. */
export function findPar() {
  const known = state.game.par;
  parSearch?.stopper.abort();
  parSearch = state.search = undefined;
  state.canSearchLonger = false;
  state.best = known === undefined ? undefined : { length: known, lowerBound: known };
  if (known === undefined) searchForPar(FIRST_PAR_MILLISECONDS);
}

export async function stopOrSearchLonger() {
  if (state.search) state.search.stop();
  else if (!parSearch) searchForPar(LONGER_PAR_MILLISECONDS);
  const { session } = state;
  await parSearch?.done;
  if (state.best && state.session === session) announce({ spoken: `${parText(state.best)}.` });
}

/** Gives the search for par a fair time and ends it, so that hints and the score agree. */
export async function settlePar() {
  if (!parSearch) return;
  const { stopper, done, began } = parSearch;
  setTimeout(() => stopper.abort(), began + HINT_MILLISECONDS - performance.now());
  await done;
}

/** @param {number} milliseconds */
function searchForPar(milliseconds) {
  const stopper = new AbortController();
  const isCurrent = () => parSearch?.stopper === stopper;
  const done = search(state.game.start, milliseconds, stopper, keepBest)
    // Without the solver the game plays on with no par, and the button tries again.
    .catch(() => undefined)
    .then((result) => {
      if (!isCurrent()) return;
      parSearch = undefined;
      if (result) keepBest(result);
      state.canSearchLonger = !result?.finished;
      saveWin();
      redrawScore();
    });
  parSearch = { stopper, done, began: performance.now() };
}

/** @param {Solution} found */
function keepBest({ moves, lowerBound }) {
  const before = state.best;
  const shorter =
    before && before.length <= moves.length ? before : { moves, length: moves.length };
  state.best = { ...shorter, lowerBound: Math.max(lowerBound, before?.lowerBound ?? 0) };
}
