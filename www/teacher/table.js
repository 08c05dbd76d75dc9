// A table of pupils, which becomes a list of cards on a narrow screen.

import { el, setShown, setText } from '../dom/elements.js';
import { t } from '../text/catalogue.js';

/** @import { Child } from '../dom/elements.js' */

/** Laying out many rows at once would freeze the page, so they come in parts, a few at a time. */
const ROWS_A_PART = 300;
const ROWS_AT_ONCE = 10;

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} heading
 * @property {(row: Row, index: number) => Child} cell
 * @property {string} [kind] a class for its cells
 */

/**
 * @template Row
 * @param {string} label
 * @param {Row[]} rows
 * @param {Column<Row>[]} columns the first heads its row
 */
export function pupilTable(label, rows, columns) {
  // The roles are spelled out because some browsers drop them when the layout stops being a table.
  const head = el('tr', { role: 'row' });
  const body = el('tbody', { role: 'rowgroup' });
  const more = el('button', { onclick: showMore });
  /** @type {{ element: HTMLElement, drawnFrom: string }[]} */
  const drawn = [];
  let wanted = ROWS_A_PART;
  let frame = 0;

  /** @param {number} index */
  function drawRow(index) {
    const isNew = index === drawn.length;
    if (isNew) {
      const name = el(
        'th',
        { role: 'rowheader', scope: 'row' },
        columns[0].cell(rows[index], index),
      );
      const element = body.appendChild(el('tr', { role: 'row', tabindex: -1 }, name));
      drawn.push({ element, drawnFrom: '' });
    }
    const { element } = drawn[index];
    const cells = columns
      .slice(1)
      .map(({ heading, kind, cell }) =>
        el('td', { role: 'cell', class: kind, 'data-label': heading }, cell(rows[index], index)),
      );
    // The first cell stays, since it may hold the focus.
    for (const old of element.querySelectorAll('td')) old.remove();
    element.append(...cells);
    drawn[index].drawnFrom = source(index);
  }

  /** @param {number} index */
  const source = (index) => JSON.stringify([rows[index], columns.map(({ heading }) => heading)]);

  /** Brings the rows from `start` on up to date, some in each frame. */
  function draw(start = 0) {
    cancelAnimationFrame(frame);
    const end = Math.min(wanted, rows.length);
    let index = start;
    for (let changed = 0; index < end && changed < ROWS_AT_ONCE; index++) {
      if (drawn[index]?.drawnFrom === source(index)) continue;
      drawRow(index);
      changed++;
    }
    setShown(more, drawn.length === end && end < rows.length);
    setText(more, t('teacher-show-more', { count: rows.length - end }));
    if (index < end) frame = requestAnimationFrame(() => draw(index));
  }

  function showMore() {
    const first = drawn.length;
    wanted += ROWS_A_PART;
    draw(first);
    drawn[first].element.focus();
  }

  /** @type {(newRows: Row[], newColumns: Column<Row>[]) => void} for the same pupils */
  function update(newRows, newColumns) {
    rows = newRows;
    columns = newColumns;
    const heading = (/** @type {Column<Row>} */ { heading }) =>
      el('th', { role: 'columnheader', scope: 'col' }, heading);
    head.replaceChildren(...columns.map(heading));
    draw();
  }

  update(rows, columns);
  const attributes = { role: 'table', class: 'pupils', 'aria-label': label };
  const table = el('table', attributes, el('thead', { role: 'rowgroup' }, head), body);
  return {
    element: el('div', { class: 'stack' }, el('div', { class: 'scrolls' }, table), more),
    update,
  };
}
