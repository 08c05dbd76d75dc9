// Saves on their way to the history. IndexedDB may not finish a write before the tab closes, so
// each move goes to localStorage first. What version 1 stored there takes the same way.

import { withDatabase } from './database.js';
import { entriesFrom, isInMemory, onWriteElsewhere, write } from './local.js';

/** @import { Stored } from '../engine/rules.js' */

const PLAYING = 'playing:';
const HOMEWORK = 'homework:';
const OLD_GAME = 'game:';
const OLD_WIN = 'win:';

/** Makes a function that stores one game's latest saves, and says whether any is new. */
export function journalWriter() {
  /** @type {Map<string, string>} by attempt */
  const lastKeys = new Map();

  /** @param {Stored} save */
  function writeOne({ link, key: name, text }) {
    // Each save has a key of its own, so a tab only ever removes what it has itself gone beyond.
    const key = `${PLAYING}${link} ${name}`;
    const attempt = name.split('-')[0];
    const lastKey = lastKeys.get(attempt);
    if (key === lastKey) return false;
    // While storage is full, the last save that it took stays there.
    const isStored = write(key, text);
    if (lastKey && (isStored || isInMemory(lastKey))) write(lastKey);
    lastKeys.set(attempt, key);
    return true;
  }
  return (/** @type {Stored[]} */ saves) => saves.map(writeOne).includes(true);
}

/** All that has yet to reach the history. */
export const journalEntries = () => entriesFrom(PLAYING, HOMEWORK, OLD_GAME, OLD_WIN);

/** @type {(key: string, entry: string) => void} */
export const writeWorkbook = (key, entry) => void write(HOMEWORK + key, entry);

/**
 * The journal's saves whose links begin in one of these ways.
 * @param {string[]} linkStarts
 */
export const recentSaves = (linkStarts) =>
  entriesFrom(...linkStarts.flatMap((start) => [PLAYING + start, OLD_GAME + start])).map(
    ({ text }) => text,
  );

/**
 * The same, with the history's. Some browsers never answer.
 * @param {string[]} linkStarts
 */
export async function allSaves(linkStarts) {
  // An entry leaves the journal only once the history has it, so this order misses none.
  const recent = recentSaves(linkStarts);
  /** @param {string} start */
  const rowsFrom = (start) =>
    withDatabase((database) =>
      database.getAllFromIndex('entries', 'puzzle', IDBKeyRange.bound(start, `${start}&~`)),
    );
  const rows = await Promise.all(linkStarts.map(rowsFrom)).catch(() => []);
  return [...rows.flat().map(({ text }) => text), ...recent];
}

/** @param {(text: string) => void} listener hears of play in other tabs, of any release */
export function onPlayElsewhere(listener) {
  onWriteElsewhere((key, text) => {
    if ([PLAYING, OLD_GAME, OLD_WIN].some((start) => key.startsWith(start))) listener(text);
  });
}
