// Runs searches in slices, so that a request to stop is heard between them.

import init, { checkedLink, dailyLink, dealLink, Review, Solver } from '../../pkg/solver.js';

const SLICE_MILLISECONDS = 40;
/** Each report repaints the page, which competes with the player's moves. */
const REPORT_MILLISECONDS = 400;

/**
 * @typedef {object} Pace
 * @property {number} milliseconds the time allowed
 * @property {() => boolean} isStopped
 * @property {(share: number, soFar?: unknown) => void} report
 */

const isLoaded = init().then(Boolean, () => false);

/** @type {Map<number, boolean>} for each running job, whether it has been told to stop */
const running = new Map();

/**
 * Calls `slice` with the share of time used, until it returns true, time is up or it is stopped.
 * @param {Pace} pace
 * @param {(share: number) => boolean} slice
 */
async function inSlices({ milliseconds, isStopped }, slice) {
  const began = performance.now();
  const share = () => (performance.now() - began) / milliseconds;
  while (share() < 1 && !isStopped() && !slice(share())) {
    await new Promise((resume) => setTimeout(resume));
  }
}

export const jobs = {
  /** @type {(_: Pace, ...args: Parameters<typeof dealLink>) => string} */
  deal: (_, ...args) => dealLink(...args),
  /** @type {(_: Pace, ...args: Parameters<typeof dailyLink>) => string} */
  daily: (_, ...args) => dailyLink(...args),
  /** @type {(_: Pace, ...args: Parameters<typeof checkedLink>) => string} */
  check: (_, ...args) => checkedLink(...args),

  /**
   * @param {Pace} pace
   * @param {string} puzzle
   */
  async solve(pace, puzzle) {
    const solver = new Solver(puzzle);
    await inSlices(pace, (share) => {
      const best = solver.step(SLICE_MILLISECONDS);
      if (!solver.finished) pace.report(share, best);
      return solver.finished;
    });
    const result = { ...solver.step(0), finished: solver.finished };
    solver.free();
    return result;
  },

  /**
   * @param {Pace} pace
   * @param {string} puzzle
   * @param {string} moves
   */
  async review(pace, puzzle, moves) {
    const review = new Review(puzzle, moves);
    await inSlices(pace, (share) => {
      pace.report(Math.max(share, review.step(SLICE_MILLISECONDS)));
      return review.finished;
    });
    const stages = review.stages();
    review.free();
    return stages;
  },
};

/**
 * Passes on a job's first report at once, and later ones now and then.
 * @param {number} id
 * @returns {Pace['report']}
 */
function reporter(id) {
  let due = 0;
  return (share, soFar) => {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_MILLISECONDS;
    postMessage({ id, share, soFar });
  };
}

addEventListener('message', async ({ data: { id, job, args, milliseconds } }) => {
  if (!job) {
    if (running.has(id)) running.set(id, true);
    return;
  }
  running.set(id, false);
  /** @type {Pace} */
  const pace = {
    milliseconds,
    isStopped: () => running.get(id) === true,
    report: reporter(id),
  };
  try {
    if (!(await isLoaded)) throw new Error('unloaded');
    const run = Reflect.get(jobs, job);
    postMessage({ id, result: await run(pace, ...args) });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : `${error}` });
  }
  running.delete(id);
});
