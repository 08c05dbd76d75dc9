// Keeps the history in wasm memory in step with the database, which other tabs write too.

import { History, isNewer } from '../engine/history.js';
import { database } from './database.js';

/** @import { Row, Summary } from '../engine/history.js' */
/** @import { Trouble } from './trouble.js' */

/** @type {History | undefined} */
let history;
/** @type {number | undefined} the database's revision as it was last read or written here */
let revision;
/** @type {Map<string, Row | undefined>} the rows that the database has yet to take or drop */
const unwritten = new Map();
/** @type {Set<Trouble>} what was found among the stored rows, which are left as they are */
export const found = new Set();

/** @type {{ day: number, figures: Summary } | undefined} */
let summary;

export const currentHistory = () => (history ??= new History());

/**
 * Kept until the history changes, because one screen of the menu after another asks for it.
 * @param {number} day today's number
 */
export function summaryOn(day) {
  if (summary?.day !== day) summary = { day, figures: currentHistory().summary(day) };
  return summary.figures;
}

/**
 * Merges entries in and stores what changes, in one transaction.
 * @param {string[]} texts
 */
export async function merge(texts) {
  /** @type {ReturnType<typeof add> | undefined} */
  let added;
  try {
    const transaction = (await database()).transaction(['entries', 'meta'], 'readwrite');
    const [entries, meta] = [transaction.objectStore('entries'), transaction.objectStore('meta')];
    const write = async () => {
      const stored = await meta.get('revision');
      if (stored !== revision) reload(await entries.getAll(), stored);
      added = add(texts);
      if (unwritten.size === 0) return stored;
      const fresh = Math.random();
      const requests = [...unwritten].map(([key, row]) =>
        row ? entries.put(row) : entries.delete(key),
      );
      await Promise.all([...requests, meta.put(fresh, 'revision')]);
      return fresh;
    };
    [revision] = await Promise.all([write(), transaction.done]);
    unwritten.clear();
  } catch (error) {
    if (error instanceof DOMException && error.name === 'VersionError') found.add('newer');
    return { ...(added ?? add(texts)), isStored: false };
  }
  return { ...(added ?? add(texts)), isStored: true };
}

/**
 * @param {Row[]} rows
 * @param {number} [stored] their revision
 */
function reload(rows, stored) {
  history?.free();
  [history, revision, summary] = [new History(), stored, undefined];
  for (const { text } of rows) {
    try {
      history.load(text);
    } catch {
      found.add(isNewer(text) ? 'newer' : 'damaged');
    }
  }
  const kept = [...unwritten.values()].flatMap((row) => (row ? [row.text] : []));
  unwritten.clear();
  add(kept);
}

/** @param {string[]} texts */
function add(texts) {
  /** @type {{ index: number, isNewer: boolean }[]} */
  const unreadable = [];
  let [changes, unfinished] = [0, 0];
  texts.forEach((text, index) => {
    try {
      const change = currentHistory().add(text);
      if (!change) return;
      summary = undefined;
      for (const key of change.replaces) unwritten.set(key, undefined);
      unwritten.set(change.row.key, change.row);
      changes++;
      unfinished += Number(change.isUnfinished);
    } catch {
      unreadable.push({ index, isNewer: isNewer(text) });
    }
  });
  return { unreadable, changes, unfinished };
}
