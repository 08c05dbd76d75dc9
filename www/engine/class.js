// The worker that deals and marks, as the teacher's page sees it.

import { proxy } from 'comlink';
import { connector } from './connect.js';

/** @import { Remote } from 'comlink' */
/** @import { api } from './class-worker.js' */
/** @typedef {import('../../pkg/solver.js').ClassMarks} ClassMarks */
/** @typedef {import('../../pkg/solver.js').DetailedMark} DetailedMark */
/** @typedef {import('../../pkg/solver.js').Handout} Handout */
/** @typedef {import('../../pkg/solver.js').OnProgress} OnProgress */
/** @typedef {Remote<typeof api>} ClassWorker */

/**
 * Does one job in a worker of its own. A running wasm call hears no messages, so stopping ends the
 * worker, which also gives back the memory of its searches.
 * @template Result
 * @param {(worker: ClassWorker, report: OnProgress) => Promise<Result>} job
 * @param {{ stop: AbortSignal, onProgress: OnProgress }} pace
 * @returns {Promise<Result | undefined>} nothing, if it was stopped
 */
export async function inWorker(job, { stop, onProgress }) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {() => Promise<ClassWorker>} */
  const connect = connector(
    () => (worker = new Worker(new URL('./class-worker.js', import.meta.url), { type: 'module' })),
    'The solver could not load. Check your connection and try again.',
  );
  /** @type {Promise<undefined>} */
  const stopped = new Promise((resolve) =>
    stop.addEventListener('abort', () => resolve(undefined)),
  );
  try {
    return await Promise.race([stopped, connect().then((api) => job(api, proxy(onProgress)))]);
  } finally {
    worker?.terminate();
  }
}
