// The teacher's work, kept for as long as the tab is open and no longer.

import { byId, setShown } from '../dom/elements.js';

/** Several sites may share an origin. The number is the version of what is stored. */
const PREFIX = `${new URL('./', location.href).pathname} teacher 1 `;

/** @type {Set<string>} what the browser had no room for */
const unkept = new Set();

/**
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 * @returns {Value}
 */
export function kept(key, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function keep(key, value) {
  try {
    // If the new value does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value ?? null));
    unkept.delete(key);
  } catch {
    unkept.add(key);
  }
  setShown(byId('unkept'), !isAllKept());
}

export const isAllKept = () => unkept.size === 0;

/**
 * Restores a form's named fields, and keeps them from now on.
 * @param {HTMLFormElement} form
 * @param {string} key
 * @returns {() => void} to call after a script has changed a field
 */
export function keepForm(form, key) {
  const fields = /** @type {HTMLInputElement[]} */ ([
    ...form.querySelectorAll('[name]:not([type=file])'),
  ]);
  const isTicked = (/** @type {HTMLInputElement} */ { type }) => /radio|checkbox/.test(type);
  const nameOf = (/** @type {HTMLInputElement} */ one) =>
    isTicked(one) ? `${one.name} ${one.value}` : one.name;

  const values = kept(key, /** @type {Record<string, string | boolean>} */ ({}));
  for (const one of fields.filter((one) => nameOf(one) in values)) {
    if (isTicked(one)) one.checked = values[nameOf(one)] === true;
    else one.value = `${values[nameOf(one)]}`;
  }
  const save = () => {
    const entries = fields.map((one) => [nameOf(one), isTicked(one) ? one.checked : one.value]);
    keep(key, Object.fromEntries(entries));
  };
  form.addEventListener('input', save);
  return save;
}
