import { el } from '../../dom/elements.js';
import { changeSettings, settings } from '../../store/settings.js';
import { t } from '../../text/catalogue.js';
import { checkbox, choices } from './parts.js';

/** @import { Screen } from './sheet.js' */

/** @type {Screen} */
export const preferences = {
  title: () => t('settings'),
  draw(body) {
    const { theme, shortcuts, commandBox } = settings();
    const themes = { system: t('theme-system'), light: t('theme-light'), dark: t('theme-dark') };
    const switches = [
      checkbox(
        t('setting-shortcuts'),
        shortcuts,
        (shortcuts) => changeSettings({ shortcuts }),
        t('setting-shortcuts-line'),
      ),
      checkbox(
        t('setting-box'),
        commandBox,
        (commandBox) => changeSettings({ commandBox }),
        t('setting-box-line'),
      ),
    ];
    body.append(
      el('h3', {}, t('setting-colours')),
      choices(t('setting-colours'), themes, theme, (theme) => changeSettings({ theme })).element,
      el('h3', {}, t('keys')),
      el('div', { class: 'card stack' }, ...switches.map(({ element }) => element)),
    );
  },
};
