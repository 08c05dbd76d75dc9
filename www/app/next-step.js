// The one obvious thing to do after a win.

import { sizesToDeal } from '../engine/rules.js';
import { settings } from '../store/settings.js';
import { t } from '../text/catalogue.js';
import { isEmbed } from './address.js';
import { today } from './days.js';
import { daily, deal, fromLink } from './openings.js';
import { warmUpLinks, warmUpStep } from './warm-up.js';

/** @import { DayResults } from '../engine/history.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Opening } from './games.js' */
/** @typedef {{ label: string, opening?: Opening, sheet?: 'calendar' }} Step */

/**
 * @param {Game} game
 * @param {DayResults} [todays] once the history has answered
 * @returns {Step | undefined}
 */
export function nextStep({ about, snapshot }, todays) {
  const { kind, lesson } = about;
  const size = snapshot.tiles.length;
  // A frame shows one game, and no way to others.
  if (isEmbed()) return undefined;
  const step = warmUpStep(about);
  const nextLevel = step < 0 ? lesson?.next : warmUpLinks(kind)[step + 1];
  if (nextLevel) return { label: t('next-level'), opening: fromLink(nextLevel, 'unfinished') };
  if (step >= 0) return { label: t('back-to-your-puzzle'), opening: fromLink(settings().returnTo) };
  if (about.daily === undefined) {
    // The list may have no word as long as one that the player brought.
    const canDeal = sizesToDeal(kind).includes(size);
    return { label: t('another-puzzle'), opening: deal(kind, canDeal ? size : undefined) };
  }
  const other = kind === 'word' ? 'numbers' : 'word';
  /** @type {(typeof kind)[]} */
  const left = about.daily === today() ? [other] : [kind, other];
  const next = left.find((each) => todays?.[each].game?.status !== 'won');
  if (!next) return { label: t('see-calendar'), sheet: 'calendar' };
  return { label: t('todays-puzzle', { kind: next }), opening: daily(next, today()) };
}
