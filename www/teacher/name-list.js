// A heading over a list of pupils' names. A very long list is cut short.

import { el } from '../dom/elements.js';
import { pageLocale } from '../text/catalogue.js';
import { verbatim } from './page.js';

const MOST_NAMES_SHOWN = 60;

/** @type {(heading: string, names: string[]) => HTMLElement} */
export function nameList(heading, names) {
  const shown = names.slice(0, MOST_NAMES_SHOWN).map((name) => el('li', {}, verbatim(name)));
  const others = names.length - shown.length;
  return el(
    'div',
    { class: 'name-list' },
    el('b', {}, heading),
    el('ul', {}, ...shown, others > 0 && el('li', {}, `+${others.toLocaleString(pageLocale())}`)),
  );
}
