// The small wasm module that the page waits for: links, levels and the session.

import init from '../wasm/page.js';
import { ensureSegmenter } from './letters.js';

export {
  chapters,
  dayNumber,
  isEmbedded,
  readLink,
  Session,
  sizesToDeal,
  withCheckedLink,
} from '../wasm/page.js';

/** @typedef {import('../wasm/page.js').About} About */
/** @typedef {import('../wasm/page.js').Best} Best */
/** @typedef {import('../wasm/page.js').Hint} Hint */
/** @typedef {import('../wasm/page.js').Kind} Kind */
/** @typedef {import('../wasm/page.js').LevelInfo} LevelInfo */
/** @typedef {import('../wasm/page.js').MoveInfo} MoveInfo */
/** @typedef {import('../wasm/page.js').RingState} RingState */
/** @typedef {import('../wasm/page.js').Snapshot} Snapshot */

export async function loadRules() {
  await Promise.all([init(), ensureSegmenter()]);
}
