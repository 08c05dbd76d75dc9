// Draws the whole game from the state.

import { state } from '../state.js';
import { drawBoard, focusBoard, preview } from './board.js';
import { drawControls, fitControls } from './controls.js';
import { byId, make, setText } from './dom.js';
import { forgetMotions, motionOf, playMotion } from './motion.js';
import { drawRing } from './ring.js';
import { drawScore } from './score.js';
import { title } from './wording.js';

/** @import { MoveInfo } from '../wasm/page.js' */

let drawnPuzzle = '';

/** @param {MoveInfo} [move] the one that led here, to animate */
export function draw(move) {
  const motion = move ? motionOf(move) : [];
  keepingFocus(() => {
    drawPuzzleIfNew();
    drawScore();
    drawControls();
    drawRing();
    drawBoard();
  });
  playMotion(motion);
}

/** For what changes without a move. It leaves the board, and any preview on it, alone. */
export const redrawScore = () => keepingFocus(drawScore);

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

/** Draws the parts that a move does not change. */
function drawPuzzleIfNew() {
  const { game, isReplay } = state;
  const puzzle = [game.link, game.goal, isReplay].join();
  if (puzzle === drawnPuzzle) return;
  drawnPuzzle = puzzle;

  byId('loading').hidden = true;
  for (const id of ['game', 'menu', 'footer']) byId(id).hidden = false;
  byId('table').dataset.kind = game.kind;
  preview();
  fitControls();
  forgetMotions();
  document.title = `${heading()} · Reverse Puzzle`;
  setText(byId('title'), heading());
  setText(byId('lesson'), task());
  byId('goal').hidden = game.kind !== 'word';
  const goal = game.goal ?? '•'.repeat(game.tiles.length);
  const word = make('bdi', { ariaHidden: game.goal === undefined ? 'true' : null }, goal);
  byId('goal').replaceChildren(game.goal === undefined ? 'Hidden word ' : 'Spell ', word);
  // A word in a right-to-left script runs that way on the tiles too.
  byId('tiles').dir = getComputedStyle(word).direction;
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
