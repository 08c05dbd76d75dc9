// The same solves as solver.rs, in the wasm module that the page's worker runs.

import { readFileSync } from 'node:fs';

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url));

/** @type {Map<string, string[]>} */
const groups = new Map();
for (const list of ['../tests/data/benchmark-boards.txt', 'more-puzzles.txt']) {
  for (const puzzle of read(list).toString().trim().split('\n')) {
    const size = puzzle.includes(':')
      ? `${puzzle.indexOf(':')} letters`
      : `${puzzle.split(' ').length} tiles`;
    const key = `${size}|${list}`;
    groups.set(key, [...(groups.get(key) ?? []), puzzle]);
  }
}

console.log('| wasm | proved | total ms | slowest ms | module memory MB | worst length ÷ bound |');
console.log('|---|---|---|---|---|---|');
for (const [key, puzzles] of groups) {
  // A fresh instance for each size, because wasm memory never shrinks.
  /** @type {typeof import('../pkg/solver.js')} */
  const { initSync, solve } = await import(`../pkg/solver.js?${encodeURIComponent(key)}`);
  const { memory } = initSync({ module: read('../pkg/solver_bg.wasm') });
  const runs = puzzles.map((puzzle) => {
    const began = performance.now();
    return { ...solve(puzzle), time: performance.now() - began };
  });
  const cells = [
    key.split('|')[0],
    `${runs.filter((run) => run.optimal).length} of ${runs.length}`,
    runs.reduce((sum, run) => sum + run.time, 0).toFixed(2),
    Math.max(...runs.map((run) => run.time)).toFixed(2),
    (memory.buffer.byteLength / 1e6).toFixed(1),
    Math.max(...runs.map((run) => run.moves.length / run.lowerBound)).toFixed(3),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
