// The record of wins, as storage holds them now.

import { Record } from '../../pkg/solver.js';
import { keysFrom } from '../store/keys.js';
import { loadEntry, WIN } from '../store/saves.js';
import { onChange } from '../store/storage.js';
import { visitInStretches } from '../store/stretches.js';

/** @type {Record | undefined} */
let record;
/** @type {Set<string>} the keys of wins that the record has yet to take in */
const unread = new Set();
/** @type {Promise<void> | undefined} */
let listing;

onChange((key) => key.startsWith(WIN) && unread.add(key));
// A page that Back brings out of the browser's cache has missed what happened meanwhile.
addEventListener('pageshow', () => (listing = undefined));

export async function currentRecord() {
  const wins = (record ??= new Record());
  listing ??= keysFrom(WIN).then((keys) => keys.forEach((key) => unread.add(key)));
  await listing;
  await visitInStretches(unread, (key) => {
    loadEntry(key, (win) => wins.load(win));
    unread.delete(key);
  });
  return wins;
}
