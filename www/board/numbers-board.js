// The numbers as bars, over three buttons that each span the tiles that they reverse.

import { el, setShown, setText, setVariables } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { rank, tileColour } from './ramp.js';
import { createRow, isWithin, watchPointing } from './row.js';
import { createTurning } from './turning.js';

/** @import { Hint, MoveInfo, Snapshot } from '../engine/rules.js' */

/** The lowest bar is at least this many times its digits' height, and this share of the highest. */
const SHORTEST_BAR = 1.9;
const SHORTEST_SHARE = 0.3;

/**
 * @typedef {object} View what a board draws
 * @property {Snapshot} snapshot
 * @property {MoveInfo[]} [moves] those that led here, to animate
 * @property {Partial<Hint> & { isWhole: boolean }} [hint] not whole while it says only what to move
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
    onFit: fitBars,
    onPoint: (index) => preview(index === undefined ? undefined : tileMoves[index]),
  });
  const middle = el('div', { class: 'middle' }, ...row.slots.slice(1, -1));
  row.slots[0].after(middle);
  const turn = createTurning(row.slots[0], middle, row.slots[size - 1], size);
  const heights = new ResizeObserver(fitBars);
  heights.observe(row.element);
  /** @type {{ backgroundColor: string, clipPath: string }[]} the style of each value's bar */
  let looks = [];

  // A tap during the animation means the position that was tapped, not the tile passing it.
  row.element.addEventListener(
    'click',
    (event) => {
      // A click from a key or a screen reader has no coordinates, so it means its own button.
      const hasPlace = event.isTrusted && event.detail > 0;
      if (!hasPlace || middle.getAnimations().length === 0) return;
      event.stopPropagation();
      const { x, width } = row.element.getBoundingClientRect();
      const index = Math.floor((size * (event.clientX - x)) / width);
      onMove(tileMoves[Math.max(0, Math.min(size - 1, index))]);
    },
    { capture: true },
  );

  const moves = [tileMoves[0], tileMoves[1], tileMoves[size - 1]];
  const buttons = moves.map((move) => {
    const name = t('reversal', { name: move.text });
    const button = el(
      'button',
      { 'aria-label': name, 'data-shortcut': move.text, onclick: () => onMove(move) },
      el('span', { class: 'whole' }, name),
      el('span', { class: 'brief' }, t('reversal-brief', { name: move.text })),
      el('kbd', { 'aria-hidden': 'true', 'data-key': move.text, translate: 'no' }),
    );
    watchPointing(button, (isPointed) => preview(isPointed ? move : undefined));
    return setVariables(button, { from: move.from, span: move.to - move.from + 1 });
  });
  const reversals = el(
    'div',
    { class: 'reversals', role: 'group', 'aria-label': t('moves'), dir: 'ltr' },
    ...buttons,
  );
  element.append(row.element, reversals);

  /** @type {View | undefined} */
  let drawn;
  /** @type {string[]} the tiles on show, which during a drag on the ring are its result */
  let shown = [];
  /** @type {Map<number, string>} each tile's name in each place, made once because moves are quick */
  const names = new Map();

  /** Sets bar heights in pixels, because updating thirty custom properties on each move is slow. */
  function fitBars() {
    const { fontSize, borderBottomLeftRadius: round } = getComputedStyle(row.buttons[0]);
    const [digits, height] = [parseFloat(fontSize), row.buttons[0].offsetHeight];
    const shortest = Math.min(height, Math.max(SHORTEST_BAR * digits, SHORTEST_SHARE * height));
    setVariables(row.element, { height: `${height}px` });
    looks = tileMoves.map((_, index) => {
      const top = Math.round((height - shortest) * (1 - rank(index + 1, size)));
      return {
        backgroundColor: tileColour(index + 1, size),
        clipPath: `inset(${top}px 0 0 round ${round})`,
      };
    });
    shown.forEach(styleBar);
  }

  /** @type {(tile: string, index: number) => void} */
  function styleBar(tile, index) {
    Object.assign(row.faces[index].style, looks[Number(tile) - 1]);
  }

  /** @param {MoveInfo} [move] */
  function preview(move) {
    row.mark('previewed', isWithin(drawn?.snapshot.canMove ? move : undefined));
  }

  /** @param {string[]} tiles */
  function showTiles(tiles) {
    tiles.forEach((tile, index) => {
      if (shown[index] === tile) return;
      setText(row.faces[index], tile);
      styleBar(tile, index);
      const key = Number(tile) * size + index;
      const name =
        names.get(key) ??
        t('number-tile', { tile, position: index + 1, name: tileMoves[index].text });
      names.set(key, name);
      row.buttons[index].setAttribute('aria-label', name);
    });
    shown = tiles;
  }

  /** @param {View} view */
  function draw(view) {
    const { snapshot, hint, moves: played = [] } = view;
    if (played.length > 0 || snapshot.position !== drawn?.snapshot.position) {
      const turnsOver = played.length === 1 && !element.classList.contains('wrapped');
      row.animate(turnsOver ? [] : played);
      turn(turnsOver ? played : []);
    }
    if (snapshot.position !== drawn?.snapshot.position) showTiles(snapshot.tiles);
    if (hint !== drawn?.hint) {
      row.mark('hinted', isWithin(hint?.move));
      moves.forEach(({ text }, index) =>
        buttons[index].classList.toggle('hinted', text === hint?.move?.text),
      );
    }
    setShown(reversals, snapshot.canMove && !view.hidesMoves);
    drawn = view;
    if (!snapshot.canMove) preview();
  }

  return {
    element,
    draw,
    /** @param {string[]} [tiles] what a drag on the ring would leave, until it ends */
    showPreview: (tiles) => showTiles(tiles ?? drawn?.snapshot.tiles ?? []),
    fit() {
      row.fit();
      fitBars();
    },
    focus: row.focus,
    destroy() {
      heights.disconnect();
      row.destroy();
    },
  };
}
