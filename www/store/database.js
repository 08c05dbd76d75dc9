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

/** @type {Promise<IDBPDatabase<Schema>> | undefined} */
let opening;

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
