// Keeps the history in wasm memory in step with the database, which other tabs write too.

import { unwrap } from 'idb';
import { History, isNewer } from '../engine/history.js';
import { disconnect, withDatabase } from './database.js';

/** @import { Row, Summary } from '../engine/history.js' */
/** @import { Trouble } from './trouble.js' */

/** Some browsers never answer. One that has been silent is not waited for as long again. */
const PATIENCE_MILLISECONDS = { first: 4000, again: 200 };

/** @type {History | undefined} */
let history;
/** @type {number | undefined} the database's revision as it was last read or written here */
let revision;
/** @type {Map<string, Row | undefined>} the rows that the database has yet to take or drop */
const unwritten = new Map();
/** @type {Set<Trouble>} what is wrong with the database, or with rows that are left as they are */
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

/** A transaction that has answered, with the revision that it found. */
async function begin() {
  const answer = withDatabase(async (database) => {
    const transaction = database.transaction(['entries', 'meta'], 'readwrite');
    // Whoever goes on with the transaction hears of its failure.
    transaction.done.catch(() => undefined);
    return { transaction, stored: await transaction.objectStore('meta').get('revision') };
  });
  const patience = PATIENCE_MILLISECONDS[found.has('silent') ? 'again' : 'first'];
  const begun = await Promise.race([
    answer.finally(() => found.delete('silent')),
    /** @type {Promise<undefined>} */ (new Promise((giveUp) => setTimeout(giveUp, patience))),
  ]);
  if (begun) return begun;
  disconnect();
  found.add('silent');
  throw new Error('The database has not answered.');
}

/**
 * Merges entries in and stores what changes, in one transaction.
 * @param {string[]} texts
 */
export async function merge(texts) {
  /** @type {ReturnType<typeof add> | undefined} */
  let added;
  try {
    const { transaction, stored } = await begin();
    const [entries, meta] = [transaction.objectStore('entries'), transaction.objectStore('meta')];
    if (stored !== revision) reload(await entries.getAll(), stored);
    added = add(texts);
    const fresh = unwritten.size === 0 ? undefined : Math.random();
    for (const [key, row] of unwritten) {
      // The transaction tells of a failure, so the requests need no promise each.
      if (row) unwrap(entries).put(row);
      else unwrap(entries).delete(key);
    }
    if (fresh !== undefined) unwrap(meta).put(fresh, 'revision');
    await transaction.done;
    revision = fresh ?? stored;
    unwritten.clear();
    return { ...added, isStored: true };
  } catch (error) {
    if (error instanceof DOMException && error.name === 'VersionError') found.add('newer');
    return added ? { ...added, isStored: false } : mergeUnstored(texts);
  }
}

/**
 * Merges entries in, and leaves it to a later merge to store them.
 * @param {string[]} texts
 */
export const mergeUnstored = (texts) => ({ ...add(texts), isStored: false });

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
      unfinished += Number(change.isUnfinished ?? false);
    } catch {
      unreadable.push({ index, isNewer: isNewer(text) });
    }
  });
  return { unreadable, changes, unfinished };
}
