// Messages that stay until they are dealt with: a bad link, full storage, a new release.
// They take room of their own, on the page or in the open sheet, and so cover nothing.

import { X } from 'lucide';
import { el, icon } from '../dom/elements.js';
import { t } from '../text/catalogue.js';

/** @type {Map<string, HTMLElement>} */
const shown = new Map();
const onPage = /** @type {HTMLElement} */ (document.getElementById('notices'));
let region = onPage;

/**
 * @param {string} topic a later notice on the same topic replaces this one
 * @param {string} text
 * @param {{ label: string, run: () => unknown }[]} actions
 */
export function notify(topic, text, ...actions) {
  removeNotice(topic);
  const buttons = actions.map(({ label, run }) => el('button', { onclick: run }, label));
  const dismiss = el(
    'button',
    { class: 'round', 'aria-label': t('dismiss'), onclick: () => removeNotice(topic) },
    icon(X),
  );
  const notice = el('div', { class: 'notice' }, el('p', {}, text), ...buttons, dismiss);
  shown.set(topic, notice);
  region.append(notice);
}

/** @param {string} topic */
export function removeNotice(topic) {
  const notice = shown.get(topic);
  if (notice?.contains(document.activeElement)) {
    // The focus goes to a heading, where a second Enter does nothing.
    const selector = region === onPage ? '#title' : 'dialog h2';
    /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
  }
  notice?.remove();
  shown.delete(topic);
}

/**
 * A modal sheet hides the page from screen readers, so new notices go to a region inside it.
 * @param {HTMLElement} [inSheet] none when the sheet closes
 */
export function redirectNotices(inSheet) {
  if (!inSheet) onPage.append(...(region === onPage ? [] : region.children));
  region = inSheet ?? onPage;
}

/** Asks for a reload, because a browser does not retry a failed module until then. */
export function showMissingPart() {
  notify('load', t('part-missing'), { label: t('reload'), run: () => location.reload() });
}
