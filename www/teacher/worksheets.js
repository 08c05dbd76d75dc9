// A printed page for each pupil, and then the key.

import { encode } from 'uqr';
import { el, svg } from '../dom/elements.js';
import { counted } from '../pages/wording.js';
import { puzzleText } from './table.js';

/** @import { Child } from '../dom/elements.js' */
/** @import { Handout } from '../engine/class.js' */
/** @typedef {{ handouts: Handout[], par: number, seed: string, firstPosition: number }} Work */

/** As many rows as can be written in on one page. */
const MOST_ROWS = 18;
const SPARE_ROWS = 6;
/** The largest QR code holds this many bytes. */
const LONGEST_QR_LINK = 2953;

/** @param {Work} work */
export const worksheets = (work) => [
  ...work.handouts.map((handout) => worksheet(handout, work)),
  key(work),
];

/** @type {(handout: Handout, work: Work) => HTMLElement} */
function worksheet({ name, tiles, goal, link }, { par, seed, firstPosition }) {
  const [task, moves, example] = goal ? wordRules(goal, firstPosition) : numberRules(tiles.length);
  const rule = (/** @type {string[]} */ [move, effect]) =>
    el('li', {}, el('b', {}, move), ` ${effect}`);
  return el(
    'article',
    { class: 'worksheet' },
    el(
      'div',
      { class: 'top' },
      el(
        'div',
        {},
        el('p', { class: 'kicker' }, `Reverse Puzzle · set ${seed}`),
        el('h2', { translate: 'no' }, el('bdi', {}, name)),
        el('p', {}, ...task, ` It can be done in ${counted(par, 'move')}, and no fewer.`),
        el('ul', {}, ...moves.map(rule)),
      ),
      link.length <= LONGEST_QR_LINK &&
        el('figure', {}, qrCode(link), el('figcaption', {}, 'Scan to play it')),
    ),
    grid(tiles, Math.min(par + SPARE_ROWS, MOST_ROWS), goal ? firstPosition : undefined),
    el(
      'p',
      { class: 'answer' },
      el('b', {}, 'Your answer'),
      ` (all your moves, like ${example})`,
      par > MOST_ROWS && ' Use the back for more rows.',
    ),
  );
}

/** @typedef {[task: Child[], moves: string[][], example: string]} Rules */

/** @type {(size: number) => Rules} */
const numberRules = (size) => [
  [`Put the tiles in order, from 1 to ${size}.`],
  [
    ['A', 'reverses the left end: every tile but the last.'],
    ['S', 'reverses the center: every tile but the first and the last.'],
    ['D', 'reverses the right end: every tile but the first.'],
  ],
  'A S D A',
];

/** @type {(goal: string, first: number) => Rules} */
const wordRules = (goal, first) => [
  ['Make the tiles spell ', el('b', {}, puzzleText(goal)), `. Positions count from ${first}.`],
  [
    ['swap i j', 'exchanges the letters at positions i and j.'],
    ['insert i j', 'takes the letter at i and leaves it at j. Those between shift.'],
    ['reverse i j', 'reverses the letters from i to j.'],
  ],
  `swap ${first} ${first + 2}, reverse ${first + 1} ${first + 3}`,
];

/**
 * The tiles, and empty rows for each move and the row that it leaves.
 * @param {string[]} tiles
 * @param {number} rows
 * @param {number} [firstPosition] only a word's positions are numbered
 */
function grid(tiles, rows, firstPosition) {
  /** @type {(kind: string, label: string, cell: (tile: string, i: number) => string) => HTMLElement} */
  const row = (kind, label, cell) =>
    el(
      'tr',
      { class: kind },
      el('th', { dir: 'ltr' }, label),
      ...tiles.map((tile, i) => el('td', {}, cell(tile, i))),
    );
  const isWord = firstPosition !== undefined;
  return el(
    'table',
    {
      class: `grid${isWord ? ' word' : ''}${tiles.length > 16 ? ' long' : ''}`,
      translate: 'no',
      // The tiles set the direction, so that a right-to-left word runs as it does in the game.
      dir: 'auto',
    },
    isWord && row('positions', 'Position', (_, index) => `${index + firstPosition}`),
    row('start', 'Start', (tile) => tile),
    ...Array.from({ length: rows }, (_, index) => row('work', `Move ${index + 1}`, () => '')),
  );
}

/** @param {string} link */
function qrCode(link) {
  const { size, data } = encode(link, { border: 4, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return svg(
    'svg',
    {
      viewBox: `0 0 ${size} ${size}`,
      role: 'img',
      'aria-label': 'QR code',
      'shape-rendering': 'crispEdges',
    },
    svg('path', { d: squares.join('') }),
  );
}

/** @param {Work} work */
function key({ handouts, par, seed }) {
  /** @type {(tag: 'th' | 'td', cells: Child[]) => HTMLElement} */
  const row = (tag, cells) => el('tr', {}, ...cells.map((cell) => el(tag, {}, cell)));
  const rows = handouts.map(({ name, puzzle, key }) =>
    row('td', [el('bdi', {}, name), puzzleText(puzzle), key]),
  );
  return el(
    'article',
    { class: 'key' },
    el('h2', {}, `Key to set ${seed}`),
    el('p', {}, `Par is ${par}. Each key is one shortest solution, and there may be others.`),
    el(
      'table',
      {},
      el('thead', {}, row('th', ['Name', 'Puzzle', 'Solution'])),
      el('tbody', { translate: 'no' }, ...rows),
    ),
  );
}
