// The worker that deals puzzles, as the page sees it.

import { connector } from './connect.js';
import { message } from './message.js';

/** @import { Remote } from 'comlink' */
/** @import { api } from './dealer-worker.js' */
/** @typedef {import('../wasm/dealer.js').ClimbRequest} ClimbRequest */
/** @typedef {import('../wasm/dealer.js').Difficulty} Difficulty */

/** @type {(gaveUp?: AbortSignal) => Promise<Remote<typeof api>>} */
export const connectDealer = connector(
  () => new Worker(new URL('./dealer-worker.js', import.meta.url), { type: 'module' }),
  message('error-dealer-missing'),
);
