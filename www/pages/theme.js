import { el } from '../dom/elements.js';
import { followSettings } from '../store/settings.js';

const root = document.documentElement;

/** Light and dark follow the system, unless the player has chosen one. */
export function followTheme() {
  followSettings(({ theme }) => {
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
  });
  watchForcedDark();
}

/**
 * Chromium can darken a page that has refused it, and then turns dark digits white but leaves
 * their tiles bright. Only the colour that it gives to a light element's canvas shows this.
 */
function watchForcedDark() {
  const check = () => {
    const isWhite = getComputedStyle(probe).backgroundColor === 'rgb(255, 255, 255)';
    root.classList.toggle(
      'forced-dark',
      !isWhite && !matchMedia('(forced-colors: active)').matches,
    );
  };
  /** @type {HTMLElement} */
  const probe = el('i', { class: 'unseen canvas-probe', ontransitionend: check });
  document.body.append(probe);
  check();
}
