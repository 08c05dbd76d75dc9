// Clicks, arrow keys and previews on the row and the three buttons under it.

import { play } from '../play/moves.js';
import { pickTile } from '../play/picking.js';
import { state } from '../state.js';
import { fitBoard, preview, setTabStop, tileButtons } from '../view/board.js';
import { reversalMove } from '../view/controls.js';
import { buttonsIn, byId } from '../view/dom.js';
import { forgetMotions } from '../view/motion.js';

/**
 * Which of `buttons` an event came from, or -1.
 * @param {HTMLElement[]} buttons
 * @param {Event} event
 */
const indexIn = (buttons, { target }) =>
  buttons.findIndex((button) => target instanceof Node && button.contains(target));

/**
 * The move that a click on the event's target would play now.
 * @param {Event} event
 */
function moveAt(event) {
  const { session, game, kind, picked } = state;
  const [tile, button] = [indexIn(tileButtons(), event), indexIn(buttonsIn('reversals'), event)];
  if (button >= 0) return reversalMove(button);
  if (tile < 0) return undefined;
  if (game.kind === 'numbers') return session.tileMove(tile);
  return picked === undefined ? undefined : session.wordMove(kind, picked, tile);
}

/** @param {Event} event */
function onClick(event) {
  const [tile, move] = [indexIn(tileButtons(), event), moveAt(event)];
  if (state.game.kind === 'word' && tile >= 0) pickTile(tile);
  else if (move) play(move.text);
}

/** @param {Event} event */
function onPoint(event) {
  // A finger does not hover, and its preview would stay behind after the tap.
  const isTouch = event instanceof PointerEvent && event.pointerType === 'touch';
  if (isTouch) return;
  preview(state.game.solved || state.isReplay ? undefined : moveAt(event));
}

/** @param {KeyboardEvent} event */
function onArrow(event) {
  const buttons = tileButtons();
  const [index, last] = [indexIn(buttons, event), buttons.length - 1];
  const rightwards = byId('tiles').dir === 'rtl' ? -1 : 1;
  /** @type {Record<string, number>} */
  const targets = {
    ArrowLeft: index - rightwards,
    ArrowUp: index - 1,
    ArrowRight: index + rightwards,
    ArrowDown: index + 1,
    Home: 0,
    End: last,
  };
  if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  buttons[(targets[event.key] + buttons.length) % buttons.length].focus();
}

export function listenToTiles() {
  const [table, tiles] = [byId('table'), byId('tiles')];
  table.addEventListener('click', onClick);
  table.addEventListener('pointerover', onPoint);
  table.addEventListener('focusin', (event) => {
    if (event.target instanceof Element && event.target.matches(':focus-visible')) onPoint(event);
  });
  for (const leaving of ['pointerleave', 'focusout'])
    table.addEventListener(leaving, () => preview());
  tiles.addEventListener('focusin', (event) => setTabStop(indexIn(tileButtons(), event)));
  tiles.addEventListener('keydown', onArrow);
  addEventListener('resize', fitBoard);
  new ResizeObserver(forgetMotions).observe(tiles);
}
