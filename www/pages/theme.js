import { followSettings } from '../store/settings.js';

/** Light and dark follow the system, unless the player has chosen one. */
export function followTheme() {
  followSettings(({ theme }) => {
    const root = document.documentElement;
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
  });
}
