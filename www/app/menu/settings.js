import { el } from '../../dom/elements.js';
import { changeSettings, settings } from '../../store/settings.js';
import { checkbox, choices } from './parts.js';

/** @import { Screen } from './sheet.js' */

const THEMES = { system: 'System', light: 'Light', dark: 'Dark' };

/** @type {Screen} */
export const preferences = {
  title: 'Settings',
  draw(body) {
    const { theme, shortcuts, commandBox } = settings();
    const switches = [
      checkbox(
        'Single-key shortcuts',
        shortcuts,
        (shortcuts) => changeSettings({ shortcuts }),
        'Such as A, S and D for the three moves',
      ),
      checkbox(
        'Keep the typing box on screen',
        commandBox,
        (commandBox) => changeSettings({ commandBox }),
        'For typed moves and Read row',
      ),
    ];
    body.append(
      el('h3', {}, 'Colours'),
      choices('Colours', THEMES, theme, (theme) => changeSettings({ theme })).element,
      el('h3', {}, 'Keyboard'),
      el('div', { class: 'card stack' }, ...switches.map(({ element }) => element)),
    );
  },
};
