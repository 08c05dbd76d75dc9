// Runs a benchmark, `solver` or `page`, under a cap on time and, where it can be had, memory.

import { run } from './lib/run.js';
import { buildSite } from './lib/site.js';

const capped = { timeout: 30 * 60 * 1000 };
const MEMORY_KILOBYTES = 12_000_000;

buildSite();
if (process.argv[2] === 'page') {
  run('node', ['benches/page.js', ...process.argv.slice(3)], capped);
} else {
  const bench = ['bench', '--quiet', '--bench', 'solver'];
  run('cargo', [...bench, '--no-run']);
  if (process.platform !== 'linux') run('cargo', bench, capped);
  else run('sh', ['-c', `ulimit -v ${MEMORY_KILOBYTES} && exec cargo ${bench.join(' ')}`], capped);
  console.log();
  run('node', ['benches/solver-wasm.js'], capped);
}
