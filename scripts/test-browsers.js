// Plays the built site in Chromium, Firefox and WebKit, or in those that are named.

import { aptInstall, ensureChromedriver } from './lib/browser.js';
import { giveUp, run, which } from './lib/run.js';
import { buildSite } from './lib/site.js';
import { addCondaPackages, ensurePackages } from './lib/toolchain.js';

/** @type {Record<string, () => unknown>} */
const INSTALLERS = {
  chromium: ensureChromedriver,
  firefox() {
    if (!['firefox', 'firefox-esr'].some(which)) aptInstall(['firefox-esr']);
    if (!which('geckodriver'))
      addCondaPackages('geckodriver', ['geckodriver=0.37.1'], 'geckodriver');
    if (!which('geckodriver')) giveUp('Install Firefox and geckodriver, then run this again.');
  },
  webkit() {
    const isReady = () => ['WebKitWebDriver', 'xvfb-run'].every(which);
    if (!isReady()) aptInstall(['webkit2gtk-driver', 'xvfb', 'xauth']);
    if (!isReady()) giveUp('WebKit is tested on Linux: install webkit2gtk-driver, xvfb and xauth.');
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(INSTALLERS);
ensurePackages();
for (const name of names) (INSTALLERS[name] ?? giveUp('Name chromium, firefox or webkit.'))();
buildSite();

const test = ['node', '--test', '--test-reporter=spec', 'tests/engines/play.test.js'];
// WebKitGTK has no headless mode.
const [command, ...args] = names.includes('webkit') ? ['xvfb-run', '-a', ...test] : test;
run(command, args, { env: { ...process.env, ENGINES: names.join() } });
