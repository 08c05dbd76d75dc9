// Turns what Rust says of a game into sentences, for the eye and for the ear.

/** @import { About, Best, RingState, Snapshot } from '../engine/rules.js' */
/** @import { Stage } from '../engine/solver.js' */
/** @import { AdvisedHint } from '../game/hints.js' */
/** @typedef {Pick<About, 'kind' | 'level' | 'daily' | 'size'>} Subject */

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** @param {Subject} subject */
export function title({ kind, level, daily, size }) {
  if (daily !== undefined) return `Daily ${kind} ${daily}`;
  if (size !== undefined) return count(size, kind === 'word' ? 'letter' : 'tile');
  return `${kind === 'word' ? 'Word level' : 'Level'} ${level ?? ''}`.trim();
}

export const EXERCISES = {
  carry: {
    name: 'Carry a tile',
    task: 'Carry the stray tile to its place, then walk the gap home.',
  },
  direction: {
    name: 'Pick the direction',
    task: 'Only one way round can win here. Work out which, then sort the ring that way.',
  },
  move: { name: 'Find the best move', task: 'Exactly one move gets nearer the goal. Play it.' },
  moment: {
    name: 'Try this moment again',
    task: 'You lost ground here. Find a move that gains it.',
  },
};

/** @param {About} about */
export function heading(about) {
  if (about.practice) return EXERCISES[about.practice.skill].name;
  return `${about.replay ? 'Replay: ' : ''}${title(about)}`;
}

/**
 * What the player is asked to do or, in a replay, what its moves come to.
 * @type {(about: About, snapshot: Snapshot) => string}
 */
export function task({ replay, practice, lesson, kind, timed }, { tiles, goal, movesInAll, best }) {
  if (replay) {
    const moves = count(movesInAll, 'move');
    if (!replay.solves) return `Not solved after ${moves}. Watch with Play or Step.`;
    const help =
      replay.helped === undefined ? '' : replay.helped ? ', with help' : ', without help';
    return `Solved in ${moves}${help}. ${againstPar(movesInAll, best, '')} Watch with Play or Step.`;
  }
  if (practice) return EXERCISES[practice.skill].task;
  if (lesson) return lesson.text;
  if (timed) return 'Put the tiles in order. The clock runs from your first move.';
  if (kind === 'numbers') return `Put the tiles in order, from 1 to ${tiles.length}.`;
  return goal === undefined ? 'A tick marks each letter that is in its place.' : '';
}

/**
 * The row as it is read aloud. Commas make a screen reader spell a scramble letter by letter.
 * @param {Snapshot} snapshot
 */
export function spokenRow({ tiles, inPlace, ring, solved }) {
  const row = `${tiles.join(', ')}.`;
  if (ring || solved) return row;
  const placed = inPlace.flatMap((isPlaced, index) => (isPlaced ? [index + 1] : []));
  return `${row} In place: ${placed.join(', ') || 'none'}.`;
}

/** @param {Best} best */
export const parText = ({ length, lowerBound, proved }) =>
  proved ? `Par ${length}` : `Best found ${length}, at least ${lowerBound}`;

/** @type {(moves: number, best: Best | undefined, ending: string) => string} */
function againstPar(moves, best, ending) {
  if (!best) return '';
  if (!best.proved) return `${parText(best)}${ending}.`;
  const over = moves - best.length;
  return `${over === 0 ? 'Right on par' : `${over} over par ${best.length}`}${ending}.`;
}

/**
 * How a won game compares with par.
 * @param {Snapshot} snapshot
 */
export const verdict = ({ moves, helped, best }) =>
  againstPar(moves, best, helped ? ', with help' : '') || (helped ? 'Solved with help.' : '');

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const tenths = Math.floor(milliseconds / 100);
  const [minutes, seconds] = [Math.floor(tenths / 600), ((tenths % 600) / 10).toFixed(1)];
  return minutes ? `${minutes} min ${seconds} s` : `${seconds} s`;
}

/** @param {AdvisedHint} hint */
export const toGo = ({ toGo, proved }) =>
  `${count(toGo, 'move')} to go${proved ? '' : ' on the best way found'}`;

/**
 * For each move of a reviewed game, what it did.
 * @param {Stage[]} stages
 */
export const ground = (stages) =>
  stages.slice(0, -1).map(({ better, proved }, index) => {
    if (better) return 'lost';
    return proved && stages[index + 1].proved ? 'gained' : 'unknown';
  });

/** @param {Stage[]} stages */
export function groundText(stages) {
  const marks = ground(stages);
  const lost = marks.flatMap((mark, index) => (mark === 'lost' ? [index + 1] : []));
  if (lost.length === 0) return marks.includes('unknown') ? '' : 'Every move gained ground.';
  if (lost.length === 1) return `Move ${lost[0]} lost ground.`;
  if (lost.length > 3) return `${lost.length} moves lost ground.`;
  return `Moves ${lost.slice(0, -1).join(', ')} and ${lost.at(-1)} lost ground.`;
}

/**
 * What has happened when the ring is in order and the row is not, and what to do.
 * @param {RingState} [ring]
 */
export function impasseText(ring) {
  const size = ring?.slots.length;
  if (ring?.impasse === 'reversed') {
    return `The gap is home, but the row is backwards. Walk one full lap, ${size} steps, to turn it round.`;
  }
  if (ring?.impasse !== 'dead-way') return undefined;
  return `The ring is in order, but this way round cannot win with ${size} tiles. Sort it to run the other way.`;
}

/** @type {Record<string, string[]>} what to ask for before the first tile, and before the second */
export const PROMPTS = {
  swap: ['Swap: choose the first letter.', 'Now choose the letter to swap it with.'],
  insert: ['Insert: choose the letter to move.', 'Now choose where it should end up.'],
  reverse: ['Reverse: choose one end of the part.', 'Now choose the other end.'],
};
