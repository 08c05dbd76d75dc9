// Every word that the site shows or speaks, by key. The messages are Fluent files in www/locales/.

import { FluentBundle, FluentResource, FluentType } from '@fluent/bundle';
import { directionOf, PSEUDO } from './languages.js';

/**
 * @typedef {string | number | Date | readonly (string | number)[]} Argument
 * @typedef {Record<string, Argument>} Arguments
 * @typedef {{ code: string, args?: Arguments }} Message what Rust hands over in place of a sentence
 */

const FILES = /** @type {Record<string, () => Promise<string>>} */ (
  import.meta.glob('../locales/*/*.ftl', { query: '?raw', import: 'default' })
);

/** @extends {FluentType<readonly (string | number)[]>} */
class List extends FluentType {
  /** @param {import('@fluent/bundle').Scope} scope */
  toString(scope) {
    return new Intl.ListFormat(scope.bundle.locales).format(this.value.map(String));
  }
}

/**
 * One language's messages. Printed homework may be in another language than the page.
 * @param {string} language
 */
export async function createCatalogue(language) {
  const pseudo = language === PSEUDO ? await import('./pseudo.js') : undefined;
  const locale = pseudo?.locale ?? localeOf(language);
  const bundle = new FluentBundle(locale, {
    transform: pseudo?.transform,
    // The marks that keep a board or a name in order are needed only among right-to-left words.
    useIsolating: directionOf(language) === 'rtl',
  });
  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();

  /** @param {string} screen */
  function loadOne(screen) {
    const fetch = FILES[`../locales/${pseudo ? 'en' : language}/${screen}.ftl`];
    const add = async () => bundle.addResource(new FluentResource(await fetch()));
    if (!loading.has(screen)) loading.set(screen, add());
    return loading.get(screen);
  }

  return {
    language,
    locale,

    /** @param {string[]} screens the names of their files */
    load: async (...screens) => void (await Promise.all(screens.map(loadOne))),

    /** @type {(key: string, args?: Arguments) => string} */
    t(key, args = {}) {
      const pattern = bundle.getMessage(key)?.value;
      if (!pattern) throw new Error(`No loaded message is called ${key}.`);
      const values = Object.entries(args).map(([name, value]) => [
        name,
        Array.isArray(value) ? new List(value) : value,
      ]);
      // A message's lines are broken only to fit its file.
      return bundle.formatPattern(pattern, Object.fromEntries(values)).replaceAll('\n', ' ');
    },
  };
}

/**
 * The tag for Intl. Tiles have the digits 0 to 9 in every language, and so must sentences.
 * @param {string} language
 */
const localeOf = (language) => (language === 'en' ? 'en-GB' : `${language}-u-nu-latn`);

/** @type {Awaited<ReturnType<typeof createCatalogue>>} */
let page;

/**
 * Sets the page's language, and loads the messages of its first screen.
 * @type {(language: string, ...screens: string[]) => Promise<void>}
 */
export async function useLanguage(language, ...screens) {
  page = await createCatalogue(language);
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
  await page.load(...screens);
}

export const pageLanguage = () => page.language;

export const pageLocale = () => page.locale;

/** @param {string[]} screens */
export const loadMessages = (...screens) => page.load(...screens);

/** @type {(key: string, args?: Arguments) => string} */
export const t = (key, args) => page.t(key, args);

/** @param {Message} message */
export const say = ({ code, args }) => page.t(code, args);
