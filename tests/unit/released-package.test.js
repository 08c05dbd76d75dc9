// What a3b99e6's npm package exported and returned. A later one may add to it, and may reword.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as api from '../../package/node.js';

const released = JSON.parse(
  readFileSync(new URL('../data/package-a3b99e6.json', import.meta.url), 'utf8'),
);
const SENTENCES = ['text', 'note'];

function assertKeeps(now, then, path) {
  if (Object(then) !== then) return assert.equal(now, then, path);
  if (Array.isArray(then)) assert.equal(now.length, then.length, `${path}.length`);
  for (const [field, value] of Object.entries(then)) {
    if (SENTENCES.includes(field)) assert.equal(typeof now[field], 'string', `${path}.${field}`);
    else assertKeeps(now[field], value, `${path}.${field}`);
  }
}

test('every released export and member is still there', () => {
  for (const name of released.exports) assert.equal(typeof api[name], 'function', name);
  for (const [name, members] of Object.entries(released.members)) {
    for (const member of members) assert.ok(member in api[name].prototype, `${name}.${member}`);
  }
});

test('released calls return the fields and the values that they did', () => {
  for (const { name, args, result } of released.calls) {
    assertKeeps(api[name](...args), result, `${name}(${JSON.stringify(args)})`);
  }
});

test('a game and a solver show what they did', () => {
  const game = new api.Game('3 1 2 4');
  game.play('S');
  const shown = { tiles: ['3', '2', '1', '4'], position: '3 2 1 4', moves: ['S'], solved: false };
  assertKeeps(game, shown, 'game');
  const solver = new api.Solver('3 1 2 4');
  assertKeeps(solver.step(1000), { moves: ['S', 'A'], lowerBound: 2, optimal: true }, 'step');
  assert.equal(solver.finished, true);
});
