// Finds or installs the browsers that the tests drive.

import { attempt, giveUp, isProgram, which } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Without these, Chromium keeps calling home. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findChrome() {
  return process.env.CHROME_PATH ?? NAMES.map(which).find(Boolean) ?? USUAL_PLACES.find(isProgram);
}

/**
 * Installs Debian packages, if that takes no password.
 * @param {string[]} packages
 */
export function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !which('apt-get')) return;
  attempt('apt-get', ['update', '-qq']);
  attempt('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages]);
}

/** wasm-pack downloads a chromedriver itself where there is none. */
export function ensureChrome() {
  if (!findChrome()) aptInstall(['chromium', 'chromium-driver']);
  return (
    findChrome() ?? giveUp('Install Chrome or Chromium, or set CHROME_PATH, then run this again.')
  );
}
