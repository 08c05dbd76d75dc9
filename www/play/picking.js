// A word move by taps: choose the kind, then two tiles.

import { state } from '../state.js';
import { announce } from '../view/announcer.js';
import { draw } from '../view/screen.js';
import { play } from './moves.js';

/** @type {Record<string, string[]>} what to ask for before the first tap, and before the second */
const PROMPTS = {
  swap: ['Swap: choose the first letter.', 'Now choose the letter to swap it with.'],
  insert: ['Insert: choose the letter to move.', 'Now choose where it should end up.'],
  reverse: ['Reverse: choose one end of the part.', 'Now choose the other end.'],
};

/** @param {string} kind */
export function chooseKind(kind) {
  state.kind = kind;
  state.picked = undefined;
  draw();
  announce({ shown: PROMPTS[kind][0] });
}

/** @param {number} index */
export function pickTile(index) {
  const { picked, kind, session, game } = state;
  if (picked === index) return cancelPick();
  if (picked !== undefined || game.solved || state.isReplay) {
    play(session.wordMove(kind, picked ?? index, index).text);
    return;
  }
  state.picked = index;
  draw();
  announce({ spoken: `${game.tiles[index]} picked.`, shown: PROMPTS[kind][1] });
}

export function cancelPick() {
  if (state.picked !== undefined) chooseKind(state.kind);
}
