// All that the first load knows of homework: how to tell its link, and which games belong to one.

import { message } from '../engine/message.js';
import { isAboutHomework } from '../engine/rules.js';
import { loadMessages } from '../text/catalogue.js';

/** @import { Sitting } from '../engine/rules.js' */
/** @import { Opening } from './games.js' */
/** @import { HomeworkPuzzle } from './homework/puzzle.js' */

/** @type {WeakMap<Sitting, HomeworkPuzzle>} */
const puzzles = new WeakMap();

/** @param {{ sitting: Sitting }} game */
export const homeworkOf = ({ sitting }) => puzzles.get(sitting);

/**
 * @param {(module: typeof import('./homework/opening.js'), signal: AbortSignal) => Promise<HomeworkPuzzle>} open
 * @returns {Opening}
 */
export const fromHomework = (open) => async (signal) => {
  const [module] = await Promise.all([
    import('./homework/opening.js'),
    loadMessages('homework', 'homework-errors'),
  ]).catch(() => Promise.reject(message('part-missing')));
  const puzzle = await open(module, signal);
  puzzles.set(puzzle.sitting, puzzle);
  return puzzle.sitting;
};

/** @type {(link: string, attempt?: string) => Opening | undefined} */
export const homeworkOpening = (link, attempt = '') =>
  isAboutHomework(link)
    ? fromHomework(({ openLink }, signal) => openLink(link, attempt, signal))
    : undefined;
