// The game object, with the real rules and a solver that answers only when it is told to.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { hintAlong, initSync as initSolver } from '../../www/wasm/solver.js';
import { Game } from '../../www/game/game.js';
import { initSync, Session } from '../../www/wasm/page.js';

initSync({ module: readFileSync(new URL('../../www/wasm/page_bg.wasm', import.meta.url)) });

initSolver({ module: readFileSync(new URL('../../www/wasm/solver_bg.wasm', import.meta.url)) });

/** A word, since a board's hints need no search. Its par is 2. */
const LEVEL = 'word=sucim:music&level=w04';
const SOLUTION = 'swap 1 5, swap 3 5';

function setUp(t, link) {
  const [searches, changes] = [[], []];
  const solver = {
    hint: async (path, onRing) =>
      hintAlong(path.start, path.played, path.moves, path.proved, path.isHidden, onRing),
    solve: (position, pace) =>
      new Promise((resolve, reject) => {
        const answer = (text) => {
          const moves = text.split(', ');
          resolve({ moves, lowerBound: moves.length, finished: true });
          return settled();
        };
        searches.push({ position, ...pace, answer, reject });
      }),
  };
  const game = new Game(new Session(link, 1, 'continue', ''), solver);
  game.subscribe(({ type }) => type === 'progress' || changes.push(type));
  game.start();
  t.after(() => game.leave());
  return { game, searches, changes };
}

test('a hint comes in two stages, and the next one needs no search', async (t) => {
  const { game, searches } = setUp(t, LEVEL);
  game.askForHint();
  game.askForHint();
  await settled();
  await searches[0].answer(SOLUTION);
  assert.deepEqual([game.hint.move.text, game.hint.isWhole], ['swap 1 5', false]);
  await game.askForHint();
  assert.deepEqual([game.hint.text.code, game.hint.isWhole], ['hint-swap', true]);
  game.play('swap 1 5');
  await game.askForHint();
  assert.deepEqual([game.hint.toGo.args, searches.length], [{ count: 1 }, 1]);
});

test('a board has its par and its hints with no search', async (t) => {
  const { game, searches } = setUp(t, 'numbers=5,3,2,6,1,8,7,4');
  game.showRing(true);
  await game.askForHint();
  assert.deepEqual([game.snapshot.best.length, game.hint.gesture.tile, searches], [18, 3, []]);
});

test('a move stops the search for a hint, and its late answer is dropped', async (t) => {
  const { game, searches, changes } = setUp(t, LEVEL);
  game.askForHint();
  await settled();
  game.play('swap 1 2');
  assert.equal(searches[0].stop.aborted, true);
  await searches[0].answer(SOLUTION);
  assert.deepEqual([changes, game.hint, game.snapshot.helped], [['play'], undefined, false]);
});

test('an answer is stale even if Undo has brought its position back', async (t) => {
  const { game, searches, changes } = setUp(t, LEVEL);
  game.askForHint();
  await settled();
  game.play('swap 1 2');
  game.undo();
  await searches[0].answer(SOLUTION);
  assert.deepEqual([changes, game.snapshot.helped], [['play', 'undo'], false]);
});

test('of two searches that end out of order, only the later one counts', async (t) => {
  const { game, searches } = setUp(t, LEVEL);
  game.askForHint();
  await settled();
  game.play('swap 1 5');
  game.askForHint();
  await settled();
  await searches[1].answer('swap 3 5');
  await searches[0].answer(SOLUTION);
  assert.deepEqual([game.hint.move.text, game.hint.toGo.args], ['swap 3 5', { count: 1 }]);
});

test('the failure of a stale search is not reported, and that of a live one is', async (t) => {
  const { game, searches, changes } = setUp(t, LEVEL);
  for (const move of ['swap 1 2', undefined]) {
    game.askForHint();
    await settled();
    if (move) game.play(move);
    searches.at(-1).reject(new Error('gone'));
    await settled();
  }
  assert.deepEqual(changes, ['play', 'refusal']);
});

test('the search for par outlasts moves, but not the game', async (t) => {
  const kept = setUp(t, 'word=sucim:music');
  kept.game.play('swap 1 2');
  await kept.searches[0].answer(SOLUTION);
  assert.deepEqual(kept.game.snapshot.best, { length: 2, lowerBound: 2, proved: true });

  const left = setUp(t, 'word=sucim:music');
  left.game.leave();
  assert.equal(left.searches[0].stop.aborted, true);
  await left.searches[0].answer(SOLUTION);
  assert.equal(left.game.snapshot.best, undefined);
});

test('the page’s module refuses with a message, and changes nothing', (t) => {
  const { session } = setUp(t, 'numbers=3,1,2,4').game;
  const refusals = [
    [() => session.play('ASX'), { code: 'error-not-a-reversal', args: { number: 3, text: 'X' } }],
    [() => session.drag(9, 1), { code: 'refusal-not-in-order' }],
    [() => session.walkHome(), { code: 'refusal-not-in-order' }],
    [() => session.addSolution('AS', 2), { code: 'error-unexpected' }],
    [() => session.playOnFrom(0, 1), { code: 'refusal-not-won' }],
    [() => new Session('#oops', 1, 'continue', ''), { code: 'error-link-without-puzzle' }],
    [() => new Session('numbers=3,1,2,4', 1, 'save', 'oops'), { code: 'error-damaged' }],
  ];
  for (const [call, refusal] of refusals) assert.throws(call, refusal);
  assert.deepEqual([session.snapshot().position, session.savesToStore(5)], ['3 1 2 4', []]);
});

test('a shown solution that is paused during its search plays no move', async (t) => {
  const { game, searches } = setUp(t, LEVEL);
  game.playOn();
  await settled();
  game.playback.pause();
  await searches[0].answer(SOLUTION);
  assert.deepEqual([game.snapshot.moves, game.playback.state], [0, 'paused']);
});

test('with help off, nothing is even searched for', async (t) => {
  const { game, searches, changes } = setUp(t, `${LEVEL}&help=off`);
  await game.askForHint();
  assert.equal(game.playOn(), false);
  assert.deepEqual([searches, changes], [[], ['refusal', 'refusal']]);
});
