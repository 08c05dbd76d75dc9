// Large stored states, made by the game's own module.

import { readFileSync } from 'node:fs';
import { initSync, Session } from '../www/wasm/page.js';

initSync({ module: readFileSync(new URL('../www/wasm/page_bg.wasm', import.meta.url)) });

/**
 * @param {string} link to a board that these moves do not solve
 * @param {number} moves a multiple of five
 */
export function unfinishedGame(link, moves) {
  const session = new Session(link, 1);
  session.play('ADSAD'.repeat(moves / 5));
  return { [`reverse-puzzle:game:${session.snapshot().saveKey}`]: session.save(Date.now()) ?? '' };
}

/** Ten years of wins, and 1,000 games that were left after 20 moves. */
export function tenYearsOfPlay() {
  const left = Array.from({ length: 1000 }, (_, index) =>
    unfinishedGame(`numbers=9,4,7,1,8,2,6,3,5&daily=${index + 1}`, 20),
  );
  return Object.assign(tenYearsOfWins(), ...left);
}

/** Both dailies, won on each of 3,653 days. */
function tenYearsOfWins() {
  /** @type {Record<string, string>} */
  const stored = {};
  for (let day = 1; day <= 3653; day++) {
    for (const [puzzle, move] of [
      ['numbers=2,1,3', 'A'],
      ['word=tac:cat', 'swap 1 3'],
    ]) {
      const session = new Session(`${puzzle}&daily=${day}`, day);
      session.play(move);
      session.save(Date.now());
      const win = session.win(1);
      if (win) stored[`reverse-puzzle:win:${win.key}`] = win.text;
      session.free();
    }
  }
  return stored;
}
