// The history's worker. Years of play are read, merged and summed up here, away from the board.

import { expose } from 'comlink';
import { BackupReader, checkBackupSize, discarded, loadHistory } from '../engine/history.js';
import { isDatabaseSilent } from './database.js';
import {
  historyInMemory,
  merge,
  mergeUnstored,
  problems,
  summaryOn,
  takeErased,
} from './history-sync.js';

/** @import { History } from '../engine/history.js' */

/** An import lets go of the database this often, so that a game can still be opened and saved. */
const ENTRIES_IN_A_BATCH = 2000;
/** The share of an import's time that goes on checking the file. */
const CHECKING = 0.2;

/** @type {Promise<unknown>} */
let lastMerge = Promise.resolve();

/**
 * Merges run one at a time, because they share the list of unwritten entries.
 * @param {string[]} texts
 */
function mergeInTurn(texts) {
  const merged = lastMerge.then(() => merge(texts));
  lastMerge = merged;
  return merged;
}

/**
 * @param {BackupReader} backup
 * @param {(share: number) => unknown} onProgress
 */
async function mergeBackup(backup, onProgress) {
  let { isStored } = await mergeInTurn([]);
  const winsBefore = historyInMemory().countWins();
  const homeworkBefore = historyInMemory().countHomework();
  let changes = 0;
  let unfinished = 0;
  for (let first = 0; first < backup.count(); first += ENTRIES_IN_A_BATCH) {
    onProgress(first / backup.count());
    const texts = backup.part(first, ENTRIES_IN_A_BATCH);
    // Each write retries all that the database has refused, so after one refusal writing stops.
    const batch = isStored ? await mergeInTurn(texts) : mergeUnstored(texts);
    changes += batch.changes;
    unfinished += batch.unfinished;
    isStored &&= batch.isStored;
  }
  const won = historyInMemory().countWins() - winsBefore;
  const homework = historyInMemory().countHomework() - homeworkBefore;
  return { won, unfinished, homework, changes, isStored };
}

export const api = {
  load: loadHistory,

  /** @param {string[]} texts the journal's entries */
  async mergeJournal(texts) {
    const merged = await mergeInTurn(texts);
    // After the site's data is cleared, the old history is stored again only if play goes on. A
    // player who clears it and leaves must find it gone.
    const erased = texts.length > 0 ? takeErased() : [];
    if (erased.length > 0) await mergeInTurn(erased);
    return { ...merged, hasTimedOut: isDatabaseSilent(), problems: [...problems] };
  },

  /** @param {string} save */
  discard: async (save) => (await mergeInTurn([discarded(save)])).isStored,

  /**
   * Reads the whole file, or throws the reason, before anything is stored.
   * @param {File} file
   * @param {(share: number) => unknown} onProgress
   */
  async importBackup(file, onProgress) {
    checkBackupSize(file.size);
    // This call honours a byte-order mark, so a file saved again as UTF-16 opens too.
    // @ts-expect-error Only workers have it, and the types are a window's.
    const backup = new BackupReader(new FileReaderSync().readAsText(file));
    try {
      for (let first = 0; first < backup.count(); first += ENTRIES_IN_A_BATCH) {
        onProgress((CHECKING * first) / backup.count());
        backup.check(first, ENTRIES_IN_A_BATCH);
      }
      return await mergeBackup(backup, (share) => onProgress(CHECKING + (1 - CHECKING) * share));
    } finally {
      backup.free();
    }
  },

  allHomework: () => historyInMemory().allHomework(),
  summary: summaryOn,
  /** @type {(first: number, last: number) => ReturnType<History['days']>} */
  days: (first, last) => historyInMemory().days(first, last),
  /** @type {(status: string | undefined, skip: number, count: number) => ReturnType<History['games']>} */
  games: (status, skip, count) => historyInMemory().games(status, skip, count),
  backup: () => new Blob([historyInMemory().backup()], { type: 'text/plain' }),
  // Without the byte-order mark, Excel misreads every letter beyond ASCII.
  csv: () => new Blob(['\ufeff', historyInMemory().csv()], { type: 'text/csv' }),
};

expose(api);
