// The small wasm module that the page waits for: links, levels and the session.

import init, { dayNumber } from '../wasm/page.js';
import { ensureSegmenter } from './letters.js';

export {
  climbIn,
  dailyBoard,
  isAboutHomework,
  isEmbedded,
  levelsOf,
  linkIn,
  reversalSources,
  Session,
  sizesToDeal,
  warmUp,
  wordListFor,
} from '../wasm/page.js';

/** @typedef {import('../wasm/page.js').About} About */
/** @typedef {import('../wasm/page.js').Best} Best */
/** @typedef {import('../wasm/page.js').GestureInfo} GestureInfo */
/** @typedef {import('../wasm/page.js').SaveSource} SaveSource */
/** @typedef {import('../wasm/solver.js').Hint} Hint */
/** @typedef {import('../wasm/page.js').PuzzleKind} PuzzleKind */
/** @typedef {import('../wasm/page.js').LevelInfo} LevelInfo */
/** @typedef {import('../wasm/page.js').MoveInfo} MoveInfo */
/** @typedef {import('../wasm/page.js').Offer} Offer */
/** @typedef {import('../wasm/page.js').OpenMode} OpenMode */
/** @typedef {import('../wasm/page.js').Outcome} Outcome */
/** @typedef {import('../wasm/page.js').Played} Played */
/** @typedef {import('../wasm/page.js').Preview} Preview */
/** @typedef {import('../wasm/page.js').RingState} RingState */
/** @typedef {import('../wasm/page.js').Snapshot} Snapshot */
/** @typedef {import('../wasm/page.js').StoredEntry} StoredEntry */
/** @typedef {import('../wasm/page.js').Try} Try */
/** @typedef {import('../wasm/page.js').HintPath} HintPath */

export async function loadRules() {
  await Promise.all([init(), ensureSegmenter()]);
}

/** @param {Date} date whose daily puzzles have this number */
export const dayOf = (date) => dayNumber(date.getFullYear(), date.getMonth() + 1, date.getDate());
