// Results to send to a friend: a few short lines and one link. They give no answer away.

import { withSquares } from '../player/tries-panel.js';
import { sentences, title, yesOrNo } from '../player/wording.js';
import { colourOf } from '../review/tries.js';
import { t } from '../text/catalogue.js';
import { urlOf } from './address.js';

/** @import { Game } from '../game/game.js' */
/** @import { ShownTry } from '../review/tries.js' */

const MOST_SQUARES = 20;
const EMOJI = { green: '🟩', yellow: '🟨', grey: '⬜' };

/**
 * A line for each try that has squares.
 * @param {ShownTry[]} tries
 */
export const squareLines = (tries) =>
  tries.flatMap(({ squares }) => {
    if (!squares) return [];
    const shown = squares.slice(0, MOST_SQUARES).map((square) => EMOJI[colourOf(square)]);
    return [shown.join('') + (squares.length > MOST_SQUARES ? '…' : '')];
  });

/**
 * The text of a win or a finished climb, if the game is one.
 * @param {Game} game
 */
export async function challengeText({ about, snapshot, session }) {
  if (snapshot.lives === 0) {
    return `${t('climb-message', { count: snapshot.climbed ?? 0 })}\n${urlOf(about.address)}`;
  }
  const [link, par] = [session.challenge(), snapshot.win?.par];
  const tries = session.tries().filter(({ counts }) => counts);
  const result = tries.find(({ isResult }) => isResult);
  if (!link || !result) return undefined;
  const line = sentences(
    t('challenge-result', {
      title: title(about),
      count: result.moves,
      help: yesOrNo(result.hadHelp),
    }),
    par !== undefined && t('challenge-par', { par }),
  );
  const squares = par === undefined ? [] : squareLines(await withSquares(tries));
  return [line, ...squares, urlOf(link)].join('\n');
}

/**
 * Hands a text to the device's share sheet or, where there is none, to the clipboard. Returns
 * whether it was copied, and throws if it could do neither.
 * @param {string} text
 */
export async function send(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    // An AbortError means that the player closed the share sheet.
    if (Object(error).name === 'AbortError') return false;
    await navigator.clipboard.writeText(text);
    return true;
  }
  return false;
}
