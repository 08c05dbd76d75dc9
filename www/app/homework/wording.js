// The names of a homework and of the pupil who is doing it.

import { t } from '../../text/catalogue.js';

/** @import { HomeworkProgress } from '../../engine/history.js' */

/** @param {HomeworkProgress} progress */
export const titleOf = ({ title }) => title || t('homework');

/**
 * A pupil is named only where the device has several, or the link is one pupil's own.
 * @param {HomeworkProgress} progress
 */
export function pupilOf({ pupil, pupils, listed }) {
  if (listed) return t('homework-listed-pupil', { number: listed });
  return pupils > 1 ? t('homework-pupil', { number: pupil }) : undefined;
}

/** @param {HomeworkProgress} progress */
export const progressOf = ({ solved, puzzles }) =>
  t('homework-progress', { solved, count: puzzles.length });

/** @param {(string | false | undefined)[]} facts those that are absent are left out */
export const inOneLine = (...facts) => facts.filter(Boolean).join(' · ');
