import { el } from '../../dom/elements.js';
import { changeLanguage, languageFor, linkedLanguage } from '../../pages/language.js';
import { changeSettings, settings } from '../../store/settings.js';
import { isUnsaved } from '../../store/problems.js';
import { createCatalogue, OFFERED, pageLanguage, t } from '../../text/catalogue.js';
import { LANGUAGES } from '../../text/languages.js';
import { setSound } from '../sound-setting.js';
import { checkbox, choices } from './parts.js';

/** @import { Screen, ScreenContext } from './sheet.js' */

export const shortcutsSwitch = () =>
  checkbox(
    t('setting-shortcuts'),
    settings().shortcuts,
    (shortcuts) => changeSettings({ shortcuts }),
    t('setting-shortcuts-line'),
  );

/** @type {Screen} */
export const preferences = {
  title: () => t('settings'),
  draw(body, context) {
    const { theme, sound, commandBox } = settings();
    const themes = { system: t('theme-system'), light: t('theme-light'), dark: t('theme-dark') };
    const switches = [
      shortcutsSwitch(),
      checkbox(
        t('setting-box'),
        commandBox,
        (commandBox) => changeSettings({ commandBox }),
        t('setting-box-line'),
      ),
    ];
    body.append(
      ...(OFFERED.length > 1 ? languageSection(context) : []),
      el('h3', {}, t('setting-colours')),
      choices(t('setting-colours'), themes, theme, (theme) => changeSettings({ theme })).element,
      el('div', { class: 'card' }, checkbox(t('sound'), sound, setSound, t('sound-line')).element),
      el('h3', {}, t('keys')),
      el('div', { class: 'card stack' }, ...switches.map(({ element }) => element)),
    );
  },
};

/**
 * These are buttons, because an arrow key in a list or among radios would reload the page.
 * @param {ScreenContext} context
 */
function languageSection({ showMessage, signal }) {
  const isSet = linkedLanguage() || OFFERED.includes(settings().language);

  /** @param {string} setting */
  async function choose(setting) {
    try {
      // Offline, the page must not be reloaded in a language that it cannot get.
      await (await createCatalogue(languageFor(setting))).load('play', 'extras');
    } catch {
      return showMessage(t('setting-language-missing'));
    }
    if (!signal.aborted) changeLanguage(setting);
  }

  /** @type {(setting: string, name: string) => HTMLElement} */
  function button(setting, name) {
    const isChosen = setting === (isSet ? pageLanguage() : '');
    const own = setting ? { lang: setting, translate: 'no' } : {};
    return el(
      'button',
      { ...own, 'aria-pressed': `${isChosen}`, onclick: () => choose(setting) },
      name,
    );
  }

  return [
    el('h3', {}, t('setting-language')),
    el(
      'div',
      { class: 'segments languages', role: 'group', 'aria-label': t('setting-language') },
      button('', t('setting-language-browser')),
      ...OFFERED.map((language) => button(language, LANGUAGES[language])),
    ),
    el('p', { class: 'small' }, t('setting-language-notice')),
    ...(isUnsaved() ? [el('p', { class: 'small' }, t('setting-language-unsaved'))] : []),
  ];
}
