// The record of wins and the list of unfinished games, as storage holds them now.

import { Record } from '../../pkg/solver.js';
import { GAME, loadEntry, loadGame, WIN } from '../store/saves.js';
import { keysFrom, read } from '../store/storage.js';

/** Years of results are read in batches, so that a move can be played in between. */
const BATCH = 200;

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

/** Latest first. */
export function unfinishedGames() {
  const games = keysFrom(GAME).flatMap((key) => {
    const session = loadGame(key.slice(GAME.length));
    const game = session?.snapshot();
    session?.free();
    return game && !game.solved ? [game] : [];
  });
  return games.sort((a, b) => b.updated - a.updated);
}
