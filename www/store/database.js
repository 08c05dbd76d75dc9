// The IndexedDB database that holds the history. The page reads it, and the worker writes it.

import { openDB } from 'idb';

/** @import { IDBPDatabase } from 'idb' */
/** @import { Row } from '../engine/history.js' */

/**
 * @typedef {object} Schema
 * @property {{ key: string, value: Row, indexes: { puzzle: string } }} entries
 * @property {{ key: 'revision', value: number }} meta a random number, new with every write
 */

const VERSION = 1;
/** The errors of a connection that is closed, and of one whose other end is gone. */
const DEAD = ['InvalidStateError', 'UnknownError'];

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

/** Lets go of the connection, so that the next use opens another. */
export function disconnect() {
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
