// A result to post. It gives nothing of the solution away, and reads well aloud.

import { count, duration, ground, title } from '../../player/wording.js';

/** @import { Stage } from '../../engine/solver.js' */
/** @import { Subject } from '../../player/wording.js' */

const SQUARES = { gained: '🟩', lost: '🟧', unknown: '⬜' };
const SQUARES_IN_A_LINE = 10;
/** A longer game has the sentence alone. */
const MOST_SQUARES = 60;

/**
 * @param {Subject & { moves: number, par?: number, helped: boolean, firstTry: boolean, time?: number }} win
 * @param {Stage[]} [stages]
 */
export function resultText(win, stages) {
  const { moves, par, helped, firstTry, time } = win;
  const how = [
    `solved in ${count(moves, 'move')}${time === undefined ? '' : ` and ${duration(time)}`}`,
    helped ? 'with help' : 'without help',
    firstTry && 'first try',
  ];
  const marks = stages ? ground(stages) : [];
  const losses = marks.filter((mark) => mark === 'lost').length;
  const sentences = [
    `Reverse Puzzle, ${title(win).toLowerCase()}: ${how.filter(Boolean).join(', ')}.`,
    par !== undefined && `Par is ${par}.`,
    losses > 0 && `Lost ground on ${count(losses, 'move')}.`,
  ];
  const squares = (marks.length > MOST_SQUARES ? [] : marks).map(
    (mark, index) => (index % SQUARES_IN_A_LINE ? '' : '\n') + SQUARES[mark],
  );
  return sentences.filter(Boolean).join(' ') + squares.join('');
}
