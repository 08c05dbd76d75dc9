// What can go wrong with storage. Each kind is reported once, and the app decides what to show.

/** @typedef {'unsaved' | 'silent' | 'damaged' | 'newer'} Trouble */

/** @type {Set<Trouble>} */
const reported = new Set();
/** @type {((trouble: Trouble) => void)[]} */
const listeners = [];

/** @param {Trouble} trouble */
export function report(trouble) {
  if (reported.has(trouble)) return;
  reported.add(trouble);
  for (const listener of listeners) listener(trouble);
}

/** @param {(trouble: Trouble) => void} listener also hears of what has gone wrong already */
export function onTrouble(listener) {
  listeners.push(listener);
  reported.forEach((trouble) => listener(trouble));
}

export const isUnsaved = () => reported.has('unsaved');
