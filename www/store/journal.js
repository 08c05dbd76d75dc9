// The journal holds saves on their way to the history. IndexedDB may not finish a write before the
// tab closes, so each move goes to localStorage first. The first release kept its `game` and `win`
// entries there, so they are treated as part of this journal.

import { withDatabase } from './database.js';
import { entriesFrom, isInMemory, onWriteElsewhere, write } from './local.js';

/** @import { StoredEntry } from '../engine/history.js' */

const PLAYING = 'playing:';
const HOMEWORK = 'homework:';
const OLD_GAME = 'game:';
const OLD_WIN = 'win:';

/** @param {StoredEntry} entry */
const keyOf = ({ puzzle, key }) => (puzzle ? `${PLAYING}${puzzle} ${key}` : HOMEWORK + key);

/** @param {StoredEntry} entry an attempt or a homework */
export const writeEntry = (entry) => write(keyOf(entry), entry.text);

/** Makes a function that stores one game's latest saves, and says whether any is new. */
export function journalWriter() {
  /** @type {Map<string, string>} by attempt */
  const lastKeys = new Map();

  /** @param {StoredEntry} save */
  function writeOne(save) {
    // Each save has a key of its own, so a tab only ever removes a save that it has itself replaced.
    const [key, attempt] = [keyOf(save), save.key.split('-')[0]];
    const lastKey = lastKeys.get(attempt);
    if (key === lastKey) return false;
    // While storage is full, the last save that it took stays there.
    const isStored = writeEntry(save);
    if (lastKey && (isStored || isInMemory(lastKey))) write(lastKey);
    lastKeys.set(attempt, key);
    return true;
  }
  return (/** @type {StoredEntry[]} */ saves) => saves.map(writeOne).includes(true);
}

/** All that has yet to reach the history. */
export const journalEntries = () => entriesFrom(PLAYING, HOMEWORK, OLD_GAME, OLD_WIN);

/** The journal's homework entries, under the keys that the database gives them. */
export const recentHomework = () =>
  entriesFrom(HOMEWORK).map(({ key, text }) => ({ key: key.slice(HOMEWORK.length), text }));

/**
 * The journal's saves whose links begin with one of some prefixes.
 * @param {string[]} prefixes
 */
export const recentSaves = (prefixes) =>
  entriesFrom(...prefixes.flatMap((prefix) => [PLAYING + prefix, OLD_GAME + prefix])).map(
    ({ text }) => text,
  );

/**
 * The same, with the database's. In some browsers this never answers.
 * @param {string[]} prefixes
 */
export async function allSaves(prefixes) {
  // An entry leaves the journal only once the database has it, so reading in this order misses none.
  const recent = recentSaves(prefixes);
  /** @param {string} prefix */
  const read = (prefix) =>
    withDatabase((database) =>
      database.getAllFromIndex('entries', 'puzzle', IDBKeyRange.bound(prefix, `${prefix}&~`)),
    );
  const stored = await Promise.all(prefixes.map(read)).catch(() => []);
  return [...stored.flat().map(({ text }) => text), ...recent];
}

/** @param {(text: string) => void} listener gets each entry that another tab writes */
export function onPlayElsewhere(listener) {
  onWriteElsewhere((key, text) => {
    if ([PLAYING, HOMEWORK, OLD_GAME, OLD_WIN].some((start) => key.startsWith(start)))
      listener(text);
  });
}
