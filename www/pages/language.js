import { settings } from '../store/settings.js';
import { bestLanguage } from '../text/languages.js';

/** The link's language, or else the setting's, or else the browser's. */
export function chosenLanguage() {
  const linked = /[#?&;]lang=([\w-]+)/i.exec(location.hash + location.search)?.[1] ?? '';
  return bestLanguage([linked, settings().language, ...navigator.languages]);
}
