// The gradebook's column, what the work is out of, and what earns the points.

import { el, setShown } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';

/** @import { OpenGradebook } from './gradebook.js' */

const NEW_COLUMN = 'new';

/** @type {(book: OpenGradebook, hasStars: boolean, onChange: () => unknown) => HTMLElement} `book` is changed in place */
export function gradebookChoices(book, hasStars, onChange) {
  /** @type {(label: string, control: HTMLElement) => HTMLElement} */
  const labelled = (label, control) =>
    el('label', { class: 'field' }, el('span', {}, label), control);
  const chosen = book.columns.findIndex(({ heading }) => heading === book.heading);
  const isNew = chosen < 0 && book.heading !== '';
  const column = el(
    'select',
    { onchange: chooseColumn },
    el('option', { value: '' }, t('gradebook-choose')),
    ...book.columns.map(({ heading }, index) =>
      el('option', { value: index, selected: index === chosen, translate: 'no' }, heading),
    ),
    el('option', { value: NEW_COLUMN, selected: isNew }, t('gradebook-new-column')),
  );
  const heading = el('input', { dir: 'auto', value: isNew ? book.heading : '', onchange: read });
  const outOf = el('input', {
    inputmode: 'decimal',
    dir: 'ltr',
    value: book.outOf,
    onchange: read,
  });
  const earnedBy = el(
    'select',
    { onchange: read },
    el('option', {}, t('gradebook-by-solved')),
    el('option', { selected: book.byStars }, t('gradebook-by-stars')),
  );
  const headingField = labelled(t('gradebook-new-heading'), heading);
  setShown(headingField, isNew);

  const existing = () => book.columns[parseInt(column.value)];

  function chooseColumn() {
    outOf.value = existing()?.outOf ?? outOf.value;
    setShown(headingField, column.value === NEW_COLUMN);
    read();
  }

  function read() {
    book.heading = column.value === NEW_COLUMN ? heading.value : (existing()?.heading ?? '');
    book.outOf = outOf.value;
    book.byStars = earnedBy.selectedIndex === 1;
    onChange();
  }

  return el(
    'div',
    { class: 'gradebook-choices' },
    labelled(t('gradebook-column'), column),
    headingField,
    labelled(t('gradebook-out-of'), outOf),
    hasStars && labelled(t('gradebook-earned-by'), earnedBy),
  );
}
