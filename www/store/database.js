// The IndexedDB database that holds the history. The page reads it, and the worker writes it.

import { openDB } from 'idb';

/** @import { IDBPDatabase } from 'idb' */
/** @import { StoredEntry } from '../engine/history.js' */

/**
 * @typedef {object} Schema
 * @property {{ key: string, value: StoredEntry, indexes: { puzzle: string } }} entries
 * @property {{ key: 'revision' | 'id', value: number }} meta docs/storage.md describes both
 */

const VERSION = 1;
/** The errors of a connection that is closed, and of one whose other end is gone. */
const DEAD = ['InvalidStateError', 'UnknownError'];

/** Some browsers never answer. After one timeout, later requests get a much shorter wait. */
const TIMEOUT_MILLISECONDS = { first: 4000, again: 200 };

let hasTimedOut = false;
/** @type {Promise<IDBPDatabase<Schema>> | undefined} */
let opening;

/**
 * Runs `use`, and once more on a new connection if the first has died. Safari ends the connections
 * of a tab in the background, and sends no event to say so.
 * @template T
 * @param {(connection: IDBPDatabase<Schema>) => Promise<T>} use
 */
export async function withDatabase(use) {
  const tried = database();
  try {
    return await use(await tried);
  } catch (error) {
    if (!DEAD.includes(Object(error).name)) throw error;
    if (opening === tried) disconnect();
    return use(await database());
  }
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** A random 32-bit number that is made once for each database, and is the same in every tab. */
export const readDatabaseId = () =>
  withDatabase(async (connection) => {
    const { store, done } = connection.transaction('meta', 'readwrite');
    const readOrMake = async () => {
      if ((await store.get('id')) === undefined) await store.put(randomSeed(), 'id');
      return /** @type {number} */ (await store.get('id'));
    };
    return (await Promise.all([readOrMake(), done]))[0];
  });

export const isDatabaseSilent = () => hasTimedOut;

/**
 * Waits for a request to the database, and throws if it gets no answer.
 * @template T
 * @param {Promise<T>} request
 * @returns {Promise<T>}
 */
export function withTimeout(request) {
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      hasTimedOut = true;
      disconnect();
      reject(new Error('The database has not answered.'));
    };
    const timer = setTimeout(giveUp, TIMEOUT_MILLISECONDS[hasTimedOut ? 'again' : 'first']);
    request.then(resolve, reject).finally(() => {
      hasTimedOut = false;
      clearTimeout(timer);
    });
  });
}

/** Lets go of the connection, so that the next use opens another. */
function disconnect() {
  opening?.then((connection) => connection.close()).catch(() => undefined);
  opening = undefined;
}

/** Opens it again after a failure, or after the browser has closed it to clear the site's data. */
export function database() {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function open() {
  /** @type {IDBPDatabase<Schema>} */
  const opened = await openDB('reverse-puzzle', VERSION, {
    upgrade(created) {
      created.createObjectStore('entries', { keyPath: 'key' }).createIndex('puzzle', 'puzzle');
      created.createObjectStore('meta');
    },
    blocking() {
      opened.close();
      opening = undefined;
    },
    terminated: () => (opening = undefined),
  });
  return opened;
}
