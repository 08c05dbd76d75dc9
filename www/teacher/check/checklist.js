// A program's checks as a list, for the pupil's page and the teacher's.

import { el } from '../../dom/elements.js';
import { sayAllMarked, verbatim } from '../page.js';
import { say, t } from '../../text/catalogue.js';

/** @import { ShownCheck } from '../../engine/class.js' */

/**
 * @param {string[]} tiles
 * @param {{ label: string, expected?: string[] }} options a tile that is not as expected is marked
 */
export function tileList(tiles, { label, expected = tiles }) {
  const item = (/** @type {string} */ tile, /** @type {number} */ index) =>
    el('li', {}, el(tile === expected[index] ? 'span' : 'mark', {}, tile));
  return el(
    'ol',
    { class: 'row-tiles', 'aria-label': label, dir: 'ltr', translate: 'no' },
    ...tiles.map(item),
  );
}

/** @param {ShownCheck[]} checks */
export function checklist(checks) {
  const item = (/** @type {ShownCheck} */ check, /** @type {number} */ index) => {
    const { id, title, status, notes } = check;
    // One fault may prevent many checks, and need not be told for each.
    const isRepeat =
      status === 'untried' && JSON.stringify(notes) === JSON.stringify(checks[index - 1]?.notes);
    return el(
      'li',
      { class: status, 'data-check': id },
      el('b', {}, t(`checklist-is-${status}`)),
      el(
        'div',
        {},
        el('p', {}, say(title)),
        status === 'wrong' && evidence(check),
        notes.length > 0 &&
          !isRepeat &&
          notes[0].code !== 'check-not-run' &&
          el('p', { class: 'why' }, sayAllMarked(notes)),
      ),
    );
  };
  return el('ul', { class: 'checklist' }, ...checks.map(item));
}

/** @param {ShownCheck} check */
function evidence({ input, rows }) {
  const labels = [t('checklist-before'), t('checklist-expected'), t('checklist-actual')];
  const described = (rows ?? []).flatMap((row, index) => [
    el('dt', {}, labels[index]),
    el('dd', {}, tileList(row, { label: labels[index], expected: index === 2 ? rows?.[1] : row })),
  ]);
  return el(
    'dl',
    {},
    el('dt', {}, t('checklist-input')),
    el('dd', {}, verbatim(input.join(', '), 'code')),
    ...described,
  );
}

/** @param {ShownCheck[]} checks */
export function summary(checks) {
  const [right, wrong, untried] = ['right', 'wrong', 'untried'].map(
    (status) => checks.filter((check) => check.status === status).length,
  );
  return right === checks.length
    ? t('checklist-all-right')
    : t('checklist-summary', { right, wrong, untried });
}
