// The languages that the site comes in.

/** Each has a folder in www/locales/, and is named in its own words. */
export const LANGUAGES = { en: 'English' };

/** A language made from English, to find text that is outside the catalogue. */
export const PSEUDO = 'en-XA';

/**
 * The first of some language tags that the site has, or else English.
 * @param {readonly string[]} wanted
 */
export function bestLanguage(wanted) {
  const bases = wanted.map((tag) => (tag === PSEUDO ? tag : tag.toLowerCase().split(/[-_]/)[0]));
  return bases.find((tag) => tag === PSEUDO || Object.hasOwn(LANGUAGES, tag)) ?? 'en';
}

/** @param {string} language */
export const directionOf = (language) => (language === 'ar' ? 'rtl' : 'ltr');
