// A day's two puzzles, as the menu and the calendar show them.

import { Check, Flame } from 'lucide';
import { el, icon, setShown, unseen } from '../../dom/elements.js';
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

/**
 * @param {DailyResult} result
 * @param {boolean} [invites] whether an unsolved one says that it can be played
 */
export function resultText(result, invites = true) {
  const { par, game, parOnTry } = result;
  if (!isWon(result) && !invites) return t('par', { par });
  if (!game) return t('daily-play', { par });
  if (!isWon(result)) return t('daily-continue', { par });
  if (parOnTry) return t('daily-par-on-try', { number: parOnTry, par });
  return t('daily-solved', { moves: game.moves, par, help: yesOrNo(game.helped) });
}

/** @param {DailyResult} result */
const withLateness = (result) =>
  result.isLate ? t('daily-late', { result: resultText(result) }) : resultText(result);

/** @param {DayResults} results */
export function dayText(results) {
  const played = KINDS.filter((kind) => results[kind].game);
  const lines = played.map((kind) =>
    isWon(results[kind])
      ? t('day-result', { kind, result: withLateness(results[kind]) })
      : t('day-unfinished', { kind }),
  );
  return sentences(...lines) || t('day-not-played');
}

/**
 * Whether a day is part of a streak, was won only later, or was not won.
 * @param {DayResults} results
 */
export function dayStanding(results) {
  const won = KINDS.map((kind) => results[kind]).filter(isWon);
  if (won.length === 0) return undefined;
  return won.every(({ isLate }) => isLate) ? 'late' : 'won';
}

/** @param {number} count */
export const streakBadge = (count) =>
  el(
    'span',
    { class: 'streak' },
    icon(Flame),
    unseen(`${t('streak')}: `),
    t('days-in-a-row', { count }),
  );

/**
 * The cards can be used at once. Their pictures and results follow.
 * @param {number} day
 * @param {ScreenContext} context
 */
export function dailyCards(day, { play, leadsTo }) {
  const toResult = el(
    'button',
    { class: 'to-result', hidden: true, ...leadsTo('day', `${day}`) },
    t('see-day'),
  );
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
      toResult,
      wordListNote() && el('p', { class: 'small' }, wordListNote()),
    ),

    /** @param {DayResults} results */
    show(results) {
      setShown(toResult, dayStanding(results));
      for (const { kind, button } of cards) {
        const [result, name] = [results[kind], t('kind', { kind })];
        button.children[1].replaceWith(
          twoLines(name, isWon(result) && icon(Check), withLateness(result)),
        );
        button.classList.toggle('solved', isWon(result));
        // A card works without its picture.
        drawPicture(kind, button).catch(() => undefined);
      }
    },
  };
}
