// The place under a form that shows its progress, and then its result or its problem.

import { el, fill, setText } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { announce } from './page.js';

/** @import { Child } from '../dom/elements.js' */

/** @param {HTMLElement} section */
export function outcomeIn(section) {
  const root = /** @type {HTMLElement} */ (section.querySelector('.outcome'));
  return {
    clear: () => fill(root),

    /** @param {Child[]} content */
    fill: (...content) => fill(root, ...content),

    /** @type {(text: string, remedy?: Child) => void} */
    refuse(text, remedy) {
      fill(root, problemCard(text, remedy));
      root.scrollIntoView({ block: 'nearest' });
    },
  };
}

/** @type {(text: string, remedy?: Child) => HTMLElement} */
export const problemCard = (text, remedy) =>
  el('div', { class: 'card problem' }, el('p', { role: 'alert' }, text), remedy);

/**
 * @param {string} doing
 * @param {() => void} stop
 */
export function progressBar(doing, stop) {
  const bar = el('progress', { 'aria-label': doing });
  const count = el('span', { class: 'small' });
  const onclick = () => {
    announce(t('teacher-stopped'));
    stop();
  };
  const button = el('button', { onclick }, t('teacher-stop'));
  return {
    element: el('div', { class: 'card busy' }, el('span', {}, doing), bar, count, button),

    /** @type {(done: number, total: number) => void} */
    show(done, total) {
      bar.value = done / Math.max(total, 1);
      setText(count, t('teacher-progress', { done, total }));
    },
  };
}

/** @param {Child[]} content */
export const resultHeading = (...content) => el('h2', { tabindex: -1 }, ...content);

/** @param {HTMLElement} heading of a result that was asked for */
export function goTo(heading) {
  announce('');
  heading.focus({ preventScroll: true });
  (heading.closest('.outcome') ?? heading).scrollIntoView({ block: 'start' });
}
