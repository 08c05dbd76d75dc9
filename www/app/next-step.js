// The one obvious thing to do after a win.

import { sizesToDeal } from '../engine/rules.js';
import { settings } from '../store/settings.js';
import { t } from '../text/catalogue.js';
import { isEmbed } from './address.js';
import { daily, deal, friendsWord, fromClimb, fromLink, newClimb } from './openings.js';
import { warmUpLinks, warmUpStep } from './warm-up.js';

/** @import { DayResults } from '../engine/history.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Opening } from './games.js' */
/** @typedef {{ label: string, opening?: Opening, day?: number }} Step with a day, it shows that day's result */

/**
 * @param {Game} game
 * @param {DayResults} [results] of a daily's day, once the history has answered
 * @returns {Step | undefined}
 */
export function nextStep({ about, snapshot }, results) {
  const { kind, lesson } = about;
  const size = snapshot.tiles.length;
  if (snapshot.lives === 0) return { label: t('climb-new'), opening: newClimb() };
  if (snapshot.lives) {
    const label = snapshot.win?.moves === snapshot.win?.par ? t('climb-next') : t('try-again');
    return { label, opening: fromClimb(about.address, 'next') };
  }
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
  if (results?.[other].game?.status === 'won') return { label: t('see-day'), day: about.daily };
  const opening = about.friendsWord
    ? friendsWord(about.daily, about.friendsWord)
    : daily(other, about.daily);
  return { label: t('on-to', { kind: other }), opening };
}
