// The menu and its screens are a separate download.

import { track } from '../engine/pending.js';
import { loadMessages } from '../text/catalogue.js';
import { showMissingPart } from './notices.js';

/** @import { Games } from './games.js' */
/** @import { createMenu, ScreenName } from './menu/screens.js' */
/** @typedef {ReturnType<typeof createMenuLoader>} Menu */

/**
 * @param {Games} games
 * @param {() => void} focusGame
 * @param {() => Promise<unknown>} loadExtras whose messages the menu uses too
 */
export function createMenuLoader(games, focusGame, loadExtras) {
  /** @type {ReturnType<typeof createMenu> | undefined} */
  let menu;

  async function load() {
    const [screens] = await Promise.all([
      import('./menu/screens.js'),
      loadMessages('menu', 'lessons', 'review', 'homework'),
      loadExtras(),
    ]);
    return (menu ??= screens.createMenu(games, focusGame));
  }

  return {
    load,
    /** Closes the sheet, and says whether it was open. */
    close: () => menu?.close() ?? false,
    refreshForNewDay: () => menu?.refreshForNewDay(),
    exportBackup: async () => (await load()).exportBackup(),

    /** @type {(name: ScreenName, choice?: string) => Promise<void>} */
    async open(name, choice) {
      games.current().playback.pause();
      try {
        await (await track(load())).open(name, choice);
      } catch (error) {
        console.warn(error);
        showMissingPart();
      }
    },
  };
}
