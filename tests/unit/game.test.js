// The game object, with the real rules and a solver that answers only when it is told to.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { Game } from '../../www/game/game.js';
import { initSync, Session } from '../../www/wasm/page.js';

initSync({ module: readFileSync(new URL('../../www/wasm/page_bg.wasm', import.meta.url)) });

const LEVEL = 'numbers=3,1,2,4&level=n04';

function setUp(t, link) {
  const [searches, changes] = [[], []];
  const solver = {
    solve: (position, pace) =>
      new Promise((resolve, reject) => {
        const answer = (moves) => {
          resolve({ moves: [...moves], lowerBound: moves.length, finished: true });
          return settled();
        };
        searches.push({ position, ...pace, answer, reject });
      }),
    advise: async (_, moves) => moves.split(' ').map((move) => ({ title: `why ${move}` })),
    review: async () => [],
  };
  const game = new Game(new Session(link, 1), solver);
  game.subscribe(({ type }) => type === 'progress' || changes.push(type));
  game.start();
  t.after(() => game.destroy());
  return { game, searches, changes };
}

test('a hint comes with its reason, and the next one needs no search', async (t) => {
  const { game, searches } = setUp(t, LEVEL);
  game.askForHint();
  game.askForHint();
  await settled();
  await searches[0].answer('SA');
  assert.deepEqual([game.hint.move.text, game.hint.advice.title], ['S', 'why S']);
  game.play('S');
  await game.askForHint();
  assert.deepEqual([game.hint.toGo, game.hint.advice.title, searches.length], [1, 'why A', 1]);
});

test('a move stops the search for a hint, and its late answer is dropped', async (t) => {
  const { game, searches, changes } = setUp(t, LEVEL);
  game.askForHint();
  await settled();
  game.play('D');
  assert.equal(searches[0].stop.aborted, true);
  await searches[0].answer('SA');
  assert.deepEqual([changes, game.hint, game.snapshot.helped], [['play'], undefined, false]);
});

test('an answer is stale even if Undo has brought its position back', async (t) => {
  const { game, searches, changes } = setUp(t, LEVEL);
  game.askForHint();
  await settled();
  game.play('D');
  game.undo();
  await searches[0].answer('SA');
  assert.deepEqual([changes, game.snapshot.helped], [['play', 'undo'], false]);
});

test('of two searches that end out of order, only the later one counts', async (t) => {
  const { game, searches } = setUp(t, LEVEL);
  game.play('A');
  game.askForHint();
  await settled();
  game.play('S');
  game.askForHint();
  await settled();
  await searches[1].answer('AS');
  await searches[0].answer('ASA');
  assert.deepEqual([game.hint.move.text, game.hint.toGo], ['A', 2]);
});

test('the failure of a stale search is not reported, and that of a live one is', async (t) => {
  const { game, searches, changes } = setUp(t, LEVEL);
  for (const move of ['A', undefined]) {
    game.askForHint();
    await settled();
    if (move) game.play(move);
    searches.at(-1).reject(new Error('gone'));
    await settled();
  }
  assert.deepEqual(changes, ['play', 'refusal']);
});

test('the search for par outlasts moves, but not the game', async (t) => {
  const kept = setUp(t, 'numbers=3,1,2,4');
  kept.game.play('A');
  await kept.searches[0].answer('SA');
  assert.deepEqual(kept.game.snapshot.best, { length: 2, lowerBound: 2, proved: true });

  const left = setUp(t, 'numbers=3,1,2,4');
  left.game.destroy();
  assert.equal(left.searches[0].stop.aborted, true);
  await left.searches[0].answer('SA');
  assert.equal(left.game.snapshot.best, undefined);
});

test('a shown solution that is paused during its search plays no move', async (t) => {
  const { game, searches } = setUp(t, LEVEL);
  game.playOn();
  await settled();
  game.playback.pause();
  await searches[0].answer('SA');
  assert.deepEqual([game.snapshot.moves, game.playback.state], [0, 'paused']);
});

test('with help off, nothing is even searched for', async (t) => {
  const { game, searches, changes } = setUp(t, `${LEVEL}&help=off`);
  await game.askForHint();
  assert.equal(game.playOn(), false);
  assert.deepEqual([searches, changes], [[], ['refusal', 'refusal']]);
});
