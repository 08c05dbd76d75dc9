// The menu and its screens are a separate download.

import { loadMessages, t } from '../text/catalogue.js';
import { notify } from './notices.js';

/** @import { Games } from './games.js' */
/** @import { createMenu, ScreenName } from './menu/screens.js' */
/** @typedef {ReturnType<typeof createMenuLoader>} Menu */

/**
 * @param {Games} games
 * @param {() => void} focusGame
 */
export function createMenuLoader(games, focusGame) {
  /** @type {ReturnType<typeof createMenu> | undefined} */
  let menu;

  async function load() {
    const [screens] = await Promise.all([
      import('./menu/screens.js'),
      loadMessages('menu', 'lessons', 'coach', 'review', 'homework'),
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
        await (await load()).open(name, choice);
      } catch (error) {
        console.warn(error);
        // A browser does not try a failed module again until the page is reloaded.
        notify('load', t('part-missing'), { label: t('reload'), run: () => location.reload() });
      }
    },
  };
}
