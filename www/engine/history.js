// The wasm module that merges and sums up a player's history. Only a worker loads it.

import init from '../wasm/history.js';
import { ensureSegmenter } from './letters.js';

export {
  BackupReader,
  checkArchiveSize,
  discarded,
  History,
  isNewer,
  newWorkbook,
  struckOut,
} from '../wasm/history.js';

/** @typedef {import('../wasm/history.js').BestTry} BestTry */
/** @typedef {import('../wasm/history.js').DailyResult} DailyResult */
/** @typedef {import('../wasm/history.js').DayResults} DayResults */
/** @typedef {import('../wasm/history.js').PastGame} PastGame */
/** @typedef {import('../wasm/history.js').Progress} Progress */
/** @typedef {import('../wasm/history.js').Row} Row */
/** @typedef {import('../wasm/history.js').Summary} Summary */
/** @typedef {import('../wasm/history.js').Times} Times */
/** @typedef {import('../wasm/history.js').Workbook} Workbook */

export async function loadHistory() {
  await Promise.all([init(), ensureSegmenter()]);
}
