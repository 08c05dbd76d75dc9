// What the player is told about the safety of their progress.

import { changeSettings, settings } from '../store/settings.js';
import { onTrouble } from '../store/trouble.js';
import { isEmbed } from './address.js';
import { loadMenu, openSheet } from './load-menu.js';
import { notify } from './notices.js';
import { game } from './table.js';

const NOTICES = {
  unsaved:
    'This browser’s storage is blocked or full, so your progress may be lost when this tab closes.',
  damaged: 'Some saved data was damaged. It has been set aside, and the rest is kept.',
  newer:
    'Some data here is from a newer version of the game, and is left as it is. Update the game to use it.',
};

export const EXPORT = { label: 'Export', run: async () => (await loadMenu()).exportBackup() };

export let isUnsaved = false;
let hasAsked = false;

export function tellOfTrouble() {
  onTrouble((trouble) => {
    isUnsaved ||= trouble === 'unsaved';
    // A frame is often denied storage, and its game needs none.
    if (!isEmbed()) notify(trouble, NOTICES[trouble], ...(trouble === 'unsaved' ? [EXPORT] : []));
  });
  // On iOS a Home Screen app starts with empty storage of its own.
  if (Reflect.get(navigator, 'standalone') === true && !settings().toldOfStorage) {
    tellOnce(
      'This app keeps its own progress. To bring yours from Safari, export it there and import it here.',
    );
  }
}

/** Call after a win, when there is something to lose. */
export async function askToKeepStorage() {
  if (hasAsked) return;
  hasAsked = true;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  const isSafari = navigator.vendor.startsWith('Apple');
  // The first level is too soon to be warned of anything.
  if (game.about.level === 1) hasAsked = false;
  else if (!isKept && isSafari && !settings().toldOfStorage) {
    tellOnce(
      'Safari may erase your progress after a week away. A backup or the Home Screen keeps it.',
    );
  }
}

/** @param {string} text */
function tellOnce(text) {
  changeSettings({ toldOfStorage: true });
  notify('keep', text, { label: 'How', run: () => openSheet('statistics', 'backup') });
}
