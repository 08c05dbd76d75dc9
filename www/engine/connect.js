// Starts a worker when it is first wanted, and again after its download fails or stalls.

import { track } from './pending.js';

/** @import { Remote } from 'comlink' */

const STALLED_MILLISECONDS = 8000;

/** Comlink is loaded late, because the first move needs no worker. */
export const loadComlink = () => import('comlink');

/** @type {<Api extends object>(api: Api) => Api} */
const withTrackedCalls = (api) =>
  new Proxy(api, {
    // Comlink's proxy has every property, and one called `then` would make it look like a promise.
    get: (target, name) =>
      name === 'then'
        ? undefined
        : (/** @type {unknown[]} */ ...args) => track(/** @type {any} */ (target)[name](...args)),
  });

/**
 * @template {{ load: () => Promise<void> }} Api
 * @param {() => Worker} spawn
 * @param {unknown} failure the message to throw if it cannot load
 * @returns {(gaveUp?: AbortSignal) => Promise<Remote<Api>>} `gaveUp` ends when the caller does
 */
export function connector(spawn, failure) {
  /** @type {Promise<Remote<Api>> | undefined} */
  let ready;
  /** @type {{ resolve: (api: Remote<Api>) => void, reject: (failure: unknown) => void }} */
  let waiting;
  /** @type {{ worker: Worker, stallsAt: number } | undefined} */
  let loading;

  function launch() {
    loading?.worker.terminate();
    const own = { worker: spawn(), stallsAt: performance.now() + STALLED_MILLISECONDS };
    loading = own;
    const fail = () => {
      if (loading !== own) return;
      own.worker.terminate();
      loading = ready = undefined;
      waiting.reject(failure);
    };
    own.worker.addEventListener('error', fail);
    loadComlink()
      .then(async ({ wrap }) => {
        const api = /** @type {Remote<Api>} */ (wrap(own.worker));
        await /** @type {Api} */ (api).load();
        loading = undefined;
        waiting.resolve(withTrackedCalls(api));
      })
      .catch(fail);
  }

  return (gaveUp) => {
    const mustLaunch = !ready || (loading && performance.now() >= loading.stallsAt);
    ready ??= track(new Promise((resolve, reject) => (waiting = { resolve, reject })));
    if (mustLaunch) launch();
    // A caller that gives up and asks again gets a fresh download.
    const own = loading;
    if (own) gaveUp?.addEventListener('abort', () => (own.stallsAt = 0));
    return ready;
  };
}
