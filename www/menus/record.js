// The record of wins and the list of unfinished games, as storage holds them now.

import { Record } from '../../pkg/solver.js';
import { state } from '../state.js';
import { GAME, loadEntry, loadGame, storeGame, WIN } from '../store/saves.js';
import { keysFrom, onChange } from '../store/storage.js';

/** Years of results are read in short stretches, so that a move can be played in between. */
const STRETCH_MILLISECONDS = 4;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @type {Record | undefined} */
let record;
/** The keys of wins that the record has yet to take in. */
const unread = new Set(keysFrom(WIN));
onChange((key) => key.startsWith(WIN) && unread.add(key));
// A page that Back brings out of the browser's cache has missed what happened meanwhile.
addEventListener('pageshow', () => keysFrom(WIN).forEach((key) => unread.add(key)));

export async function currentRecord() {
  const wins = (record ??= new Record());
  let began = performance.now();
  for (const key of unread) {
    loadEntry(key, (win) => wins.load(win));
    unread.delete(key);
    if (performance.now() - began > STRETCH_MILLISECONDS) {
      await new Promise((resume) => setTimeout(resume));
      began = performance.now();
    }
  }
  return wins;
}

function savedGames() {
  return keysFrom(GAME).flatMap((key) => {
    const session = loadGame(key.slice(GAME.length));
    const game = session?.snapshot();
    session?.free();
    return game ?? [];
  });
}

/** Latest first. */
export function unfinishedGames() {
  const games = savedGames().filter((game) => !game.solved);
  return games.sort((a, b) => b.updated - a.updated);
}

/** Won games that were left open would pile up. Their results are stored separately. */
export function forgetOldWonGames() {
  for (const { solved, updated, saveKey } of savedGames()) {
    const isOld = Date.now() - updated > DAY_MILLISECONDS;
    if (solved && isOld && saveKey !== state.game.saveKey) storeGame(saveKey);
  }
}
