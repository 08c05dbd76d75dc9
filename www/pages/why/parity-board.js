// A row that the reader may put in any order, with its count of pairs and what follows from it.

import { el, fill, setAttribute, setShown, setText, unseen } from '../../dom/elements.js';
import { tileColour } from '../../board/ramp.js';
import { parity } from '../../engine/coach.js';
import { createSizePicker } from './size-picker.js';
import { counted } from '../wording.js';

/** @import { Parity } from '../../engine/coach.js' */

const FIRST_SIZE = 6;

/** @param {number} size */
const oneSwapFromSorted = (size) => [2, 1, ...Array.from({ length: size - 2 }, (_, at) => at + 3)];

export function createParityBoard() {
  let tiles = oneSwapFromSorted(FIRST_SIZE);
  let facts = parity(Uint16Array.from(tiles));
  /** @type {number | undefined} the position of the first tile of a swap */
  let held;
  /** @type {{ button: HTMLElement, count: HTMLElement }[]} */
  let places = [];

  const row = el('div', { class: 'counted', role: 'group', 'aria-label': 'Tiles to swap' });
  const caption = el('p', { class: 'caption', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const link = el('a', {}, 'Play this board');
  const moveButtons = facts.moves.map((_, index) =>
    el('button', { onclick: () => setTiles(facts.moves[index].tiles) }),
  );

  /** @param {number} size */
  function resize(size) {
    places = Array.from({ length: size }, (_, index) => ({
      button: el('button', { onclick: () => pick(index) }),
      count: el('span', { 'aria-hidden': 'true' }),
    }));
    fill(row, ...places.map(({ button, count }) => el('div', {}, button, count)));
    setTiles(oneSwapFromSorted(size));
  }

  /** @param {number} index */
  function pick(index) {
    if (held === undefined || held === index) return hold(held === index ? undefined : index);
    const swapped = [...tiles];
    [swapped[held], swapped[index]] = [tiles[index], tiles[held]];
    setTiles(swapped);
  }

  /** @param {number} [index] */
  function hold(index) {
    held = index;
    places.forEach(({ button }, at) => setAttribute(button, 'aria-pressed', `${at === held}`));
  }

  /** @param {number[]} order */
  function setTiles(order) {
    tiles = order;
    facts = parity(Uint16Array.from(tiles));
    hold();
    places.forEach(({ button, count }, index) => {
      const [tile, smaller] = [tiles[index], facts.smallerAfter[index]];
      const name = `${tile}, position ${index + 1}, ${smaller} smaller to its right`;
      setText(button, `${tile}`);
      setAttribute(button, 'aria-label', name);
      button.style.backgroundColor = tileColour(tile, tiles.length);
      setText(count, `${smaller}`);
    });
    facts.moves.forEach(({ name, swaps }, index) =>
      fill(moveButtons[index], name, ' ', el('small', {}, counted(swaps, 'swap'))),
    );
    const total = `The total is ${facts.total}, which is ${facts.even ? 'even' : 'odd'}.`;
    const spokenRow = unseen(`The row is ${tiles.join(' ')}. `);
    fill(caption, spokenRow, el('b', {}, total), ` ${consequence(facts)}`);
    setAttribute(link, 'href', facts.link && `./#${facts.link}`);
    setShown(link, facts.link);
  }

  resize(FIRST_SIZE);
  const name = 'Tiles on the counting board';
  return el(
    'div',
    {},
    createSizePicker({ name, sizes: [4, 5, 6, 7, 8], chosen: FIRST_SIZE, onPick: resize }),
    el('p', { class: 'small' }, 'Choose two tiles to swap them. Under each is its count.'),
    row,
    caption,
    el('div', { class: 'row moves' }, ...moveButtons),
    el('p', { class: 'play' }, link),
  );
}

/** @param {Parity} facts */
function consequence({ solvable, runsAsRead, total }) {
  if (total === 0) return 'The board is solved.';
  if (!solvable) return 'No move can make it even, so this board cannot be solved.';
  if (runsAsRead === undefined)
    return 'This board can be solved, with the ring running either way.';
  return `This board can be solved, but the ring must run ${runsAsRead ? '' : 'against '}the way the row now reads.`;
}
