// The guess at a table's columns, shown over its first rows for the teacher to change.

import { el } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { verbatim } from './page.js';

/** @import { ColumnChoice, Preview, Role } from '../engine/class.js' */

/** @type {Record<Role, () => string>} */
const ROLE_NAMES = {
  ignore: () => t('columns-ignore'),
  name: () => t('columns-name'),
  puzzle: () => t('columns-puzzle'),
  answer: () => t('columns-answer'),
  keep: () => t('columns-keep'),
  'spare-name': () => t('columns-spare-name'),
  'spare-answer': () => t('columns-spare-answer'),
};

/**
 * @param {Preview} preview
 * @param {Role[]} roles those on offer
 * @param {(choice: ColumnChoice) => void} onChange
 */
export function columnsPreview({ columns, hasHeader, isSure }, roles, onChange) {
  const selects = columns.map(({ holds }, index) => {
    const option = (/** @type {Role} */ value) =>
      el('option', { value, selected: value === holds }, ROLE_NAMES[value]());
    const label = t('columns-role', { number: index + 1 });
    const attributes = { 'aria-label': label, 'data-holds': holds, onchange };
    return el('select', attributes, ...[...new Set([...roles, holds])].map(option));
  });

  function onchange() {
    for (const select of selects) select.dataset.holds = select.value;
    onChange({ roles: selects.map(({ value }) => value), hasHeader });
  }

  /** @param {Preview['columns'][0]['cells'][0]} cell */
  const draw = ({ text, puzzles }) =>
    el(
      'td',
      {},
      verbatim(text),
      puzzles !== undefined && el('span', { class: 'small' }, t('columns-puzzles', { puzzles })),
    );
  const heading = (/** @type {{ heading: string }} */ { heading }) =>
    heading ? el('th', { scope: 'col' }, verbatim(heading)) : el('td');
  const rows = (columns[0]?.cells ?? []).map((_, row) =>
    el('tr', {}, ...columns.map(({ cells }) => draw(cells[row]))),
  );
  const header = el('input', {
    type: 'checkbox',
    checked: hasHeader,
    onchange: () => onChange({ roles: [], hasHeader: !hasHeader }),
  });
  const table = el(
    'table',
    { 'aria-label': t('columns-first-rows') },
    el(
      'thead',
      {},
      el('tr', {}, ...selects.map((select) => el('td', {}, select))),
      hasHeader && el('tr', {}, ...columns.map(heading)),
    ),
    el('tbody', {}, ...rows),
  );
  return el(
    'div',
    { class: 'preview stack' },
    el(
      'p',
      {},
      el('b', {}, t('columns-check')),
      ' ',
      el(
        'span',
        { class: isSure ? 'small' : 'doubt' },
        isSure ? t('columns-guessed') : t('columns-unsure'),
      ),
    ),
    el('div', { class: 'scrolls' }, table),
    el('label', { class: 'tick small' }, header, t('columns-header')),
  );
}

/**
 * Draws a preview again, and leaves the focus on the same control.
 * @type {(place: HTMLElement, preview: HTMLElement) => void}
 */
export function redrawPreview(place, preview) {
  const controls = () =>
    /** @type {HTMLElement[]} */ ([...place.querySelectorAll('select, input')]);
  const focused = controls().findIndex((control) => control === document.activeElement);
  const scrolled = place.querySelector('.scrolls')?.scrollLeft ?? 0;
  place.replaceChildren(preview);
  place.querySelector('.scrolls')?.scrollTo({ left: scrolled });
  controls()[focused]?.focus({ preventScroll: true });
}
