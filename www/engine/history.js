// The wasm module that merges and sums up a player's history. The history's worker loads it, and so
// does the page when it opens a homework.

import init from '../wasm/history.js';
import { ensureSegmenter } from './letters.js';

export { BackupReader, checkBackupSize, discarded, History, isNewer } from '../wasm/history.js';

/** @typedef {import('../wasm/history.js').BestTry} BestTry */
/** @typedef {import('../wasm/history.js').DailyResult} DailyResult */
/** @typedef {import('../wasm/history.js').DayResults} DayResults */
/** @typedef {import('../wasm/history.js').GroupTotals} GroupTotals */
/** @typedef {import('../wasm/history.js').HomeworkProgress} HomeworkProgress */
/** @typedef {import('../wasm/history.js').OpenedHomework} OpenedHomework */
/** @typedef {import('../wasm/history.js').SendLink} SendLink */
/** @typedef {import('../wasm/history.js').PastGame} PastGame */
/** @typedef {import('../wasm/history.js').StoredEntry} StoredEntry */
/** @typedef {import('../wasm/history.js').Summary} Summary */

export async function loadHistory() {
  await Promise.all([init(), ensureSegmenter()]);
}
