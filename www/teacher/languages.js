import { el, fill, setShown } from '../dom/elements.js';
import { OFFERED, pageLanguage } from '../text/catalogue.js';
import { LANGUAGES } from '../text/languages.js';

/**
 * Offers the languages for what pupils get, if there is more than one.
 * @param {HTMLInputElement} select
 * @returns {() => string} the one chosen, or nothing if there was no choice
 */
export function offerLanguages(select) {
  const options = [...new Set([...OFFERED, pageLanguage()])].map((value) =>
    el(
      'option',
      { value, lang: value, translate: 'no', selected: value === pageLanguage() },
      LANGUAGES[value] ?? value,
    ),
  );
  fill(select, ...options);
  setShown(/** @type {HTMLElement} */ (select.closest('label')), options.length > 1);
  return () => (options.length > 1 ? select.value : '');
}
