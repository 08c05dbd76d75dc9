// Wins both puzzles through a virtual screen reader. Each move is worked out from speech alone.

import { readFileSync } from 'node:fs';
import { expect, test } from './game.js';

const READER = new URL(
  '../../node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js',
  import.meta.url,
);

const SQUARES = /^polite: Choice /;

async function startReader(game) {
  const { page } = game;
  await page.route('**/reader.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: readFileSync(READER) }),
  );
  await page.evaluate(async () => {
    window.reader = (await import('./reader.js')).virtual;
    await window.reader.start({ container: document.body });
  });
  const announcements = async () =>
    (await page.evaluate(() => window.reader.spokenPhraseLog())).filter((phrase) =>
      /^(polite|assertive):/.test(phrase),
    );
  return {
    /** Reads on to the first thing that matches, and returns the match. */
    async find(pattern) {
      for (let step = 0; step < 150; step++) {
        const heard = pattern.exec(
          await page.evaluate(() =>
            window.reader.next().then(() => window.reader.lastSpokenPhrase()),
          ),
        );
        if (heard) return heard;
      }
      throw new Error(`Never heard ${pattern}`);
    },
    /** Presses what was found, and returns the one announcement of the change that follows. */
    async press() {
      await page.evaluate(() =>
        window.reader.clearSpokenPhraseLog().then(() => window.reader.act()),
      );
      // The sentence about a win's squares follows by itself, once the solver has found them.
      const ofChange = async () => (await announcements()).filter((one) => !SQUARES.test(one));
      await expect.poll(ofChange).toHaveLength(1);
      return (await ofChange())[0];
    },
    ofSquares: async () => (await announcements()).filter((one) => SQUARES.test(one)),
  };
}

const rowIn = (speech) => /((?:\w+, )+\w+)\./.exec(speech)[1].split(', ');

/** The first move of a shortest solution, by the player's own reckoning. */
function plan(row) {
  const turn = (tiles, from, to) => [
    ...tiles.slice(0, from),
    ...tiles.slice(from, to).reverse(),
    ...tiles.slice(to),
  ];
  const moves = {
    'left end': [0, row.length - 1],
    center: [1, row.length - 1],
    'right end': [1, row.length],
  };
  const queue = [[row]];
  for (const [tiles, first] of queue) {
    if (tiles.every((tile, index) => Number(tile) === index + 1)) return first;
    for (const [name, range] of Object.entries(moves))
      queue.push([turn(tiles, ...range), first ?? name]);
  }
}

test('numbers', async ({ game }) => {
  await game.open('#numbers=4,2,5,3,1');
  const reader = await startReader(game);
  await reader.find(/^button, Read row/);
  let speech = await reader.press();
  while (!speech.includes('You solved it')) {
    await reader.find(new RegExp(`^button, \\d, position \\d, Reverse ${plan(rowIn(speech))}`));
    speech = await reader.press();
  }
  expect(speech).toMatch(/1, 2, 3, 4, 5\..*You solved it in 6 moves\./);
});

test('a word', async ({ game }) => {
  await game.open('#word=tpalen:planet');
  const reader = await startReader(game);
  await reader.find(/^button, Read row/);
  let speech = await reader.press();
  const goal = /Spell (\w+)/.exec(speech)[1];
  await reader.find(/^button, Insert/);
  await reader.press();
  while (!speech.includes('You solved it')) {
    const wrong = rowIn(speech).findIndex((letter, index) => letter !== goal[index]);
    await reader.find(new RegExp(`^button, ${goal[wrong]}, position`));
    expect(await reader.press()).toContain('picked');
    await reader.find(new RegExp(`^button, \\w, position ${wrong + 1}`));
    speech = await reader.press();
    expect(speech.length).toBeLessThan(100);
  }
  expect(speech).toContain('p, l, a, n, e, t.');
});

test('the ring, by putting each tile after the one before it', async ({ game }) => {
  await game.open('#numbers=5,3,2,6,1,8,7,4');
  const reader = await startReader(game);
  await reader.find(/^button, Hint/);
  expect(await reader.press()).toMatch(/Hint: Move the 3 first/);
  await game.type('read ring');
  let speech = await game.status.textContent();
  while (!speech.includes('It is in order')) {
    const ring = rowIn(speech).map(Number);
    const tile = ring.findIndex((heard, index) => heard !== index + 1) + 1;
    await reader.find(new RegExp(`^button, ${tile}(, position \\d+)?(, set size.*)?$`));
    expect(await reader.press()).toContain(`You picked up the ${tile}`);
    // Coming from behind, a tile takes the place of the one that it is to follow.
    const comesFromBehind = ring.indexOf(tile) - (tile - 1) >= ring.length / 2;
    await reader.find(
      new RegExp(
        `^button, ${ring[comesFromBehind ? tile - 2 : tile - 1]}(, \\d+ moves?)?(, position \\d+)?(, set size.*)?$`,
      ),
    );
    speech = await reader.press();
    expect(speech).toContain(`Moved the ${tile} in`);
  }
  await reader.find(/^button, Walk home/);
  expect(await reader.press()).toContain('You solved it');
  await expect
    .poll(reader.ofSquares)
    .toEqual(['polite: Choice 1 (dragging the 2) wasted most: 6 moves.']);
});
