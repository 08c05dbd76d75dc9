// A row and its three moves, large enough for a projector. It plays any row, even one that the
// game would refuse as unsolvable, since saying so would spoil the lesson.

import { el, fill, setText } from '../dom/elements.js';
import { loadRules, reversalSources } from '../engine/rules.js';
import { t } from '../text/catalogue.js';

/** @import { Attributes } from '../dom/elements.js' */

export const UNSORTABLE = [2, 1, 3, 4, 5, 6];

export const moveNames = () => [t('challenge-left'), t('challenge-center'), t('challenge-right')];

/**
 * For each move, where each tile comes from.
 * @param {number} size
 */
export const moveSources = (size) => loadRules().then(() => reversalSources(size));

/** @type {(tiles: number[], isMarked: (index: number) => boolean, attributes?: Attributes) => HTMLElement} */
export const tileRow = (tiles, isMarked, attributes) =>
  el(
    'ol',
    { class: 'class-tiles', dir: 'ltr', ...attributes },
    ...tiles.map((tile, index) => el('li', { class: isMarked(index) && 'placed' }, `${tile}`)),
  );

/** @param {number[]} start */
export async function createClassRow(start) {
  const sources = await moveSources(start.length);
  const [stage, status] = [el('div'), el('p', { class: 'spaced', role: 'status' })];
  let [row, moves] = [start, 0];

  /** @type {(tiles: number[], played: number) => void} */
  function show(tiles, played) {
    [row, moves] = [tiles, played];
    const isPlaced = (/** @type {number} */ index) => row[index] === index + 1;
    fill(stage, tileRow(row, isPlaced, { 'aria-label': t('challenge-tiles') }));
    const isSorted = row.every((_, index) => isPlaced(index));
    setText(
      status,
      isSorted
        ? t('challenge-sorted', { moves })
        : t('challenge-status', { moves, row: row.join(', ') }),
    );
  }

  const buttons = moveNames().map((name, move) => {
    const onclick = () =>
      show(
        sources[move].map((source) => row[source]),
        moves + 1,
      );
    return el('button', { class: 'primary', onclick }, name);
  });
  show(start, 0);
  return el(
    'div',
    { class: 'class-row' },
    stage,
    el('div', { class: 'row', dir: 'ltr' }, ...buttons),
    status,
    el('button', { onclick: () => show(start, 0) }, t('challenge-restart')),
  );
}
