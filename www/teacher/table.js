// A table of pupils, which becomes a list of cards on a narrow screen.

import { el, setShown, setText } from '../dom/elements.js';
import { counted } from '../pages/wording.js';

/** @import { Child } from '../dom/elements.js' */

/** Laying out many rows at once would freeze the page, so they come in parts, a few at a time. */
const ROWS_A_PART = 300;
const ROWS_AT_ONCE = 30;

/**
 * @template {{ name: string }} Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {Record<string, (row: Row, name: string) => Child>} columns those after the name
 */
export function pupilTable(label, rows, columns) {
  // The roles are spelled out because some browsers drop them when the layout stops being a table.
  const body = el('tbody', { role: 'rowgroup' });
  const more = el('button', { onclick: () => addPart()?.focus() });

  /** @type {(row: Row, number: number) => HTMLElement} */
  function draw(row, number) {
    const name = row.name || `Row ${number}`;
    const cells = Object.entries(columns).map(([heading, cell]) =>
      el('td', { role: 'cell', 'data-label': heading }, cell(row, name)),
    );
    const attributes = { role: 'rowheader', scope: 'row', translate: 'no' };
    return el(
      'tr',
      { role: 'row', tabindex: -1 },
      el('th', attributes, el('bdi', {}, name)),
      ...cells,
    );
  }

  /** @param {number} end */
  function addRowsUpTo(end) {
    const shown = body.childElementCount;
    const next = rows.slice(shown, Math.min(end, shown + ROWS_AT_ONCE));
    const added = next.map((row, index) => draw(row, shown + index + 1));
    body.append(...added);
    const [left, isDrawn] = [rows.length - end, body.childElementCount === end];
    setShown(more, isDrawn && left > 0);
    setText(more, `Show more (${counted(left, 'row')} left)`);
    if (!isDrawn) requestAnimationFrame(() => addRowsUpTo(end));
    return added.at(0);
  }

  const addPart = () => addRowsUpTo(Math.min(rows.length, body.childElementCount + ROWS_A_PART));

  addPart();
  const headings = ['Name', ...Object.keys(columns)].map((heading) =>
    el('th', { role: 'columnheader', scope: 'col' }, heading),
  );
  const head = el('thead', { role: 'rowgroup' }, el('tr', { role: 'row' }, ...headings));
  const table = el('table', { role: 'table', class: 'pupils', 'aria-label': label }, head, body);
  return el('div', { class: 'stack' }, table, more);
}

/** @type {(puzzle: string) => HTMLElement} */
export const puzzleText = (puzzle) => el('bdi', { class: 'puzzle', translate: 'no' }, puzzle);

/** @type {(href: string, label: string, detail: string) => HTMLElement} */
export const newTabLink = (href, label, detail) =>
  el('a', { href, target: '_blank', 'aria-label': `${label} ${detail}, in a new tab` }, label);
