// Keeps the history in wasm memory in step with the database, which other tabs write too.

import { unwrap } from 'idb';
import { History, isNewer } from '../engine/history.js';
import { readDatabaseId, withDatabase, withTimeout } from './database.js';

/** @import { StoredEntry, Summary } from '../engine/history.js' */
/** @import { StorageProblem } from './problems.js' */

/** @type {History | undefined} */
let history;
/** @type {number | undefined} the database's revision as it was last read or written here */
let revision;
/** @type {number | undefined} likewise its id, which changes when the site's data is cleared */
let databaseId;
/** @type {Map<string, StoredEntry | undefined>} by key, what is still to be written or deleted */
const unwritten = new Map();
/** @type {string[]} what the history held when the site's data was cleared */
let erased = [];
/** @type {Set<StorageProblem>} what is wrong with entries that are left as they are */
export const problems = new Set();

/** @type {{ day: number, figures: Summary } | undefined} */
let summary;

export const historyInMemory = () => (history ??= new History());

/** Returns the entries that were lost when the site's data was cleared, and forgets them. */
export const takeErased = () => erased.splice(0);

/**
 * Kept until the history changes, because one screen of the menu after another asks for it.
 * @param {number} day today's number
 */
export function summaryOn(day) {
  if (summary?.day !== day) summary = { day, figures: historyInMemory().summary(day) };
  return summary.figures;
}

/**
 * Merges entries in, and stores what that changes.
 * @param {string[]} texts
 */
export async function merge(texts) {
  /** @type {ReturnType<typeof add> | undefined} */
  let added;
  try {
    await readIfChanged();
    added = add(texts);
    if (unwritten.size > 0) await withDatabase(writeChanges);
    return { ...added, isStored: true };
  } catch (error) {
    if (error instanceof DOMException && error.name === 'VersionError') problems.add('newer');
    return added ? { ...added, isStored: false } : mergeUnstored(texts);
  }
}

/**
 * Merges entries in, and leaves it to a later merge to store them.
 * @param {string[]} texts
 */
export const mergeUnstored = (texts) => ({ ...add(texts), isStored: false });

/** No transaction is open while the entries are replayed, so the page can still read its games. */
async function readIfChanged() {
  const id = await withTimeout(readDatabaseId());
  const stored = await withDatabase((database) => database.get('meta', 'revision'));
  if (id === databaseId && stored === revision) return;
  const entries = await withDatabase((database) => database.getAll('entries'));
  if (databaseId !== undefined && id !== databaseId) {
    erased = erased.concat(
      historyInMemory()
        .entries()
        .map(({ text }) => text),
    );
  }
  history?.free();
  [history, revision, databaseId, summary] = [new History(), stored, id, undefined];
  for (const { text } of entries) {
    try {
      history.load(text);
    } catch {
      problems.add(isNewer(text) ? 'newer' : 'damaged');
    }
  }
  const kept = [...unwritten.values()].flatMap((entry) => (entry ? [entry.text] : []));
  unwritten.clear();
  add(kept);
}

/** @param {import('idb').IDBPDatabase<import('./database.js').Schema>} database */
async function writeChanges(database) {
  const transaction = database.transaction(['entries', 'meta'], 'readwrite');
  const [entries, meta] = [transaction.objectStore('entries'), transaction.objectStore('meta')];
  const next = Math.random();
  const write = async () => {
    const before = await meta.get('revision');
    for (const [key, entry] of unwritten) {
      // The transaction reports a failure, so the requests need no promise each.
      if (entry) unwrap(entries).put(entry);
      else unwrap(entries).delete(key);
    }
    unwrap(meta).put(next, 'revision');
    return before;
  };
  const [before] = await Promise.all([write(), transaction.done]);
  unwritten.clear();
  // If another tab has written since the last read, the next merge must read everything again.
  revision = before === revision ? next : NaN;
}

/** @param {string[]} texts */
function add(texts) {
  /** @type {{ index: number, isNewer: boolean }[]} */
  const unreadable = [];
  let [changes, unfinished] = [0, 0];
  texts.forEach((text, index) => {
    try {
      const change = historyInMemory().add(text);
      if (!change) return;
      summary = undefined;
      for (const key of change.replaces) unwritten.set(key, undefined);
      unwritten.set(change.entry.key, change.entry);
      changes++;
      unfinished += Number(change.isUnfinished);
    } catch {
      unreadable.push({ index, isNewer: isNewer(text) });
    }
  });
  return { unreadable, changes, unfinished };
}
