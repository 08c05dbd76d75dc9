// localStorage under our own prefix. What it will not take is kept in memory, with a notice.

import { notify } from '../view/notices.js';

/** All of an owner's GitHub Pages sites share one storage. */
const PREFIX = 'reverse-puzzle:';

const KEYS_IN_A_BATCH = 100;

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

/** Every key, a batch at a time so that the caller can pause. A key may come more than once. */
export function* keyBatches() {
  try {
    const storage = localStorage;
    for (let next = 0; next < storage.length;) {
      const count = storage.length;
      const length = Math.min(KEYS_IN_A_BATCH, count - next);
      const batch = Array.from({ length }, () => storage.key(next++) ?? '');
      yield batch.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
      // Adding or removing a key during the pause may reorder the rest.
      if (storage.length !== count || storage.key(next - 1) !== batch.at(-1)) next = 0;
    }
  } catch {
    tellOnce('unsaved');
  }
  yield [...memory.keys()];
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
