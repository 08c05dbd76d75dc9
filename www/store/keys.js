// Which keys storage has. Years of results are slow to list, so they are listed once and then followed.

import { keyBatches, onChange } from './storage.js';
import { visitInStretches } from './stretches.js';

/** @type {Set<string>} */
const known = new Set();
/** @type {Promise<void> | undefined} */
let listing;

onChange((key) => known.add(key));
// A page that Back brings out of the browser's cache has missed what happened meanwhile.
addEventListener('pageshow', () => (listing = undefined));

/**
 * The keys with a given start. Some may have been removed since.
 * @param {string} start
 */
export async function keysFrom(start) {
  listing ??= visitInStretches(keyBatches(), (batch) => batch.forEach((key) => known.add(key)));
  await listing;
  return [...known].filter((key) => key.startsWith(start));
}
