// Large stored states, made by the game's own module.

import { readFileSync } from 'node:fs';
import { initSync, Session } from '../www/wasm/page.js';

initSync({ module: readFileSync(new URL('../www/wasm/page_bg.wasm', import.meta.url)) });

/** @param {string} link to a board that these moves do not solve */
export function longGame(link) {
  const session = new Session(link, 1);
  session.play('ADSAD'.repeat(2000));
  return { [`reverse-puzzle:game:${session.snapshot().saveKey}`]: session.save(Date.now()) ?? '' };
}

/** Both dailies, won on each of 3,653 days. */
export function tenYearsOfWins() {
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
