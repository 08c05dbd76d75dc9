// Asks the worker for deals and searches, so that the board never waits for them.

/** @import { jobs } from './worker.js' */
/** @import { Solution } from '../../pkg/solver.js' */

/**
 * @typedef {object} Options
 * @property {number} [milliseconds] the time allowed
 * @property {AbortSignal} [stop] ends the job early, with its best so far
 * @property {(share: number, soFar?: Solution) => void} [onProgress]
 */

/** @type {Worker | undefined} */
let worker;
let lastId = 0;
/** @type {Map<number, Options & { resolve: (result: any) => void, reject: (error: Error) => void }>} */
const waiting = new Map();

export function startWorker() {
  if (worker) return worker;
  worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.addEventListener('error', giveUp);
  worker.addEventListener('message', ({ data: { id, share, soFar, result, error } }) => {
    const job = waiting.get(id);
    if (error === 'unloaded') return giveUp();
    if (share !== undefined) return job?.onProgress?.(share, soFar);
    waiting.delete(id);
    if (error) job?.reject(new Error(error));
    else job?.resolve(result);
  });
  return worker;
}

/** Fails every job. The next one starts a new worker, in case the network is back. */
function giveUp() {
  worker?.terminate();
  worker = undefined;
  const failure = new Error('The solver could not load. Check your connection and try again.');
  for (const job of waiting.values()) job.reject(failure);
  waiting.clear();
}

/**
 * @template {keyof typeof jobs} Job
 * @param {Job} job
 * @param {Parameters<(typeof jobs)[Job]> extends [unknown, ...infer Args] ? Args : never} args
 * @param {Options} [options]
 * @returns {Promise<Awaited<ReturnType<(typeof jobs)[Job]>>>}
 */
export function ask(job, args, options = {}) {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    waiting.set(id, { ...options, resolve, reject });
    startWorker().postMessage({ id, job, args, milliseconds: options.milliseconds });
    options.stop?.addEventListener('abort', () => worker?.postMessage({ id }));
  });
}
