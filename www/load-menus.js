// The dialogs are a separate download, with the statistics that they show.

import { pause } from './play/playback.js';
import { notify } from './view/notices.js';

export async function loadMenus() {
  const menus = await import('./menus/menus.js');
  await menus.prepare();
  return menus;
}

/** @param {string} name */
export async function openMenu(name) {
  pause();
  try {
    await (await loadMenus()).open(name);
  } catch (error) {
    console.warn(error);
    notify('load', 'That part of the game could not load. Your game is saved.', {
      label: 'Reload',
      run: () => location.reload(),
    });
  }
}
