// Serves the game as soon as it can be played, and builds the rest of the site meanwhile.

import { spawn } from 'node:child_process';
import { root } from './lib/run.js';
import { buildGame, buildSite } from './lib/site.js';
import { hasShippedModules } from './lib/wasm.js';

console.log(
  'Getting the game ready. That takes two or three minutes the first time, and seconds after that.',
);
const isWhole = hasShippedModules();
if (isWhole) buildSite();
else buildGame();
await import('../package/serve.js');

if (!isWhole) {
  console.log('While you play, the pages for teachers and programs take about five more minutes.');
  const build = spawn(process.execPath, ['scripts/build.js'], {
    cwd: root,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  build.on('exit', (status) => status === 0 && console.log('The whole site is ready.'));
  process.on('exit', () => build.kill());
}
