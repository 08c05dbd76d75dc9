// Finds or deals a pupil's workbook, and opens one try in it. Rust chooses which.

import { connectDealer } from '../../engine/homework.js';
import { Sitting } from '../../engine/rules.js';
import { currentHistory } from '../../store/history.js';
import { writeWorkbook } from '../../store/journal.js';
import { today } from '../days.js';
import { createPuzzle } from './puzzle.js';

/** @import { HomeworkPuzzle } from './puzzle.js' */

/**
 * @typedef {object} Wish which try of a workbook to open
 * @property {number} [place] or else the one that `link` means
 * @property {string} [link]
 * @property {string} [attempt]
 * @property {boolean} [isAfresh]
 * @property {boolean} [mayBeAnother] whether the link may have been opened by another pupil
 */

/**
 * @param {string} link
 * @param {string} attempt the one to return to, if any
 * @param {AbortSignal} signal
 */
export async function openLink(link, attempt, signal) {
  const key = await (await currentHistory()).findWorkbook(link, attempt);
  if (key === undefined) return openAsNewPupil(link, signal);
  return openTry(key, { link, attempt, mayBeAnother: !attempt }, signal);
}

/** @type {(link: string, signal: AbortSignal) => Promise<HomeworkPuzzle>} */
export async function openAsNewPupil(link, signal) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const puzzles = await (await connectDealer(signal)).dealHomework(link, seed);
  const history = await currentHistory();
  const { key, text } = await history.newWorkbook(link, seed, puzzles, Date.now());
  if (signal.aborted) throw signal.reason;
  writeWorkbook(key, text);
  return openTry(key, { link }, signal);
}

/** @type {(key: string, wish: Wish, signal: AbortSignal) => Promise<HomeworkPuzzle>} */
export async function openTry(key, wish, signal) {
  const { link = '', place, attempt = '', isAfresh, mayBeAnother = false } = wish;
  const history = await currentHistory();
  const resumed = isAfresh ? undefined : attempt;
  const opened = await history.openTry(key, link, place, resumed, Date.now(), today());
  const workbook = await history.workbook(key);
  if (!signal.aborted) writeWorkbook(key, opened.entry);
  const sitting = Sitting.reopen(opened.save, today());
  return createPuzzle({ ...opened, sitting, workbook, mayBeAnother });
}
