// Plays out a solution or a replay, with pause and step. Any other change to the game pauses it.

import { state } from '../state.js';
import { drawControls } from '../view/controls.js';
import { draw } from '../view/screen.js';
import { nextHint } from './help.js';
import { play, redo, restart } from './moves.js';

const MILLISECONDS_A_MOVE = 800;

/** Counts the times that playback was taken in hand, so that an overtaken run stops. */
let run = 0;

/** @param {typeof state.playback} playback */
function setPlayback(playback) {
  state.playback = playback;
  draw();
  return ++run;
}

/**
 * Plays one move, and says whether there are more.
 * @param {number} own
 */
async function advance(own) {
  if (state.isReplay) {
    redo();
    return state.game.canRedo;
  }
  const hint = await nextHint();
  return hint !== undefined && own === run && play(hint.move.text) && !state.game.solved;
}

export async function playOn() {
  if (state.isReplay && !state.game.canRedo) restart();
  const own = setPlayback('playing');
  while (own === run && state.playback === 'playing') {
    if (!(await advance(own))) break;
    state.playback = 'playing';
    drawControls();
    await new Promise((resume) => setTimeout(resume, MILLISECONDS_A_MOVE));
  }
  if (own === run && state.playback === 'playing') setPlayback('paused');
}

export function pause() {
  if (state.playback === 'playing') setPlayback('paused');
}

export function togglePause() {
  if (state.playback === 'playing') pause();
  else playOn();
}

export const step = () => advance(setPlayback('paused'));

export const endPlayback = () => setPlayback(undefined);
