// Every word that the site shows or speaks, by key. The messages are Fluent files in www/locales/.

import { FluentBundle, FluentResource, FluentType } from '@fluent/bundle';
import { directionOf, LANGUAGES, PSEUDO } from './languages.js';
import { askToKeep, isServedOffline, moveToNewRelease } from './offline.js';
import { orderOptions, writeList } from './order.js';

/**
 * @typedef {string | number | Date | readonly (string | number)[]} Argument
 * @typedef {Record<string, Argument>} Arguments
 * @typedef {{ code: string, args?: Arguments }} Message what Rust hands over in place of a sentence
 */

/**
 * The build makes one module for each language, with the first screen's messages and the way to
 * the rest, so that a page carries no list of every language's files.
 * @type {Record<string, () => Promise<Record<string, () => string | Promise<string>>>>}
 */
const SCREENS_OF = /** @type {any} */ (
  import.meta.glob('../locales/*/play.ftl', { query: '?screens', import: 'default' })
);

/** The tags of the languages that have a folder. */
export const OFFERED = Object.keys(LANGUAGES).filter(
  (language) => `../locales/${language}/play.ftl` in SCREENS_OF,
);

/** @extends {FluentType<readonly (string | number)[]>} */
class List extends FluentType {
  /** @param {import('@fluent/bundle').Scope} scope */
  toString(scope) {
    return writeList(this.value.map(String), scope.bundle.locales[0]);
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
    ...orderOptions(language),
  });
  /** @type {Map<string, Promise<unknown>>} */
  const loading = new Map();

  /** @param {string} screen */
  function loadOne(screen) {
    const add = async () => {
      const screens = await SCREENS_OF[`../locales/${pseudo ? 'en' : language}/play.ftl`]();
      bundle.addResource(new FluentResource(await screens[screen]()));
    };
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
  let failure;
  // Offline, a language that was never downloaded gives way to one that was.
  for (const each of isServedOffline() ? [language, ...OFFERED] : [language]) {
    try {
      page = await createCatalogue(each);
      await page.load(...screens);
      Object.assign(document.documentElement, { lang: each, dir: directionOf(each) });
      return void askToKeep(`text.${each === PSEUDO ? 'en' : each}`);
    } catch (error) {
      if (!failure) await moveToNewRelease();
      failure ??= error;
    }
  }
  throw failure;
}

export const pageLanguage = () => page.language;

export const pageLocale = () => page.locale;

/** @param {string[]} screens */
export const loadMessages = (...screens) => page.load(...screens);

/** @type {(key: string, args?: Arguments) => string} */
export const t = (key, args) => page.t(key, args);

/** @param {Message} message */
export const say = ({ code, args }) => page.t(code, args);

/**
 * A language's name in the page's language.
 * @param {string} language
 */
export const nameOfLanguage = (language) =>
  new Intl.DisplayNames(page.locale, { type: 'language' }).of(language) ?? language;
