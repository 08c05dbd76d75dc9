// What is on screen. The rules and the game itself live in the wasm `Session`.

/** @import { Hint, Session, Snapshot } from './wasm/page.js' */

/**
 * @typedef {object} Best the shortest known solution of the puzzle as dealt
 * @property {number} length
 * @property {number} lowerBound
 * @property {string[]} [moves] unknown where par comes with the level or the day
 */

/**
 * @typedef {object} State
 * @property {Session} session
 * @property {Snapshot} game
 * @property {boolean} isReplay a replay is only watched, and records nothing
 * @property {AbortController} turn ends when the game changes, and with it any search for a hint
 * @property {string} kind the kind of word move that is chosen
 * @property {number} [picked] the first tile of a word move
 * @property {Hint} [hint]
 * @property {Best} [best]
 * @property {{ stop: () => void, progress: number }} [search] the search that the player can stop
 * @property {boolean} canSearchLonger
 * @property {'playing' | 'paused'} [playback]
 * @property {boolean} showsRing
 * @property {string} [previous] the link to the unfinished game that was left for this one
 */

/** Filled in when the first puzzle opens, which is before any input is heard. */
export const state = /** @type {State} */ ({ kind: 'swap', turn: new AbortController() });

/** Par, if it is proved. */
export function par() {
  return state.best?.length === state.best?.lowerBound ? state.best?.length : undefined;
}
