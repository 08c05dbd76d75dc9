// Printing. What goes on paper is laid out apart from the page, and only when it is wanted.

import { byId, el } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { keep, kept } from '../kept.js';

/** @typedef {Awaited<ReturnType<typeof import('../../text/catalogue.js').createCatalogue>>} Catalogue */

/** @type {Map<HTMLElement, (() => HTMLElement[]) | undefined>} */
const offers = new Map();
/** Whether a button has chosen what the next print holds. */
let isChosen = false;

/**
 * Says what the browser's own Print gives while a section is on show.
 * @type {(section: HTMLElement, pages: (() => HTMLElement[]) | undefined) => void}
 */
export const offerPaper = (section, pages) => void offers.set(section, pages);

/** @param {HTMLElement[]} pages */
export function printPaper(pages) {
  layOut(pages);
  isChosen = true;
  print();
}

/** @param {HTMLElement[]} pages */
function layOut(pages) {
  byId('paper').replaceChildren(...pages);
  document.body.classList.toggle('has-paper', pages.length > 0);
}

addEventListener('beforeprint', () => {
  const shown = [...offers].find(([section]) => !section.hidden);
  if (!isChosen) layOut(shown?.[1]?.() ?? []);
});
// A phone goes on laying out its preview after `print()` returns, so the choice lasts until the
// teacher is back on the page.
for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (isChosen = false));

/** A printer may use both sides unasked, so that is what is allowed for. */
export const isOneSided = () => kept('one-sided', false);

export function sidesChoice() {
  const box = el('input', { type: 'checkbox', class: 'one-sided', checked: isOneSided() });
  box.addEventListener('change', () => {
    keep('one-sided', box.checked);
    for (const other of document.querySelectorAll('input.one-sided')) {
      /** @type {HTMLInputElement} */ (other).checked = box.checked;
    }
  });
  return el('label', { class: 'tick small' }, box, t('teacher-one-sided'));
}
