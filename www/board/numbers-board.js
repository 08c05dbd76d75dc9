// The numbers as bars, over three buttons that each span the tiles that they reverse.

import { el, setAttribute, setShown, setVariables } from './dom.js';
import { rank, tileColour } from './ramp.js';
import { createRow, isWithin, watchPointing } from './row.js';

/** @import { MoveInfo, Snapshot } from '../engine/rules.js' */

/**
 * @typedef {object} View what a board draws
 * @property {Snapshot} snapshot
 * @property {MoveInfo} [move] the one that led here, to animate
 * @property {{ move: MoveInfo, advice: { tile?: number, past: number[], travel: number } }} [hint]
 * @property {boolean} [hidesMoves] whether its buttons give way to other controls
 */

/**
 * @param {object} options
 * @param {MoveInfo[]} options.tileMoves the move that each position plays
 * @param {(move: MoveInfo) => void} options.onMove
 */
export function createNumbersBoard({ tileMoves, onMove }) {
  const size = tileMoves.length;
  const element = el('div', { class: 'board numbers' });
  const row = createRow({
    size,
    board: element,
    onTap: (index) => onMove(tileMoves[index]),
    onPoint: (index) => preview(index === undefined ? undefined : tileMoves[index]),
  });
  const parts = row.faces.map((face) => {
    const [bar, digits] = [el('span', { class: 'bar' }), el('span', { class: 'digits' })];
    face.append(bar, digits);
    return { bar, digits };
  });
  const colours = tileMoves.map((_, index) => tileColour(index + 1, size));

  const moves = [tileMoves[0], tileMoves[1], tileMoves[size - 1]];
  const buttons = moves.map((move) => {
    const button = el(
      'button',
      { 'data-shortcut': move.text, onclick: () => onMove(move) },
      move.name,
      el('kbd', { 'aria-hidden': 'true', 'data-key': move.text }),
    );
    watchPointing(button, (isPointed) => preview(isPointed ? move : undefined));
    return setVariables(button, { from: move.from, span: move.to - move.from + 1 });
  });
  const reversals = el(
    'div',
    { class: 'reversals', role: 'group', 'aria-label': 'Moves' },
    ...buttons,
  );
  element.append(row.element, reversals);

  /** @type {View | undefined} */
  let drawn;

  /** @param {MoveInfo} [move] */
  function preview(move) {
    row.mark('previewed', isWithin(drawn?.snapshot.canMove ? move : undefined));
  }

  /** @param {View} view */
  function draw(view) {
    const { snapshot, move, hint } = view;
    if (move || snapshot.position !== drawn?.snapshot.position) row.animate(move);
    snapshot.tiles.forEach((tile, index) => {
      const { bar, digits } = parts[index];
      if (drawn?.snapshot.tiles[index] === tile) return;
      digits.textContent = tile;
      // These are inline, because working them out from a custom property is slow for thirty tiles.
      bar.style.backgroundColor = digits.style.backgroundColor = colours[Number(tile) - 1];
      bar.style.transform = `translateY(${100 * (1 - rank(Number(tile), size))}%)`;
      const name = `${tile}, position ${index + 1}, ${tileMoves[index].name}`;
      setAttribute(row.buttons[index], 'aria-label', name);
    });
    if (hint !== drawn?.hint) {
      row.mark('hinted', isWithin(hint?.move));
      row.mark('carried', (index) => Number(snapshot.tiles[index]) === hint?.advice.tile);
      moves.forEach(({ text }, index) =>
        buttons[index].classList.toggle('hinted', text === hint?.move.text),
      );
    }
    setShown(reversals, snapshot.canMove && !view.hidesMoves);
    drawn = view;
    if (!snapshot.canMove) preview();
  }

  return { element, draw, focus: row.focus, destroy: row.destroy };
}
