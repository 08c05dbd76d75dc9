// The player's choices, and the puzzle that was last open.

import { load, write } from './storage.js';

const KEY = 'settings';
const VERSION = 1;

const DEFAULTS = {
  shortcuts: true,
  ring: false,
  size: 6,
  length: 6,
  difficulty: 'random',
  hidden: false,
  last: '',
};

/** @typedef {typeof DEFAULTS} Settings */

/** @param {string} text */
function parse(text) {
  const stored = JSON.parse(text);
  const fits = Object.entries(DEFAULTS).every(
    ([name, usual]) => typeof stored[name] === typeof usual,
  );
  if (stored.version !== VERSION || !fits) throw new Error('Unreadable settings');
  return /** @type {Settings} */ (stored);
}

/** @param {string} text */
function isNewer(text) {
  try {
    return JSON.parse(text).version > VERSION;
  } catch {
    return false;
  }
}

/** Read afresh each time, since another tab may have changed them. */
export const settings = () => load(KEY, parse, isNewer) ?? DEFAULTS;

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  write(KEY, JSON.stringify({ version: VERSION, ...settings(), ...changes }));
}
