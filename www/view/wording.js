// Sentences that more than one part of the page shows or speaks.

/** @import { Snapshot } from '../wasm/page.js' */
/** @import { Best } from '../state.js' */

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** @param {unknown} error */
export const reason = (error) => (error instanceof Error ? error.message : `${error}`);

/** @param {Snapshot} game */
export function title({ kind, level, daily, tiles }) {
  if (level) return `${kind === 'word' ? 'Word level' : 'Level'} ${level.number}`;
  if (daily !== undefined) return `Daily ${kind} ${daily}`;
  return count(tiles.length, kind === 'word' ? 'letter' : 'tile');
}

/**
 * The row as it is read aloud. Commas make a screen reader spell a scramble letter by letter.
 * @param {Snapshot} game
 */
export function spokenRow({ tiles, inPlace, kind, solved }) {
  const row = `${tiles.join(', ')}.`;
  if (kind === 'numbers' || solved) return row;
  const placed = inPlace.flatMap((isPlaced, index) => (isPlaced ? [index + 1] : []));
  return `${row} In place: ${placed.join(', ') || 'none'}.`;
}

/** @param {Best} best */
export function parText({ length, lowerBound }) {
  return length === lowerBound ? `Par ${length}` : `Best found ${length}, at least ${lowerBound}`;
}

/**
 * How a won game compares with par.
 * @param {Snapshot} game
 * @param {Best} [best]
 */
export function verdict({ moves, helped }, best) {
  const help = helped ? ', with help' : '';
  if (!best) return helped ? 'Solved with help.' : '';
  if (best.length > best.lowerBound) return `${parText(best)}${help}.`;
  const over = moves - best.length;
  return `${over === 0 ? 'Right on par' : `${over} over par ${best.length}`}${help}.`;
}

/** @param {number} stars */
export const starMarks = (stars) => '★'.repeat(stars) + '☆'.repeat(3 - stars);
