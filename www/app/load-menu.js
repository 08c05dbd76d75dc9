// The menu and its screens are a separate download.

import { notify } from './notices.js';
import { game } from './table.js';

/** @import { ScreenName } from './menu/screens.js' */

/** @type {typeof import('./menu/screens.js') | undefined} */
export let menu;

export async function loadMenu() {
  return (menu ??= await import('./menu/screens.js'));
}

/** @type {(name: ScreenName, choice?: string) => Promise<void>} */
export async function openSheet(name, choice) {
  game.playback.pause();
  try {
    await (await loadMenu()).openScreen(name, choice);
  } catch (error) {
    console.warn(error);
    // A browser does not try a failed module again until the page is reloaded.
    notify('load', 'That part of the game could not load. Your game is saved.', {
      label: 'Reload',
      run: () => location.reload(),
    });
  }
}
