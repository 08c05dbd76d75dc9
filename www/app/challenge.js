// A result to send to a friend: one short line and a link. It gives nothing of the solution away.

import { sentences, title, yesOrNo } from '../player/wording.js';
import { t } from '../text/catalogue.js';
import { urlOf } from './address.js';

/** @import { Game } from '../game/game.js' */

/** @param {Game} game */
export function challengeText({ about, session }) {
  const result = session.challenge();
  if (!result) return undefined;
  const { moves: count, par, hadHelp, firstTry, squares, link } = result;
  const line = sentences(
    t('challenge-result', { title: title(about), count, help: yesOrNo(hadHelp) }),
    par !== undefined && t('challenge-par', { par }),
    firstTry && t('challenge-first-try'),
    squares.map((isFilled) => (isFilled ? '🟩' : '⬜')).join(''),
  );
  return `${line}\n${urlOf(link)}`;
}
