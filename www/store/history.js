// The history's worker, as the page sees it.

import { connector } from '../engine/connect.js';
import { message } from '../engine/message.js';
import { journalEntries } from './journal.js';
import { read, setAside, write } from './local.js';
import { reportProblem } from './problems.js';

/** @import { Remote } from 'comlink' */
/** @import { api } from './history-worker.js' */

/** @type {() => Promise<Remote<typeof api>>} */
const connect = connector(
  () => new Worker(new URL('./history-worker.js', import.meta.url), { type: 'module' }),
  message('error-history-missing'),
);

/**
 * Moves the journal into the history, and returns the worker to ask about it. An entry leaves
 * the journal only when the database has it, so this is safe to interrupt and to repeat.
 */
export async function currentHistory() {
  const worker = await connect();
  const entries = journalEntries();
  const { isStored, hasTimedOut, unreadable, problems } = await worker.mergeJournal(
    entries.map(({ text }) => text),
  );
  const faults = new Map(unreadable.map(({ index, isNewer }) => [index, isNewer]));
  entries.forEach(({ key, text }, index) => {
    // A tab of the first release may have written to the key again meanwhile.
    if (read(key) !== text) return;
    const isNewer = faults.get(index);
    if (isNewer !== undefined) setAside(key, text, isNewer);
    else if (isStored) write(key);
  });
  problems.forEach((problem) => reportProblem(problem));
  if (!isStored) reportProblem(hasTimedOut ? 'silent' : 'unsaved');
  return worker;
}
