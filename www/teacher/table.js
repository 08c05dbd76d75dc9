// A table of pupils, which becomes a list of cards on a narrow screen.

import { el, setShown, setText } from '../board/dom.js';
import { count } from './page.js';

/** @import { Child } from '../board/dom.js' */

/** Laying out thousands of rows at once would freeze the page. */
const ROWS_AT_ONCE = 300;

/**
 * @template {{ name: string }} Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {Record<string, (row: Row, name: string) => Child>} columns those after the name
 */
export function pupilTable(label, rows, columns) {
  // The roles are spelled out because some browsers drop them when the layout stops being a table.
  const body = el('tbody', { role: 'rowgroup' });
  const more = el('button', { onclick: () => addRows()?.focus() });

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

  function addRows() {
    const shown = body.childElementCount;
    const added = rows.slice(shown, shown + ROWS_AT_ONCE).map((row, i) => draw(row, shown + i + 1));
    body.append(...added);
    const left = rows.length - body.childElementCount;
    setShown(more, left);
    setText(more, `Show more (${count(left, 'row')} left)`);
    return added.at(0);
  }

  addRows();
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
