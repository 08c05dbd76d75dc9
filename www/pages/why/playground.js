// A live row and ring, on which the plain method can be watched a step at a time.

import { el, fill, setAttribute, setText, unseen } from '../../dom/elements.js';
import { createNumbersBoard } from '../../board/numbers-board.js';
import { createRingBoard } from '../../board/ring-board.js';
import { Session } from '../../engine/rules.js';
import { dealLink, nextByMethod } from '../../engine/coach.js';
import { createSizePicker } from './size-picker.js';
import { counted } from '../wording.js';

/** @import { MoveInfo, Snapshot } from '../../engine/rules.js' */

const FIRST_BOARD = 'numbers=3,6,4,7,1,5,2';
const MOVE_MILLISECONDS = 600;
/** A session asks for the day only to date what it saves, and nothing is saved here. */
const ANY_DAY = 1;

export function createPlayground() {
  const stage = el('div', { class: 'stage' });
  const caption = el('p', { class: 'caption', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const stepButton = el('button', { onclick: showMethodStep }, 'Next step of the method');
  /** @type {string[]} the moves of a method step that are still to be shown */
  let pending = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let table = lay(FIRST_BOARD);
  draw();
  setText(caption, 'Make a move on the row or on the ring, and watch the other.');

  /** @param {string} link */
  function lay(link) {
    const session = new Session(link, ANY_DAY);
    const tileMoves = session.snapshot().tiles.map((_, index) => session.tileMove(index));
    const center = tileMoves[1].text;
    const row = createNumbersBoard({
      tileMoves,
      onMove: ({ text }) => moveByHand(() => session.play(text)),
    });
    const ring = createRingBoard({
      size: tileMoves.length,
      mayMove: () => session.snapshot().canMove,
      onWalk: (steps) => moveByHand(() => session.walk(steps)),
      onSwap: () => moveByHand(() => session.play(center)),
      swapMove: center,
    });
    fill(stage, row.element, ring.element);
    return { session, row, ring, size: tileMoves.length };
  }

  /** @param {number} size */
  function shuffle(size) {
    stopShowing();
    table.row.destroy();
    table.ring.destroy();
    table.session.free();
    table = lay(dealLink('numbers', size, 'random', false));
    say('Shuffled.', draw());
  }

  /** @param {MoveInfo} [move] */
  function draw(move) {
    const snapshot = table.session.snapshot();
    // The buttons stay after a win, so that the page keeps its shape and the keyboard its place.
    const view = { snapshot: { ...snapshot, canMove: true }, move };
    table.row.draw(view);
    table.ring.draw(view);
    setAttribute(stepButton, 'aria-disabled', `${snapshot.solved}`);
    return snapshot;
  }

  /** @type {(text: string, snapshot: Snapshot) => void} */
  function say(text, { tiles }) {
    fill(caption, text, unseen(` The row is ${tiles.join(' ')}.`));
  }

  /** @param {() => MoveInfo | undefined} play */
  function moveByHand(play) {
    stopShowing();
    const before = table.session.snapshot();
    const after = before.canMove ? draw(play()) : before;
    say(describe(before, after), after);
  }

  function showMethodStep() {
    // Asking again before a step has been shown skips to its end.
    const skipped = pending.join('');
    stopShowing();
    if (skipped) table.session.play(skipped);
    const snapshot = draw();
    const step = nextByMethod(snapshot.position);
    if (!step) return say(describe(snapshot, snapshot), snapshot);
    setText(caption, step.text);
    pending = step.moves;
    showNextMove();
  }

  function showNextMove() {
    const snapshot = draw(table.session.play(pending[0]));
    pending = pending.slice(1);
    if (snapshot.solved) say(describe(snapshot, snapshot), snapshot);
    else if (pending.length > 0) timer = setTimeout(showNextMove, MOVE_MILLISECONDS);
  }

  function stopShowing() {
    clearTimeout(timer);
    pending = [];
  }

  const name = 'Tiles on the row and ring';
  return el(
    'div',
    {},
    createSizePicker({ name, sizes: [4, 5, 6, 7, 8, 12], chosen: table.size, onPick: shuffle }),
    stage,
    caption,
    el(
      'div',
      { class: 'row' },
      el('button', { onclick: () => shuffle(table.size) }, 'Shuffle'),
      stepButton,
    ),
  );
}

/** @type {(before: Snapshot, after: Snapshot) => string} */
function describe(before, { solved, moves, ring, tiles }) {
  const ends = `the ${tiles.at(-1)} and the ${tiles[0]}`;
  if (solved) return `Solved in ${counted(moves, 'move')}. Shuffle for another board.`;
  if (ring?.impasse === 'reversed') return 'The gap is home, but the row is backwards. Walk a lap.';
  if (ring?.impasse) return 'The ring is in order, but runs the dead way. Sort it the other way.';
  return `${ring?.slots}` === `${before.ring?.slots}`
    ? `The gap walked to between ${ends}. On the ring, no tile moved.`
    : `On the ring, ${ends} swapped. No other tile moved.`;
}
