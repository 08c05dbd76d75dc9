// Keeps what the player has done: the game after every change, and the result of a win.

import { par, state } from '../state.js';
import { savedText, storeGame, storeWin } from '../store/saves.js';

/** @type {string | undefined} the save as this tab last read or wrote it */
let known;

export function noteStoredGame() {
  known = savedText(state.game.saveKey);
}

/** Whether another tab has played on in this game. */
export function isBehindStorage() {
  const stored = savedText(state.game.saveKey);
  return !state.isReplay && stored !== undefined && stored !== known;
}

export function saveGame() {
  if (state.isReplay) return;
  known = state.session.save(Date.now());
  storeGame(state.game.saveKey, known);
  saveWin();
}

/** Safe to repeat: a win is stored again once its par is known. */
export function saveWin() {
  const win = state.isReplay ? undefined : state.session.win(par());
  if (win) storeWin(win);
}

/** A won game has its result stored, and need not be kept once the player moves on. */
export function forgetIfWon() {
  if (state.game?.solved && !state.isReplay && !isBehindStorage()) storeGame(state.game.saveKey);
}
