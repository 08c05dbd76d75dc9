// The record of wins, as storage holds them now.

import { Record } from '../../pkg/solver.js';
import { keysFrom } from '../store/keys.js';
import { loadEntry, WIN } from '../store/saves.js';
import { onChange } from '../store/storage.js';
import { visitInStretches } from '../store/stretches.js';

/** @type {Record | undefined} */
let record;
/** @type {Set<string>} the keys of wins that the record has taken in, as they now stand */
const taken = new Set();
onChange((key) => taken.delete(key));
// A page that Back brings out of the browser's cache has missed what happened meanwhile.
addEventListener('pageshow', () => taken.clear());

export async function currentRecord() {
  const wins = (record ??= new Record());
  const unread = (await keysFrom(WIN)).filter((key) => !taken.has(key));
  await visitInStretches(unread, (key) => {
    // Another caller may have got here first.
    if (taken.has(key)) return;
    loadEntry(key, (win) => wins.load(win));
    taken.add(key);
  });
  return wins;
}
