// Draws the whole game from the state.

import { state } from '../state.js';
import { drawBoard, focusBoard } from './board.js';
import { drawControls } from './controls.js';
import { byId, make } from './dom.js';
import { drawRing } from './ring.js';
import { drawScore } from './score.js';
import { title } from './wording.js';

/** @import { MoveInfo } from '../wasm/page.js' */

/** @param {MoveInfo} [move] the one that led here, to animate */
export function draw(move) {
  keepingFocus(() => {
    byId('loading').hidden = true;
    for (const id of ['game', 'menu', 'footer']) byId(id).hidden = false;
    drawHeading();
    drawScore();
    drawControls();
    drawRing();
    drawBoard(move);
  });
}

/** Redraws what a search changes, and leaves a preview on the board alone. */
export const drawSearch = () => keepingFocus(drawScore);

export const heading = () => `${state.isReplay ? 'Replay: ' : ''}${title(state.game)}`;

/** What the player is asked to do. */
export function task() {
  const { level, kind, goal, tiles } = state.game;
  if (state.isReplay) return 'Watch with Play or Step. A replay records nothing.';
  if (level) return level.lesson;
  if (kind === 'numbers') return `Put the tiles in order, from 1 to ${tiles.length}.`;
  return goal === undefined
    ? 'Find the hidden word. A tick marks each letter in its place.'
    : 'Choose a kind of move, then two letters.';
}

function drawHeading() {
  const { game } = state;
  document.title = `${heading()} · Reverse Puzzle`;
  byId('title').textContent = heading();
  byId('lesson').textContent = task();
  byId('goal').hidden = game.kind !== 'word';
  const goal = game.goal ?? '•'.repeat(game.tiles.length);
  const word = make('bdi', { ariaHidden: game.goal === undefined ? 'true' : null }, goal);
  byId('goal').replaceChildren(game.goal === undefined ? 'Hidden word ' : 'Spell ', word);
  // A word in a right-to-left script runs that way on the tiles too.
  byId('tiles').dir = word.matches(':dir(rtl)') ? 'rtl' : 'ltr';
}

/**
 * If the focused control goes away, focus moves to what the player needs next.
 * @param {() => void} change
 */
function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!focused || (focused.isConnected && !focused.closest('[hidden]'))) return;
  if (byId('win').hidden) focusBoard();
  else byId('next').focus();
}
