// The record of wins, as storage holds them now.

import { Record } from '../../pkg/solver.js';
import { loadEntry, WIN } from '../store/saves.js';
import { keysFrom, onChange } from '../store/storage.js';
import { visitInStretches } from '../store/stretches.js';

/** @type {Record | undefined} */
let record;
/** The keys of wins that the record has yet to take in. */
const unread = keysFrom(WIN);
onChange((key) => key.startsWith(WIN) && unread.add(key));
// A page that Back brings out of the browser's cache has missed what happened meanwhile.
addEventListener('pageshow', () => keysFrom(WIN).forEach((key) => unread.add(key)));

export async function currentRecord() {
  const wins = (record ??= new Record());
  await visitInStretches(unread, (key) => {
    loadEntry(key, (win) => wins.load(win));
    unread.delete(key);
  });
  return wins;
}
