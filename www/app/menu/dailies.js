// A day's two puzzles, as the menu and the calendar show them.

import { Check, Flame } from 'lucide';
import { el, icon, unseen } from '../../dom/elements.js';
import { Sitting } from '../../engine/rules.js';
import { sentences, yesOrNo } from '../../player/wording.js';
import { t } from '../../text/catalogue.js';
import { daily, dailyLink } from '../openings.js';
import { thumbnail, twoLines, wordListNote } from './parts.js';

/** @import { DailyResult, DayResults } from '../../engine/history.js' */
/** @import { Kind } from '../../engine/rules.js' */
/** @import { Visit } from './sheet.js' */

export const KINDS = /** @type {Kind[]} */ (['numbers', 'word']);

/** @param {DailyResult} result */
function resultText({ par, win, isUnfinished }) {
  if (!win) return isUnfinished ? t('daily-continue', { par }) : t('daily-play', { par });
  const help = yesOrNo(win.helped);
  return win.moves === par
    ? t('daily-on-par', { help })
    : t('daily-solved', { moves: win.moves, par, help });
}

/** @param {DayResults} results */
export function dayText(results) {
  const played = KINDS.filter((kind) => results[kind].win || results[kind].isUnfinished);
  const lines = played.map((kind) =>
    results[kind].win
      ? t('day-result', { kind, result: resultText(results[kind]) })
      : t('day-unfinished', { kind }),
  );
  return sentences(...lines) || t('day-not-played');
}

/** @param {DayResults} results */
export const winsOn = (results) => KINDS.filter((kind) => results[kind].win).length;

/** @param {number} count */
export const streakBadge = (count) =>
  el('span', { class: 'streak' }, icon(Flame), unseen(`${t('streak')}: `), t('days', { count }));

/**
 * The cards can be used at once. Their pictures and results follow.
 * @param {number} day
 * @param {Visit} visit
 */
export function dailyCards(day, { play }) {
  const cards = KINDS.map((kind) => {
    const picture = el('span', { class: 'thumbnail' });
    const lines = twoLines(t('kind', { kind }), t('play'));
    dailyLink(kind, day)
      .then((link) =>
        picture.replaceWith(thumbnail(kind, Sitting.open(link, 'link', '', day).snapshot().tiles)),
      )
      .catch(() => undefined);
    const button = el(
      'button',
      { class: 'card', onclick: () => play(daily(kind, day)) },
      picture,
      lines,
    );
    return { kind, lines, button };
  });
  return {
    element: el(
      'div',
      { class: 'dailies' },
      ...cards.map(({ button }) => button),
      wordListNote() && el('p', { class: 'small' }, wordListNote()),
    ),

    /** @param {DayResults} results */
    show(results) {
      for (const { kind, lines, button } of cards) {
        const { win } = results[kind];
        lines.replaceChildren(
          ...twoLines(t('kind', { kind }), win && icon(Check), resultText(results[kind]))
            .childNodes,
        );
        button.classList.toggle('solved', win !== undefined);
      }
    },
  };
}
