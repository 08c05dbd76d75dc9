// localStorage under our own prefix. What it will not take is kept in memory, with a notice.

import { notify } from '../view/notices.js';

/** All of an owner's GitHub Pages sites share one storage. */
const PREFIX = 'reverse-puzzle:';

const NOTICES = {
  unsaved:
    'This browser’s storage is blocked or full, so progress lasts only while this tab is open. Export, under Stats, keeps a copy.',
  damaged: 'Some saved data was damaged. It has been set aside, and the rest is kept.',
  newer:
    'Some data here is from a newer version of the game, and is left as it is. Update the game to use it.',
};

/** @type {Map<string, string | undefined>} stands in front of localStorage */
const memory = new Map();
/** @type {Set<string>} keys whose stored value must not be touched */
const locked = new Set();
/** @type {Set<string>} */
const told = new Set();
/** @type {((key: string) => void)[]} */
const listeners = [];

/** @param {keyof typeof NOTICES} topic */
function tellOnce(topic) {
  if (!told.has(topic)) notify(topic, NOTICES[topic]);
  told.add(topic);
}

/**
 * @template T
 * @param {() => T} use
 */
function guarded(use) {
  try {
    return use();
  } catch {
    tellOnce('unsaved');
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
  for (const listener of listeners) listener(key);
  if (locked.has(key)) return false;
  guarded(() => {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    memory.delete(key);
  });
  return !memory.has(key);
}

/**
 * Reports each key that is written, by this tab or another.
 * @param {(key: string) => void} listener
 */
export function onChange(listener) {
  listeners.push(listener);
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** @param {string} start */
export function keysFrom(start) {
  const keys = new Set([...memory.keys()].filter((key) => key.startsWith(start)));
  guarded(() => {
    // With years of results, this is several times as fast as `Object.keys`.
    const [storage, storedStart] = [localStorage, PREFIX + start];
    for (let index = 0, count = storage.length; index < count; index++) {
      const key = storage.key(index);
      if (key?.startsWith(storedStart)) keys.add(key.slice(PREFIX.length));
    }
  });
  return keys;
}

/**
 * Reads and parses a value. One that cannot be read is put out of harm's way, never overwritten.
 * @template T
 * @param {string} key
 * @param {(text: string) => T} parse throws on what it cannot read
 * @param {(text: string) => boolean} isNewer
 */
export function load(key, parse, isNewer) {
  const text = read(key);
  if (text === undefined) return undefined;
  try {
    return parse(text);
  } catch {
    const isLater = isNewer(text);
    if (isLater || !write(`damaged:${Date.now()}:${key}`, text)) locked.add(key);
    write(key, undefined);
    tellOnce(isLater ? 'newer' : 'damaged');
    return undefined;
  }
}
