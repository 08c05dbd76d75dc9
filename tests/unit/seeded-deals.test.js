import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deal } from '../../package/node.js';

test('the npm package deals what the release dealt, at each difficulty', () => {
  const table = readFileSync(new URL('../data/difficulty-deals.tsv', import.meta.url), 'utf8');
  const lines = table.trim().split('\n').slice(1);
  assert.equal(lines.length, 380);
  for (const line of lines) {
    const [kind, size, difficulty, seed, puzzle] = line.split('\t');
    assert.equal(deal(kind, Number(size), difficulty, Number(seed)), puzzle, line);
  }
});
