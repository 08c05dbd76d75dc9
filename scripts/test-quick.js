// The tests worth running before each commit: all that is quick, on a quick build.

import { filesIn, run } from './lib/run.js';
import { ensureChrome } from './lib/browser.js';
import { buildSite } from './lib/site.js';

/** These search whole state spaces, or deal years of dailies. */
const SLOW_IN_RUST = ['exhaustive::', 'daily::'];
/** Between them, these play both puzzles, and read and write what is stored. */
const IN_A_BROWSER = ['browser/play.spec', 'browser/released-storage.spec'];

ensureChrome();
buildSite({ isQuick: true });
run('cargo', [
  'test',
  '--quiet',
  '--tests',
  '--',
  ...SLOW_IN_RUST.flatMap((name) => ['--skip', name]),
]);
run('node', [
  '--test',
  '--test-reporter=dot',
  ...filesIn('tests/unit').filter((file) => file.endsWith('.test.js')),
]);
run('npx', ['playwright', 'test', '--reporter=dot', ...IN_A_BROWSER]);
run('node', ['scripts/lint-catalogue.js']);
