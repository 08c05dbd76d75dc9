// What can go wrong with storage. Each kind is reported once, and the app decides what to show.

/** @typedef {'unsaved' | 'silent' | 'damaged' | 'newer'} StorageProblem */

/** @type {Set<StorageProblem>} */
const reported = new Set();
/** @type {((problem: StorageProblem) => void)[]} */
const listeners = [];

/** @param {StorageProblem} problem */
export function reportProblem(problem) {
  if (reported.has(problem)) return;
  reported.add(problem);
  for (const listener of listeners) listener(problem);
}

/** @param {(problem: StorageProblem) => void} listener also hears of what has gone wrong already */
export function onStorageProblem(listener) {
  listeners.push(listener);
  reported.forEach((problem) => listener(problem));
}

export const isUnsaved = () => reported.has('unsaved');
