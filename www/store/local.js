// localStorage under our own prefix. What it will not take is kept in memory.

import { reportProblem } from './problems.js';

/** All of an owner's GitHub Pages sites share one storage. */
const PREFIX = 'reverse-puzzle:';

/** @type {Map<string, string | undefined>} stands in front of localStorage */
const memory = new Map();
/** @type {Set<string>} keys whose stored value must not be touched */
const locked = new Set();

/**
 * @template T
 * @param {() => T} use
 */
function guarded(use) {
  try {
    return use();
  } catch {
    reportProblem('unsaved');
    return undefined;
  }
}

/** @param {string} key */
export function read(key) {
  if (memory.has(key)) return memory.get(key);
  return guarded(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

/**
 * Stores a value, or removes it. Returns whether that will outlast the tab.
 * @param {string} key
 * @param {string} [value]
 */
export function write(key, value) {
  memory.set(key, value);
  if (locked.has(key)) return false;
  guarded(() => {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    memory.delete(key);
  });
  return !memory.has(key);
}

/** @param {string} key */
export const isInMemory = (key) => memory.has(key);

/**
 * The keys that have one of these starts, with their values.
 * @param {string[]} starts
 */
export function entriesFrom(...starts) {
  const stored = guarded(() => Object.keys(localStorage)) ?? [];
  const own = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...own, ...memory.keys()])].flatMap((key) => {
    const text = starts.some((start) => key.startsWith(start)) ? read(key) : undefined;
    return text === undefined ? [] : [{ key, text }];
  });
}

/**
 * Puts a value that cannot be read out of harm's way. It is never overwritten.
 * @param {string} key
 * @param {string} text
 * @param {boolean} isNewer whether a later release wrote it, and will want it where it is
 */
export function setAside(key, text, isNewer) {
  if (isNewer || !write(`damaged:${Date.now()}:${key}`, text)) locked.add(key);
  write(key, undefined);
  reportProblem(isNewer ? 'newer' : 'damaged');
}

/** @param {(key: string, text: string) => void} listener hears what other tabs write */
export function onWriteElsewhere(listener) {
  addEventListener('storage', ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && newValue !== null) listener(key.slice(PREFIX.length), newValue);
  });
}
