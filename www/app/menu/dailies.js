// A day's two puzzles, as the menu and the calendar show them.

import { Check, Flame } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { Session } from '../../engine/rules.js';
import { connectSolver } from '../../engine/solver.js';
import { count } from '../../player/wording.js';
import { daily } from '../deals.js';
import { thumbnail, twoLines } from './parts.js';
import { play } from './sheet.js';

/** @import { DailyResult, DayResults } from '../../engine/history.js' */
/** @import { Kind } from '../../engine/rules.js' */

const NAMES = { numbers: 'Numbers', word: 'Word' };
const KINDS = /** @type {Kind[]} */ (['numbers', 'word']);

/** @param {DailyResult} result */
function resultText({ par, win, isUnfinished }) {
  if (!win) return `Par ${par} · ${isUnfinished ? 'Continue' : 'Play'}`;
  const how = win.moves === par ? 'Solved on par' : `Solved in ${win.moves}, par ${par}`;
  return `${how}${win.helped ? ', with help' : ''}`;
}

/** @param {DayResults} results */
export const dayText = (results) =>
  KINDS.filter((kind) => results[kind].win || results[kind].isUnfinished)
    .map(
      (kind) =>
        `${NAMES[kind]}: ${results[kind].win ? resultText(results[kind]).toLowerCase() : 'unfinished'}`,
    )
    .join('. ') || 'Not played';

/** @param {DayResults} results */
export const winsOn = (results) => KINDS.filter((kind) => results[kind].win).length;

/** @param {number} streak */
export const streakBadge = (streak) =>
  el(
    'span',
    { class: 'streak' },
    icon(Flame),
    el('span', { class: 'unseen' }, 'Streak: '),
    count(streak, 'day'),
  );

/**
 * The cards can be used at once. Their pictures and results follow.
 * @param {number} day
 */
export function dailyCards(day) {
  const cards = KINDS.map((kind) => {
    const [picture, lines] = [el('span', { class: 'thumbnail' }), twoLines(NAMES[kind], 'Play')];
    connectSolver()
      .then((solver) => solver.dailyLink(kind, day))
      .then((link) => picture.replaceWith(thumbnail(kind, new Session(link, day).snapshot().tiles)))
      .catch(() => undefined);
    return {
      kind,
      lines,
      button: el(
        'button',
        { class: 'card', onclick: () => play(daily(kind, day)) },
        picture,
        lines,
      ),
    };
  });
  return {
    element: el('div', { class: 'dailies' }, ...cards.map(({ button }) => button)),

    /** @param {DayResults} results */
    show(results) {
      for (const { kind, lines, button } of cards) {
        const { win } = results[kind];
        lines.replaceChildren(
          ...twoLines(NAMES[kind], win && icon(Check), resultText(results[kind])).childNodes,
        );
        button.classList.toggle('solved', win !== undefined);
      }
    },
  };
}
