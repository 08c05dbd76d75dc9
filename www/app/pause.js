// Ways to wait. Background work waits for a pause, so that it does not slow a run of moves.

import { track } from '../engine/pending.js';

const QUIET_MILLISECONDS = 1000;

let lastInput = 0;
for (const input of ['pointerdown', 'keydown']) {
  addEventListener(input, () => (lastInput = performance.now()));
}

/** Waits until the player stops to think. */
export async function pauseInPlay() {
  let seen;
  do {
    seen = lastInput;
    await new Promise((resolve) => setTimeout(resolve, QUIET_MILLISECONDS));
  } while (seen !== lastInput);
}

/** Waits until what has just changed is on screen. A hidden tab draws nothing. */
export async function nextFrame() {
  if (document.hidden) return;
  await track(new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/**
 * Resolves with nothing if the work takes longer than this.
 * @type {<T>(milliseconds: number, work: Promise<T>) => Promise<T | undefined>}
 */
export const within = (milliseconds, work) =>
  Promise.race([
    work,
    /** @type {Promise<undefined>} */ (new Promise((giveUp) => setTimeout(giveUp, milliseconds))),
  ]);
