// The history's worker. Years of play are read, merged and summed up here, away from the board.

import { expose } from 'comlink';
import {
  BackupReader,
  checkArchiveSize,
  discarded,
  loadHistory,
  newWorkbook,
  struckOut,
} from '../engine/history.js';
import { currentHistory, found, merge, mergeUnstored, summaryOn } from './history-sync.js';

/** @import { History } from '../engine/history.js' */

/** An import lets go of the database this often, so that a game can still be opened and saved. */
const ENTRIES_IN_A_BATCH = 2000;
/** The share of an import's time that goes on checking the file. */
const CHECKING = 0.2;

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

/**
 * @param {BackupReader} backup
 * @param {(share: number) => unknown} onProgress
 */
async function mergeBackup(backup, onProgress) {
  let { isStored } = await mergeInTurn([]);
  const winsBefore = currentHistory().countWins();
  const workbooksBefore = currentHistory().countWorkbooks();
  let changes = 0;
  let unfinished = 0;
  for (let first = 0; first < backup.count(); first += ENTRIES_IN_A_BATCH) {
    onProgress(first / backup.count());
    const texts = backup.part(first, ENTRIES_IN_A_BATCH);
    // Each write offers all that the database has refused, so after one refusal it is left alone.
    const batch = isStored ? await mergeInTurn(texts) : mergeUnstored(texts);
    changes += batch.changes;
    unfinished += batch.unfinished;
    isStored &&= batch.isStored;
  }
  const won = currentHistory().countWins() - winsBefore;
  const homework = currentHistory().countWorkbooks() - workbooksBefore;
  return { won, unfinished, homework, changes, isStored };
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

  newWorkbook,
  workbooks: () => currentHistory().workbooks(),
  /** @type {History['workbook']} */
  workbook: (key) => currentHistory().workbook(key),
  /** @type {History['findWorkbook']} */
  findWorkbook: (link, attempt) => currentHistory().findWorkbook(link, attempt),
  /** @type {History['openTry']} */
  openTry: (...wish) => currentHistory().openTry(...wish),
  /** @type {History['handIn']} */
  handIn: (key) => currentHistory().handIn(key),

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
