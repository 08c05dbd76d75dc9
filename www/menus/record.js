// The record of wins and the list of unfinished games, as storage holds them now.

import { Record } from '../../pkg/solver.js';
import { state } from '../state.js';
import { GAME, loadEntry, loadGame, storeGame, WIN } from '../store/saves.js';
import { keysFrom, read } from '../store/storage.js';

/** Years of results are read in batches, so that a move can be played in between. */
const BATCH = 200;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @type {Record | undefined} */
let record;
/** @type {Map<string, string | undefined>} the text already added, by key */
const added = new Map();

export async function currentRecord() {
  const wins = (record ??= new Record());
  let sincePause = 0;
  for (const key of keysFrom(WIN)) {
    const text = read(key);
    if (added.get(key) === text) continue;
    loadEntry(key, (win) => wins.load(win));
    added.set(key, text);
    if (++sincePause % BATCH === 0) await new Promise((resume) => setTimeout(resume));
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
