// Keeps boards, links and names in their own order among right-to-left words.

import { directionOf, hasRightToLeft } from './languages.js';

/**
 * Between these marks a text takes the direction of its first letter, and with no letter it runs
 * from the left.
 * @param {string | number} text
 */
const isolated = (text) => `\u2068${text}\u2069`;

/** Three or more numbers are a row. Two are a move's positions, and are read as the sentence is. */
const ROW_OF_NUMBERS = /\d+(?:,? \d+){2,}/g;

/**
 * The options for a Fluent bundle. Fluent itself isolates each argument and each literal.
 * @param {string} language
 */
export const orderOptions = (language) =>
  directionOf(language) === 'rtl'
    ? { transform: (/** @type {string} */ text) => text.replace(ROW_OF_NUMBERS, isolated) }
    : { useIsolating: false };

/**
 * Tiles are listed as they stand on the row, so no right-to-left "and" may come between them.
 * @type {(items: string[], locale: string) => string}
 */
export function writeList(items, locale) {
  const list = new Intl.ListFormat(locale);
  if (directionOf(locale.split('-')[0]) === 'ltr') return list.format(items);
  return items.some(hasRightToLeft) ? list.format(items.map(isolated)) : items.join(', ');
}
