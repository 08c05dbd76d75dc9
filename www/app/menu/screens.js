// Every screen of the sheet, by name.

import { exportBackup } from './backup.js';
import { calendar } from './calendar.js';
import { dayResult } from './day.js';
import { freePlay } from './free-play.js';
import { handIn, transfer } from './hand-in.js';
import { help } from './help.js';
import { pastGames } from './history.js';
import { home } from './home.js';
import { homework, pupils } from './homework.js';
import { levels } from './levels.js';
import { review } from './review.js';
import { preferences } from './settings.js';
import { share } from './share.js';
import { createSheet } from './sheet.js';
import { statistics } from './statistics.js';

/** @import { Games } from '../games.js' */

const SCREENS = {
  calendar,
  day: dayResult,
  free: freePlay,
  handIn,
  help,
  history: pastGames,
  homework,
  levels,
  menu: home,
  pupils,
  review,
  settings: preferences,
  share,
  statistics,
  transfer,
};

/** @typedef {keyof typeof SCREENS} ScreenName */

/**
 * @param {Games} games
 * @param {() => void} focusGame
 */
export function createMenu(games, focusGame) {
  const { open, close, redraw } = createSheet(SCREENS, games, focusGame);
  return { open, close, exportBackup, refreshForNewDay: () => redraw('menu', 'calendar', 'day') };
}
