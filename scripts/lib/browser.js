// Finds or installs the browsers that the tests drive.

import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { addToPath, attempt, giveUp, isProgram, isWindows, output, which } from './run.js';

/** Chrome comes first, because Ubuntu 24.04 allows no sandbox to a Chromium that was just unpacked. */
const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** These flags stop Chromium's background network requests. */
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

export function ensureChrome() {
  if (!findChrome()) aptInstall(['chromium', 'chromium-driver']);
  return (
    findChrome() ?? giveUp('Install Chrome or Chromium, or set CHROME_PATH, then run this again.')
  );
}

/** Puts a chromedriver of Chrome's own version on PATH. It needs the npm packages. */
export function ensureChromedriver() {
  const chrome = ensureChrome();
  /** @param {string} program */
  const version = (program) => output(program, ['--version'])?.match(/\d+/)?.[0];
  // On Windows, asking Chrome for its version opens a window.
  if (!isWindows && which('chromedriver') && version('chromedriver') === version(chrome)) return;
  const { binaryPaths } = createRequire(import.meta.url)(
    'selenium-webdriver/common/seleniumManager.js',
  );
  const browser = ['--browser', 'chrome', '--browser-path', chrome];
  try {
    const found = binaryPaths([
      ...browser,
      '--skip-driver-in-path',
      '--avoid-stats',
      '--output=json',
    ]);
    // With no network, Selenium Manager falls back on the driver that is already on PATH.
    if (found.driverPath !== which('chromedriver')) addToPath(dirname(found.driverPath));
  } catch (error) {
    giveUp(`${error}\nPut the chromedriver for ${chrome} on PATH, then run this again.`);
  }
}
