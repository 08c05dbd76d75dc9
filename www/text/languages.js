// The languages that the site comes in.

/**
 * Each is named in its own words, and is offered once it has a folder in www/locales/.
 * @type {Record<string, string>}
 */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  ar: 'العربية',
};

/** A language made from English, to find text that is outside the catalogue. */
export const PSEUDO = 'en-XA';

/**
 * The first of some language tags that is on offer, or else English.
 * @type {(wanted: readonly string[], offered: string[]) => string}
 */
export function bestLanguage(wanted, offered) {
  const bases = wanted.map((tag) => (tag === PSEUDO ? tag : tag.toLowerCase().split(/[-_]/)[0]));
  return bases.find((tag) => tag === PSEUDO || offered.includes(tag)) ?? 'en';
}

/** @param {string} text */
export const hasRightToLeft = (text) => /[\u0590-\u08ff]/.test(text);

/** @param {string} language */
export const directionOf = (language) =>
  hasRightToLeft(LANGUAGES[language] ?? '') ? 'rtl' : 'ltr';
