// A day's two puzzles, as the menu and the calendar show them.

import { Check, Flame } from 'lucide';
import { el, icon, unseen } from '../../dom/elements.js';
import { Session } from '../../engine/rules.js';
import { sentences, yesOrNo } from '../../player/wording.js';
import { t } from '../../text/catalogue.js';
import { daily, dailyLink } from '../openings.js';
import { thumbnail, twoLines, wordListNote } from './parts.js';

/** @import { DailyResult, DayResults } from '../../engine/history.js' */
/** @import { PuzzleKind } from '../../engine/rules.js' */
/** @import { ScreenContext } from './sheet.js' */

export const KINDS = /** @type {PuzzleKind[]} */ (['numbers', 'word']);

/** @param {DailyResult} result */
export const isWon = ({ game }) => game?.status === 'won';

/** @param {DailyResult} result */
function resultText(result) {
  const { par, game } = result;
  if (!game) return t('daily-play', { par });
  if (!isWon(result)) return t('daily-continue', { par });
  const help = yesOrNo(game.helped);
  return game.moves === par
    ? t('daily-on-par', { help })
    : t('daily-solved', { moves: game.moves, par, help });
}

/** @param {DayResults} results */
export function dayText(results) {
  const played = KINDS.filter((kind) => results[kind].game);
  const lines = played.map((kind) =>
    isWon(results[kind])
      ? t('day-result', { kind, result: resultText(results[kind]) })
      : t('day-unfinished', { kind }),
  );
  return sentences(...lines) || t('day-not-played');
}

/** @param {DayResults} results */
export const winsOn = (results) => KINDS.filter((kind) => isWon(results[kind])).length;

/** @param {number} count */
export const streakBadge = (count) =>
  el('span', { class: 'streak' }, icon(Flame), unseen(`${t('streak')}: `), t('days', { count }));

/**
 * The cards can be used at once. Their pictures and results follow.
 * @param {number} day
 * @param {ScreenContext} context
 */
export function dailyCards(day, { play }) {
  const cards = KINDS.map((kind) => {
    const parts = [el('span', { class: 'thumbnail' }), twoLines(t('kind', { kind }), t('play'))];
    return {
      kind,
      button: el('button', { class: 'card', onclick: () => play(daily(kind, day)) }, ...parts),
    };
  });

  /** @type {(kind: PuzzleKind, button: HTMLElement) => Promise<void>} */
  async function drawPicture(kind, button) {
    const { tiles } = new Session(await dailyLink(kind, day), day, 'continue', '').snapshot();
    button.children[0].replaceWith(thumbnail(kind, tiles));
  }

  return {
    element: el(
      'div',
      { class: 'dailies' },
      ...cards.map(({ button }) => button),
      wordListNote() && el('p', { class: 'small' }, wordListNote()),
    ),

    /** @param {DayResults} results */
    show(results) {
      for (const { kind, button } of cards) {
        const [result, name] = [results[kind], t('kind', { kind })];
        button.children[1].replaceWith(
          twoLines(name, isWon(result) && icon(Check), resultText(result)),
        );
        button.classList.toggle('solved', isWon(result));
        // A card works without its picture.
        drawPicture(kind, button).catch(() => undefined);
      }
    },
  };
}
