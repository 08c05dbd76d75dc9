// Saved games and wins. Each has its own key, so two tabs never write over each other's.

import { isNewer, mergeWins, Session } from '../wasm/page.js';
import { load, read, write } from './storage.js';

/** @import { Entry } from '../wasm/page.js' */

export const GAME = 'game:';
export const WIN = 'win:';

/**
 * @template T
 * @param {string} key
 * @param {(text: string) => T} parse
 */
export const loadEntry = (key, parse) => load(key, parse, isNewer);

/**
 * @param {string} saveKey
 * @param {string} [link] the one that is being opened
 */
export const loadGame = (saveKey, link) =>
  loadEntry(GAME + saveKey, (text) => Session.resume(text, link));

/** @param {string} saveKey */
export const savedText = (saveKey) => read(GAME + saveKey);

/**
 * Saves a game, or forgets it.
 * @param {string} saveKey
 * @param {string} [text]
 */
export function storeGame(saveKey, text) {
  // A tab with a later release may have written here since; trying to load it protects it.
  if (isNewer(savedText(saveKey) ?? '')) loadGame(saveKey);
  return write(GAME + saveKey, text);
}

/** @param {Entry} win */
export function storeWin({ key, text }) {
  return write(WIN + key, loadEntry(WIN + key, (stored) => mergeWins(stored, text)) ?? text);
}
