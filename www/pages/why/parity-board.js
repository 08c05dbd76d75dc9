// A row that the reader may put in any order, with its count of pairs and what follows from it.

import { el, fill, setAttribute, setShown, setText, unseen } from '../../dom/elements.js';
import { tileColour } from '../../board/ramp.js';
import { parity } from '../../engine/why.js';
import { createSizePicker } from './size-picker.js';
import { t } from '../../text/catalogue.js';
import { linkToGame } from '../article.js';

/** @import { Parity } from '../../engine/why.js' */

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

  const row = el('div', {
    class: 'counted',
    role: 'group',
    dir: 'ltr',
    'aria-label': t('why-count-tiles'),
  });
  const caption = el('p', { class: 'caption', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const link = el('a', {}, t('why-count-play'));
  const moveNames = [t('why-count-left'), t('why-count-center'), t('why-count-right')];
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
      const tile = tiles[index];
      const smaller = facts.smallerAfter[index];
      const name = t('why-count-tile', { tile, position: index + 1, smaller });
      setText(button, `${tile}`);
      setAttribute(button, 'aria-label', name);
      button.style.backgroundColor = tileColour(tile, tiles.length);
      setText(count, `${smaller}`);
    });
    facts.moves.forEach(({ swaps }, index) =>
      fill(
        moveButtons[index],
        moveNames[index],
        ' ',
        el('small', {}, t('why-count-swaps', { swaps })),
      ),
    );
    const { total } = facts;
    const count = facts.even ? t('why-count-even', { total }) : t('why-count-odd', { total });
    const spokenRow = unseen(t('why-count-row', { row: tiles.join(' ') }));
    fill(caption, spokenRow, ' ', el('b', {}, count), ' ', consequence(facts));
    setAttribute(link, 'href', facts.link && linkToGame(facts.link));
    setShown(link, facts.link);
  }

  resize(FIRST_SIZE);
  const name = t('why-count-sizes');
  return el(
    'div',
    { class: 'parity-board' },
    createSizePicker({ name, sizes: [4, 5, 6, 7, 8], chosen: FIRST_SIZE, onPick: resize }),
    el('p', { class: 'small' }, t('why-count-how')),
    row,
    caption,
    el('div', { class: 'row moves', dir: 'ltr' }, ...moveButtons),
    el('p', { class: 'play' }, link),
  );
}

/** @param {Parity} facts */
function consequence({ solvable, runsAsRead, total }) {
  if (total === 0) return t('why-count-solved');
  if (!solvable) return t('why-count-unsolvable');
  if (runsAsRead === undefined) return t('why-count-solvable');
  // Each move flips the way that the row reads.
  return runsAsRead ? t('why-count-even-moves') : t('why-count-odd-moves');
}
