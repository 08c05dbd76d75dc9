// A word's letters over a rail. A move is a gesture, or a kind and then two tiles.

import { el, fill, setAttribute, setShown, setText } from '../dom/elements.js';
import { createRow, isWithin } from './row.js';
import { createWordArrow } from './word-arrow.js';
import { trackWordGestures } from './word-gestures.js';

/** @import { MoveInfo } from '../engine/rules.js' */
/** @import { View } from './numbers-board.js' */

const KINDS = { swap: 'Swap', insert: 'Insert', reverse: 'Reverse' };

/**
 * @param {object} options
 * @param {string[]} options.tiles
 * @param {(kind: string, i: number, j: number) => MoveInfo} options.describe
 * @param {() => boolean} options.mayMove
 * @param {(move: MoveInfo) => void} options.onMove
 * @param {(kind: string, picked?: string) => void} options.onPrompt asks for the next tile
 * @param {MoveInfo} [options.demonstration] acted out until the player begins
 */
export function createWordBoard({ tiles, describe, mayMove, onMove, onPrompt, demonstration }) {
  const element = el('div', { class: 'board word' });
  const row = createRow({
    size: tiles.length,
    board: element,
    onTap: pick,
    onPoint,
    onFit: drawArrow,
  });
  const labels = row.slots.map((slot, index) => {
    const label = el('span', { class: 'position' }, `${index + 1}`);
    const onclick = () => {
      if (picked === undefined) kind = 'reverse';
      pick(index);
    };
    slot.append(el('span', { class: 'rail', 'aria-hidden': 'true', onclick }, label));
    return label;
  });
  const kindButtons = Object.entries(KINDS).map(([name, label]) =>
    el(
      'button',
      { 'data-kind': name, 'data-shortcut': label[0], onclick: () => chooseKind(name) },
      label,
    ),
  );
  const goal = el('p', { id: 'goal' });
  const tip = el(
    'p',
    { class: 'tip' },
    'Drop on a letter to swap, between two to insert. Sweep along the rail to reverse.',
  );
  const kinds = el(
    'div',
    { class: 'segments', role: 'group', 'aria-label': 'Kind of move' },
    ...kindButtons,
  );
  // A level that shows a gesture has its own sentence for it.
  element.append(goal, row.element, ...(demonstration ? [] : [tip]), kinds);
  // Only these letters have capitals that are sure to be the same letter.
  element.classList.toggle('capitals', /^[a-z]+$/.test(tiles.join('')));

  let kind = demonstration?.kind ?? 'swap';
  /** @type {number | undefined} */
  let picked;
  /** @type {View | undefined} */
  let drawn;
  /** Whether the move being played was shown already, under the player's hand. */
  let isDropping = false;
  const showArrow = createWordArrow(row);

  const gestures = trackWordGestures({
    row,
    describe,
    onBegin() {
      picked = undefined;
      stopDemonstrating();
      return mayMove();
    },
    onPreview: (move) => drawChoice(move?.kind),
    onDrop(move) {
      isDropping = true;
      onMove(move);
      isDropping = false;
    },
  });

  function stopDemonstrating() {
    if (!demonstration) return;
    demonstration = undefined;
    drawArrow();
  }

  function drawArrow() {
    const hinted = drawn?.hint?.move;
    showArrow(hinted ?? demonstration, !hinted);
  }

  /** @param {string} name */
  function chooseKind(name) {
    [kind, picked] = [name, undefined];
    drawChoice();
    onPoint();
    onPrompt(kind);
  }

  /** @param {number} index */
  function pick(index) {
    if (picked === index) return chooseKind(kind);
    if (picked !== undefined) return onMove(describe(kind, picked, index));
    if (!mayMove()) return;
    picked = index;
    stopDemonstrating();
    drawChoice();
    onPrompt(kind, drawn?.snapshot.tiles[index]);
  }

  /**
   * Shows on the rail where the letters would land, if the second tile were this one.
   * @param {number} [index]
   */
  function onPoint(index) {
    const move =
      picked === undefined || index === undefined ? undefined : describe(kind, picked, index);
    labels.forEach((label, place) => {
      const source = move?.sources[place] ?? place;
      setText(label, source === place ? `${place + 1}` : (drawn?.snapshot.tiles[source] ?? ''));
      label.classList.toggle('landing', source !== place);
    });
  }

  /** @param {string} [shown] the kind that a gesture would play */
  function drawChoice(shown = kind) {
    row.buttons.forEach((button, index) =>
      setAttribute(button, 'aria-pressed', `${picked === index}`),
    );
    for (const button of kindButtons) {
      setAttribute(button, 'aria-pressed', `${button.dataset.kind === shown}`);
      button.classList.toggle('hinted', button.dataset.kind === drawn?.hint?.move.kind);
    }
  }

  /** @param {string} [word] absent while it is hidden */
  function drawGoal(word) {
    if (word === undefined) fill(goal, 'Find the hidden word');
    else fill(goal, 'Spell ', el('bdi', { translate: 'no' }, word));
  }

  /** @param {View} view */
  function draw(view) {
    const { snapshot, move, hint } = view;
    const before = drawn;
    const hasMoved =
      snapshot.position !== before?.snapshot.position || snapshot.moves !== before.snapshot.moves;
    drawn = view;
    if (hasMoved) {
      gestures.cancel();
      row.animate(isDropping ? undefined : move);
      if (snapshot.moves > 0) stopDemonstrating();
    }
    if (hasMoved || hint !== before?.hint) {
      [kind, picked] = [hint?.move.kind ?? kind, undefined];
      drawChoice();
      onPoint();
    }
    snapshot.tiles.forEach((tile, index) => {
      const name = `${tile}, position ${index + 1}${snapshot.inPlace[index] ? ', in place' : ''}`;
      setText(row.faces[index], tile);
      row.faces[index].classList.toggle('placed', snapshot.inPlace[index]);
      setAttribute(row.buttons[index], 'aria-label', name);
    });
    if (!before || snapshot.goal !== before.snapshot.goal) drawGoal(snapshot.goal);
    // A word in a right-to-left script runs that way on the tiles too.
    if (!before && goal.lastElementChild) {
      row.element.dir = getComputedStyle(goal.lastElementChild).direction;
    }
    if (hint !== before?.hint) {
      const hinted = hint?.move;
      row.mark('hinted', (index) => index === hinted?.from || index === hinted?.to);
      row.mark('hinted-range', isWithin(hinted?.kind === 'reverse' ? hinted : undefined));
      drawArrow();
    }
    for (const part of [tip, kinds]) setShown(part, snapshot.canMove && !view.hidesMoves);
  }

  return {
    element,
    draw,
    chooseKind,
    putDown: () => picked === undefined || chooseKind(kind),
    fit: row.fit,
    focus: row.focus,
    destroy() {
      gestures.destroy();
      row.destroy();
    },
  };
}
