// A result to send to a friend: one short line and a link. It gives nothing of the solution away.

import { duration, sentences, title, yesOrNo } from '../player/wording.js';
import { t } from '../text/catalogue.js';
import { urlOf } from './address.js';

/** @import { Game } from '../game/game.js' */

/** @param {Game} game */
export function challengeText({ about, sitting }) {
  const result = sitting.challenge();
  if (!result) return undefined;
  const { moves: count, par, hadHelp, firstTry, time, squares, link } = result;
  const line = sentences(
    t('challenge-result', { title: title(about), count, help: yesOrNo(hadHelp) }),
    par !== undefined && t('challenge-par', { par }),
    time !== undefined && t('challenge-time', { time: duration(time) }),
    firstTry && t('challenge-first-try'),
    squares.map((isFilled) => (isFilled ? '🟩' : '⬜')).join(''),
  );
  return `${line}\n${urlOf(link)}`;
}
