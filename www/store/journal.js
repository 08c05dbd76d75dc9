// Saves on their way to the history. IndexedDB may not finish a write before the tab closes, so
// each move goes to localStorage first. What version 1 stored there takes the same way.

import { Session } from '../engine/rules.js';
import { database } from './database.js';
import { entriesFrom, isInMemory, onWriteElsewhere, read, write } from './local.js';

const [PLAYING, OLD_GAME, OLD_WIN] = ['playing:', 'game:', 'win:'];
/** Some browsers never answer. A game opened without its save only diverges from it. */
const PATIENCE_MILLISECONDS = 4000;

/** Makes a function that stores one game's latest save, and says whether that is new. */
export function journalWriter() {
  /** @type {string | undefined} */
  let lastKey;
  /** @type {(puzzle: string, save: string | undefined) => boolean} */
  return (puzzle, save) => {
    if (save === undefined) return false;
    // Each save has a key of its own, so a tab only ever removes what it has itself gone beyond.
    const key = `${PLAYING}${puzzle} ${Session.keyOf(save)}`;
    if (key === lastKey) return false;
    // While storage is full, the last save that it took stays there.
    const isStored = write(key, save);
    if (lastKey && (isStored || isInMemory(lastKey))) write(lastKey);
    lastKey = key;
    return true;
  };
}

/** All that has yet to reach the history. */
export const journalEntries = () => entriesFrom(PLAYING, OLD_GAME, OLD_WIN);

/**
 * Every save of a puzzle, from the journal and the history.
 * @param {string} puzzle
 */
export async function savesOf(puzzle) {
  // An entry leaves the journal only once the history has it, so this order misses none.
  const recent = entriesFrom(`${PLAYING}${puzzle} `).map(({ text }) => text);
  const old = read(OLD_GAME + puzzle);
  const rows = await Promise.race([
    database().then((opened) => opened.getAllFromIndex('entries', 'puzzle', puzzle)),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLISECONDS, [])),
  ]).catch(() => []);
  const stored = /** @type {{ text: string }[]} */ (rows).map(({ text }) => text);
  return [...stored, ...(old ? [old] : []), ...recent];
}

/** @param {(text: string) => void} listener hears of play in other tabs, of any release */
export function onPlayElsewhere(listener) {
  onWriteElsewhere((key, text) => {
    if ([PLAYING, OLD_GAME, OLD_WIN].some((start) => key.startsWith(start))) listener(text);
  });
}
