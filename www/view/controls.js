// The buttons round the board: which show, and which can be used.

import { state } from '../state.js';
import { buttonsIn, byId, setAttribute, setAvailable, setText, setVariables } from './dom.js';

/**
 * The move of each button under the row: those of the first tile, a middle one and the last.
 * @param {number} button
 */
export function reversalMove(button) {
  return state.session.tileMove([0, 1, state.game.tiles.length - 1][button]);
}

/** Draws the parts that a move does not change. */
export function fitControls() {
  const isWord = state.game.kind === 'word';
  setText(byId('random'), isWord ? 'Random word' : 'Random board');
  byId('command-text').setAttribute('placeholder', isWord ? 'swap 1 2' : 'a, s or d');
  if (isWord) return;
  buttonsIn('reversals').forEach((button, index) => {
    const { from, to } = reversalMove(index);
    setVariables(button, { from, span: to - from + 1 });
  });
}

export function drawControls() {
  const { game, isReplay, playback, hint } = state;
  const [isWord, canMove] = [game.kind === 'word', !game.solved && !isReplay];
  const hasHelp = game.helpAllowed && !isReplay;
  const shows = {
    reversals: canMove && !isWord,
    kinds: canMove && isWord,
    playback: playback !== undefined,
    hint: hasHelp,
    solution: hasHelp && canMove,
    reveal: hasHelp && isWord && game.goal === undefined,
    review: hasHelp,
    'ring-toggle': !isWord,
    command: !isReplay,
    previous: state.previous !== undefined,
  };
  for (const [id, isShown] of Object.entries(shows)) byId(id).toggleAttribute('hidden', !isShown);

  setAvailable(byId('undo'), game.canUndo);
  setAvailable(byId('redo'), game.canRedo);
  setAvailable(byId('restart'), game.moves > 0);
  setAvailable(byId('hint'), !game.solved);
  setAttribute(byId('ring-toggle'), 'aria-pressed', `${state.showsRing}`);
  setText(byId('pause'), playback === 'playing' ? 'Pause' : 'Play');
  setText(byId('take-over'), isReplay ? 'Try it yourself' : 'Take over');

  for (const button of buttonsIn('kinds')) {
    setAttribute(button, 'aria-pressed', `${button.dataset.kind === state.kind}`);
    button.classList.toggle('hinted', button.dataset.kind === hint?.move.kind);
  }
  if (isWord) return;
  buttonsIn('reversals').forEach((button, index) => {
    const isHinted = hint !== undefined && hint.move.text === reversalMove(index).text;
    button.classList.toggle('hinted', isHinted);
  });
}
