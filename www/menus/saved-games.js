// Every saved game, as storage holds them now.

import { state } from '../state.js';
import { keysFrom } from '../store/keys.js';
import { GAME, loadGame, savedText, storeGame } from '../store/saves.js';
import { visitInStretches } from '../store/stretches.js';

/** @import { Snapshot } from '../wasm/page.js' */
/** @typedef {{ text: string, game: Snapshot }} Save */

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @type {Map<string, Save>} by save key, so that only a game that changed is replayed again */
const replayed = new Map();

/** @param {string} saveKey */
function currentSave(saveKey) {
  const [text, known] = [savedText(saveKey), replayed.get(saveKey)];
  if (known?.text === text) return known;
  const session = loadGame(saveKey);
  if (!session || text === undefined) return undefined;
  const save = { text, game: session.snapshot() };
  session.free();
  replayed.set(saveKey, save);
  return save;
}

/** @param {(save: Save) => void} visit */
async function visitSaves(visit) {
  return visitInStretches(await keysFrom(GAME), (key) => {
    const save = currentSave(key.slice(GAME.length));
    if (save) visit(save);
  });
}

/** Latest first. */
export async function unfinishedSaves() {
  /** @type {Save[]} */
  const saves = [];
  await visitSaves((save) => {
    if (!save.game.solved) saves.push(save);
  });
  return saves.sort((a, b) => b.game.updated - a.game.updated);
}

/** Won games that were left open would pile up. Their results are stored separately. */
export function forgetOldWonGames() {
  return visitSaves(({ game: { solved, updated, saveKey } }) => {
    const isOld = Date.now() - updated > DAY_MILLISECONDS;
    if (solved && isOld && saveKey !== state.game.saveKey) storeGame(saveKey);
  });
}
