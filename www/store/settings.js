// The player's choices, and the game that was last open.

import { onWriteElsewhere, read, setAside, write } from './local.js';

const KEY = 'settings';
const VERSION = 1;

const DEFAULTS = {
  shortcuts: true,
  size: 6,
  length: 6,
  difficulty: 'random',
  hidden: false,
  last: '',
  // Stored settings may lack these, and a release that does not know them passes them on.
  lastAttempt: '',
  theme: 'system',
  commandBox: false,
  toldOfStorage: false,
  language: '',
  isLanguageFromHomework: false,
  closedRing: false,
  sound: false,
  hasDraggedTile: false,
  hasMovedLetter: false,
  returnTo: '',
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {(() => void)[]} */
const listeners = [];

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/**
 * Read afresh each time, since another tab may have changed them.
 * @returns {Settings}
 */
export function settings() {
  const text = read(KEY);
  if (text === undefined) return DEFAULTS;
  const stored = { ...DEFAULTS, ...parse(text) };
  const fits = Object.entries(DEFAULTS).every(
    ([name, usual]) => typeof stored[name] === typeof usual,
  );
  if (stored.version === VERSION && fits) return stored;
  setAside(KEY, text, stored.version > VERSION);
  return DEFAULTS;
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  write(KEY, JSON.stringify({ version: VERSION, ...settings(), ...changes }));
  for (const listener of listeners) listener();
}

/** @param {(current: Settings) => void} listener called now, and after a change in any tab */
export function followSettings(listener) {
  const notify = () => listener(settings());
  listeners.push(notify);
  onWriteElsewhere((key) => key === KEY && notify());
  notify();
}
