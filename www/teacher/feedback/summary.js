// What feedback says of a pupil's work, on its page and on a slip alike.

/** @import { Reviewed } from '../../engine/class.js' */
/** @typedef {Pick<import('../paper/print.js').Catalogue, 't'>} Words */

export const FEEDBACK_MESSAGES = ['feedback', 'play', 'extras', 'coach', 'review'];

/** @type {(tries: (Reviewed | undefined)[], words: Words) => string} */
export function total(tries, { t }) {
  const solved = tries.filter((one) => one?.solved).length;
  const stars = tries.reduce((sum, one) => sum + (one?.stars ?? 0), 0);
  return `${t('feedback-total', { solved, count: tries.length })} ${t('feedback-stars', { stars })}`;
}

/** @type {(one: Reviewed | undefined, words: Words) => string} */
export function outcome(one, { t }) {
  if (!one) return t('feedback-unread');
  if (one.wrongRow) return t(one.wrongRow.code, one.wrongRow.args);
  const { moves, par, solved, helped, isAllBest } = one;
  if (moves === 0) return t('feedback-not-started');
  if (solved && moves === par) {
    return helped ? t('feedback-par-helped', { moves }) : t('feedback-on-par', { moves });
  }
  return [
    solved ? t('feedback-solved', { moves }) : t('feedback-not-solved', { moves }),
    par !== undefined && t('feedback-par', { par }),
    !solved && isAllBest && par !== undefined && t('feedback-on-course', { left: par - moves }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {Reviewed} one */
export const puzzleText = ({ tiles, goal }) =>
  goal ? `${tiles.join('')} : ${goal}` : tiles.join(' ');
