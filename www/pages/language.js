// Which language a page is in, and changing it.

import { changeSettings, settings } from '../store/settings.js';
import { isUnsaved } from '../store/problems.js';
import { OFFERED } from '../text/catalogue.js';
import { bestLanguage } from '../text/languages.js';

const LINKED = /([#?&;])lang=([\w-]+)/gi;

/** The language that the page's address asks for, or nothing. It is needed before any wasm has loaded. */
export const linkedLanguage = () =>
  [...(location.hash + location.search).matchAll(LINKED)][0]?.[2] ?? '';

/** @param {string[]} wishes each of which comes before the browser's languages */
export const languageFor = (...wishes) =>
  bestLanguage([...wishes, ...navigator.languages], OFFERED);

/** The link's language, or else the setting's, or else the browser's. */
export const chosenLanguage = () => languageFor(linkedLanguage(), settings().language);

/** A teacher who has tried a homework in another language keeps their own. */
export const teachersLanguage = () =>
  languageFor(linkedLanguage(), settings().isLanguageFromHomework ? '' : settings().language);

/** A homework's language lasts into later visits, until the pupil chooses one. */
export function followHomeworkLanguage() {
  const [language, stored] = [linkedLanguage(), settings()];
  const hasChosen = stored.language !== '' && !stored.isLanguageFromHomework;
  if (!OFFERED.includes(language) || hasChosen || language === stored.language) return;
  changeSettings({ language, isLanguageFromHomework: true });
}

/**
 * Stores a choice, and reloads the page in it. The game comes back as after any reload.
 * @param {string} setting a language, or nothing for the browser's
 */
export function changeLanguage(setting) {
  changeSettings({ language: setting, isLanguageFromHomework: false });
  const url = new URL(location.href);
  url.searchParams.delete('lang');
  url.hash = url.hash.replace(LINKED, (_, before) => (before === '#' ? '#' : ''));
  // A setting that cannot be stored lasts as long as the address does.
  if (isUnsaved() && setting) url.hash += `&lang=${setting}`;
  history.replaceState(history.state, '', url);
  location.reload();
}

/** A link that is put in an open tab's address bar loads no page, and may name another language. */
export function followLinkedLanguage() {
  const language = chosenLanguage();
  addEventListener('popstate', (event) => {
    // An entry with a state is one that Back or Forward has come to, and may predate the setting.
    if (event.state || !linkedLanguage() || chosenLanguage() === language) return;
    event.stopImmediatePropagation();
    location.reload();
  });
}
