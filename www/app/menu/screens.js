// Every screen of the sheet, by name.

import { calendar } from './calendar.js';
import { clock } from './clock.js';
import { freePlay } from './free-play.js';
import { help } from './help.js';
import { pastGames } from './history.js';
import { home } from './home.js';
import { levels, practice } from './levels.js';
import { review } from './review.js';
import { preferences } from './settings.js';
import { share } from './share.js';
import { redrawIf, showScreen } from './sheet.js';
import { statistics } from './statistics.js';

export { exportBackup } from './backup.js';
export { closeSheet } from './sheet.js';

const menu = home({
  calendar,
  clock,
  freePlay,
  levels,
  pastGames,
  practice,
  preferences,
  statistics,
});
const SCREENS = { calendar, free: freePlay, help, menu, practice, review, share, statistics };

/** @typedef {keyof typeof SCREENS} ScreenName */

/** @type {(name: ScreenName, choice?: string) => Promise<void>} */
export const openScreen = (name, choice) => showScreen(SCREENS[name], choice);

export const refreshForNewDay = () => redrawIf((screen) => screen === menu || screen === calendar);
