// The history's worker. Years of play are read, merged and summed up here, away from the board.

import { expose } from 'comlink';
import {
  checkArchiveSize,
  discarded,
  loadHistory,
  readBackup,
  struckOut,
} from '../engine/history.js';
import { currentHistory, found, merge, summaryOn } from './history-sync.js';

/** @import { History } from '../engine/history.js' */

/** An import lets go of the database this often, so that a game can still be opened and saved. */
const ENTRIES_IN_A_BATCH = 2000;

/** @type {Promise<unknown>} */
let lastMerge = Promise.resolve();

/**
 * Merges take turns, since each writes out what the history has gathered.
 * @param {string[]} texts
 */
function mergeInTurn(texts) {
  const merged = lastMerge.then(() => merge(texts));
  lastMerge = merged;
  return merged;
}

export const api = {
  load: loadHistory,

  /** @param {string[]} texts */
  absorb: async (texts) => ({ ...(await mergeInTurn(texts)), found: [...found] }),

  /** @param {string} save */
  discard: async (save) => (await mergeInTurn([discarded(save)])).isStored,

  /** @param {string} save */
  strikeOut: async (save) => (await mergeInTurn([struckOut(save)])).isStored,

  /**
   * Reads the whole file, or throws the reason, before anything is stored.
   * @param {File} file
   * @param {(share: number) => unknown} onProgress
   */
  async importBackup(file, onProgress) {
    checkArchiveSize(file.size);
    // This call honours a byte-order mark, so a file saved again as UTF-16 opens too.
    // @ts-expect-error Only workers have it, and the types are a window's.
    const texts = readBackup(new FileReaderSync().readAsText(file));
    let { isStored } = await mergeInTurn([]);
    const winsBefore = currentHistory().countWins();
    let [changes, unfinished] = [0, 0];
    for (let start = 0; start < texts.length; start += ENTRIES_IN_A_BATCH) {
      onProgress(start / texts.length);
      const batch = await mergeInTurn(texts.slice(start, start + ENTRIES_IN_A_BATCH));
      [changes, unfinished, isStored] = [
        changes + batch.changes,
        unfinished + batch.unfinished,
        batch.isStored,
      ];
    }
    return { won: currentHistory().countWins() - winsBefore, unfinished, changes, isStored };
  },

  summary: summaryOn,
  /** @type {(first: number, last: number) => ReturnType<History['days']>} */
  days: (first, last) => currentHistory().days(first, last),
  /** @type {(standing: string | undefined, skip: number, count: number) => ReturnType<History['games']>} */
  games: (standing, skip, count) => currentHistory().games(standing, skip, count),
  /** @param {string} running the attempt on screen */
  times: (running) => currentHistory().times(running),
  backup: () => new Blob([currentHistory().backup()], { type: 'text/plain' }),
  // Without the byte-order mark, Excel misreads every letter beyond ASCII.
  csv: () => new Blob(['\ufeff', currentHistory().csv()], { type: 'text/csv' }),
};

expose(api);
