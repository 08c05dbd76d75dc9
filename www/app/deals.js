// The games that the solver's worker sets.

import { Session } from '../engine/rules.js';
import { connectSolver } from '../engine/solver.js';
import { settings } from '../store/settings.js';
import { today, WRONG_CLOCK } from './days.js';
import { fromLink } from './table.js';

/** @import { Kind } from '../engine/rules.js' */
/** @import { Difficulty } from '../engine/solver.js' */
/** @import { Source } from './table.js' */

/**
 * A fresh deal, as the player last asked for one unless `size` says otherwise.
 * @type {(kind: Kind, size?: number) => Source}
 */
export const deal = (kind, size) =>
  fromLink(async (signal) => {
    const { difficulty, hidden, ...sizes } = settings();
    const tiles = size ?? (kind === 'word' ? sizes.length : sizes.size);
    return (await connectSolver(signal)).dealLink(
      kind,
      tiles,
      /** @type {Difficulty} */ (difficulty),
      hidden,
    );
  }, 'unfinished');

/** @type {(kind: Kind, day: number) => Source} */
export const daily = (kind, day) =>
  fromLink(async (signal) => {
    if (day < 1) throw new Error(WRONG_CLOCK);
    return (await connectSolver(signal)).dailyLink(kind, day);
  });

/** @type {(text: string) => Source} */
export const typed = (text) =>
  fromLink(async (signal) => (await connectSolver(signal)).typedLink(text), 'unfinished');

/** @type {(skill: 'carry' | 'direction' | 'move') => Source} */
export const exercise = (skill) =>
  fromLink(
    async (signal) =>
      `${await (await connectSolver(signal)).practiceLink(skill)}&practice=${skill}`,
  );

/** @type {(size: number) => Source} */
export const race = (size) => async (signal) =>
  Session.timed(await (await connectSolver(signal)).raceLink(size), today());
