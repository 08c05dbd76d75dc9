// A printed sheet for each pupil. Every page has a fixed height, so that none spills onto another.

import { el } from '../../dom/elements.js';
import { qrCode } from '../../dom/qr-code.js';
import { directionOf } from '../../text/languages.js';
import { verbatim } from '../page.js';
import { isOneSided } from './print.js';

/** @import { Child } from '../../dom/elements.js' */
/** @import { DealtPuzzle, PupilWork } from '../../engine/class.js' */
/** @import { Work } from '../set/handouts.js' */
/** @import { Catalogue } from './print.js' */

/** More tiles than this need the page's whole width. */
const MOST_TILES_IN_A_COLUMN = 12;
const SPARE_ROWS = 4;
/** How many rows can be written in, by the number of puzzles one above another. */
const ROWS_ON_FRONT = [0, 22, 10];
const ROWS_ON_BACK = [0, 32, 14, 8];

/** @type {(work: Work, catalogue: Catalogue) => HTMLElement[]} */
export const worksheets = (work, catalogue) =>
  work.pupils.flatMap((pupil) => worksheet(pupil, work, catalogue));

/** @type {(pupil: PupilWork, work: Work, catalogue: Catalogue) => HTMLElement[]} */
function worksheet({ name, link, puzzles }, { title, seed, fromZero }, catalogue) {
  const { t, language } = catalogue;
  const first = fromZero ? 0 : 1;
  const isNarrow = puzzles.every(({ tiles }) => tiles.length <= MOST_TILES_IN_A_COLUMN);
  const across = isNarrow && puzzles.length > 1 ? 2 : 1;

  /** @type {(top: Child[], own: DealtPuzzle[], rowsByDepth: number[], isSpare?: boolean) => HTMLElement} */
  function page(top, own, rowsByDepth, isSpare = false) {
    const rows = rowsByDepth[Math.ceil(own.length / across)];
    const draw = (/** @type {DealtPuzzle} */ puzzle) => {
      const number = puzzles.indexOf(puzzle) + 1;
      const count = isSpare ? rows : Math.min(rows, puzzle.par + SPARE_ROWS);
      return exercise(puzzle, { number, rows: count, first }, catalogue);
    };
    return el(
      'article',
      { class: 'page worksheet', lang: language, dir: directionOf(language) },
      el('div', { class: 'top' }, ...top),
      el('div', { class: `exercises across-${Math.min(across, own.length)}` }, ...own.map(draw)),
    );
  }

  const code = qrCode(link, t('paper-qr-code'));
  const front = [
    el(
      'div',
      {},
      el(
        'p',
        { class: 'kicker' },
        t('paper-brand'),
        ' · ',
        title !== '' && verbatim(title),
        title !== '' && ' · ',
        t('paper-seed', { seed }),
      ),
      el('h2', {}, verbatim(name)),
      el('p', {}, t('paper-task')),
      el('ul', {}, ...rules(puzzles, first, catalogue)),
    ),
    el('figure', {}, code, el('figcaption', {}, code ? t('paper-scan') : t('paper-no-code'))),
  ];
  const heading = (/** @type {string} */ about) => [
    el('p', { class: 'kicker' }, verbatim(name), ' · ', about),
  ];
  const left = [...puzzles];
  const pages = [page(front, left.splice(0, across * (ROWS_ON_FRONT.length - 1)), ROWS_ON_FRONT)];
  while (left.length > 0) {
    const own = left.splice(0, across * (ROWS_ON_BACK.length - 1));
    pages.push(page(heading(t('paper-continued')), own, ROWS_ON_BACK));
  }
  // With an even number of pages, the next pupil starts on a sheet of their own.
  if (pages.length % 2 === 1 && !isOneSided()) {
    pages.push(page(heading(t('paper-more-room')), puzzles.slice(-across), ROWS_ON_BACK, true));
  }
  return pages;
}

/** @type {(puzzles: DealtPuzzle[], first: number, catalogue: Catalogue) => HTMLElement[]} */
function rules(puzzles, first, { t }) {
  const numbers = [
    ['A', t('paper-left')],
    ['S', t('paper-center')],
    ['D', t('paper-right')],
  ];
  const words = [
    [
      `${t('paper-move-name', { kind: 'swap' })} ${first} ${first + 2}`,
      t('paper-swap', { from: first, to: first + 2 }),
    ],
    [
      `${t('paper-move-name', { kind: 'insert' })} ${first} ${first + 2}`,
      t('paper-insert', { from: first, to: first + 2 }),
    ],
    [
      `${t('paper-move-name', { kind: 'reverse' })} ${first} ${first + 3}`,
      t('paper-reverse', { from: first, to: first + 3 }),
    ],
  ];
  return [
    ...(puzzles.some(({ goal }) => !goal) ? numbers : []),
    ...(puzzles.some(({ goal }) => goal) ? words : []),
  ].map(([move, effect]) => el('li', {}, el('b', {}, verbatim(move)), ' ', effect));
}

/**
 * The tiles, and an empty row for each move and the row that it leaves.
 * @param {DealtPuzzle} puzzle
 * @param {{ number: number, rows: number, first: number }} place
 * @param {Catalogue} catalogue
 */
function exercise({ tiles, goal, par }, { number, rows, first }, { t }) {
  /** @type {(kind: string, label: string, cell: (tile: string, i: number) => string) => HTMLElement} */
  const row = (kind, label, cell) =>
    el(
      'div',
      { class: kind },
      el('span', { class: 'label' }, label),
      ...tiles.map((tile, i) => el('span', { translate: 'no' }, cell(tile, i))),
    );
  // A right-to-left word runs as it does in the game, and a row of numbers never does.
  const dir = /^[^\p{L}]*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u.test(
    goal ?? '',
  )
    ? 'rtl'
    : 'ltr';
  const kind = `grid${goal ? ' word' : ''}${tiles.length > 16 ? ' long' : ''}`;
  return el(
    'section',
    { class: 'exercise' },
    el(
      'h3',
      {},
      goal ? t('paper-spell', { number }) : t('paper-sort', { number, size: tiles.length }),
      goal && ' ',
      goal && verbatim(goal, 'puzzle'),
      el('span', { class: 'kicker' }, t('paper-par', { par })),
    ),
    el(
      'div',
      { class: kind, dir },
      goal && row('positions', '', (_, index) => `${index + first}`),
      row('start', t('paper-move'), (tile) => tile),
      ...Array.from({ length: rows }, (_, index) => row('work', `${index + 1}`, () => '')),
    ),
    rows < par && el('p', { class: 'answer' }, t('paper-all-moves')),
  );
}
