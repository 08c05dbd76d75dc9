import { settings } from '../store/settings.js';
import { bestLanguage } from '../text/languages.js';

/** The language that the page's address asks for, or nothing. It is needed before any wasm has loaded. */
export const linkedLanguage = () =>
  /[#?&;]lang=([\w-]+)/i.exec(location.hash + location.search)?.[1] ?? '';

/** The link's language, or else the setting's, or else the browser's. */
export const chosenLanguage = () =>
  bestLanguage([linkedLanguage(), settings().language, ...navigator.languages]);
