// The worker that deals a homework, as the page sees it.

import { connector } from './connect.js';
import { message } from './message.js';

/** @import { Remote } from 'comlink' */
/** @import { api } from './homework-worker.js' */

/** @type {(gaveUp?: AbortSignal) => Promise<Remote<typeof api>>} */
export const connectDealer = connector(
  () => new Worker(new URL('./homework-worker.js', import.meta.url), { type: 'module' }),
  message('homework-dealer-missing'),
);
