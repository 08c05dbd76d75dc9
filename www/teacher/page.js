// What the tasks share of the page.

import { byId, el, unseen } from '../dom/elements.js';
import { linkedLanguage } from '../pages/language.js';
import { pageLanguage, say, t } from '../text/catalogue.js';

/** @import { Message } from '../text/catalogue.js' */

/** The game's address. */
export const SITE = new URL('./', location.href).href;

/** Links from the lesson speak the teacher's language, even if only this page's address chose it. */
export const languageParameter = () => linkedLanguage() && `&lang=${pageLanguage()}`;

/** @type {(section: HTMLElement) => HTMLFormElement} */
export const formOf = (section) => /** @type {HTMLFormElement} */ (section.querySelector('form'));

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement} */
export const field = (form, name) =>
  /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} text for screen readers */
export function announce(text) {
  // A new node is spoken even if its text is the same as the last one's.
  byId('status').replaceChildren(text);
}

/** @param {Message[]} messages whole sentences */
export const sayAll = (messages) => messages.map(say).join(' ');

/**
 * The same for the page, with what a pupil wrote kept apart from the words round it.
 * @param {Message[]} messages
 */
export function sayAllMarked(messages) {
  /** @type {string[]} */
  const quoted = [];
  // A private-use character holds each quotation's place while the sentence is put together.
  const hold = (/** @type {string | number} */ value) =>
    typeof value === 'string' ? `\ue001${quoted.push(value) - 1}\ue001` : value;
  const held = messages.map(({ code, args = {} }) => {
    const entries = Object.entries(args).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map(hold) : hold(/** @type {string | number} */ (value)),
    ]);
    return { code, args: Object.fromEntries(entries) };
  });
  const parts = sayAll(held).split('\ue001');
  return el(
    'span',
    {},
    ...parts.map((part, index) => (index % 2 ? verbatim(quoted[Number(part)]) : part)),
  );
}

/** @type {(text: string, kind?: string) => HTMLElement} a name, a puzzle or a link */
export const verbatim = (text, kind) => el('bdi', { class: kind, translate: 'no' }, text);

/** @type {(href: string, label: string, whose?: string) => HTMLElement} */
export const newTabLink = (href, label, whose = '') =>
  el('a', { href, target: '_blank' }, label, whoseHint(whose), unseen(` ${t('teacher-new-tab')}`));

/** @param {string} name tells a button or a link from its like, for screen readers */
export const whoseHint = (name) =>
  name !== '' && el('span', { class: 'unseen', translate: 'no' }, ` ${name}`);
