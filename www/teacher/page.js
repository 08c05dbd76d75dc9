// What the three tasks share of the page.

import { byId } from '../dom/elements.js';

/** The game's address. */
export const SITE = new URL('./', location.href).href;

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
