// A long history, for the browser tests and the page benchmark.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from '../../package/node.js';
import { root } from './run.js';

const DAYS = 3653;
const DAY_ONE = Date.UTC(2026, 0, 5, 12);

/**
 * Adds the checksum that docs/storage.md describes.
 * @param {string} fields
 */
export function entry(fields) {
  const step = (/** @type {number} */ sum, /** @type {number} */ byte) =>
    Math.imul(sum ^ byte, 0x01000193) >>> 0;
  return `${fields} ${Buffer.from(`${fields} `).reduce(step, 0x811c9dc5)}`;
}

/** Both dailies won on each day of ten years, and 1,000 games that were left after 20 moves. */
export function tenYearsOfPlay() {
  const table = readFileSync(join(root, 'tests/data/dailies.tsv'), 'utf8');
  // A whole number of weeks, so that each puzzle keeps its weekday's par.
  const dailies = table
    .split('\n')
    .slice(1, 1 + 7 * 20)
    .map((line) => {
      const [, board, word] = line.split('\t');
      return [
        { link: `numbers=${board.replaceAll(' ', ',')}`, moves: solve(board).moves },
        { link: `word=${word}`, moves: solve(word).moves },
      ];
    });
  /** @type {(id: number, day: number, link: string, moves: string[]) => string} */
  const attempt = (id, day, link, moves) =>
    entry(
      `attempt 1 ${id} ${DAY_ONE + day * 86400000} ${day} - - - ${link} ${moves.join().replaceAll(' ', '+')}`,
    );

  const won = Array.from({ length: DAYS }, (_, index) =>
    dailies[index % dailies.length].map(({ link, moves }, kind) =>
      attempt(2 * index + kind, index + 1, `${link}&daily=${index + 1}`, moves),
    ),
  );
  const left = Array.from({ length: 1000 }, (_, index) =>
    attempt(2 * DAYS + index, 3 * index + 1, 'numbers=9,4,7,1,8,2,6,3,5', [...'ADSAD'.repeat(4)]),
  );
  return [...won.flat(), ...left];
}
