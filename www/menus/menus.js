// Puts the dialogs on the page, and opens them by name.

import init from '../../pkg/solver.js';
import { showDaily } from './daily.js';
import { addCloseButton, dialogNamed, tell } from './dialog.js';
import markup from './dialogs.html?raw';
import { showHelp } from './help.js';
import { showLevels } from './levels.js';
import { showNewGame } from './new-game.js';
import { currentRecord } from './record.js';
import { showReview } from './review.js';
import { forgetOldWonGames } from './saved-games.js';
import { showShare } from './share.js';
import { showStats } from './stats.js';

/** @type {Record<string, () => unknown>} each fills its dialog in */
const FILLERS = {
  levels: showLevels,
  daily: showDaily,
  new: showNewGame,
  stats: showStats,
  review: showReview,
  share: showShare,
  help: showHelp,
};

/** Left until a dialog is wanted, since it would hold up a move. */
function addDialogs() {
  document.body.insertAdjacentHTML('beforeend', markup);
  Object.keys(FILLERS).map(dialogNamed).forEach(addCloseButton);
}

/** @type {Promise<unknown> | undefined} */
let ready;

/** Gives the dialogs that show stored data a head start. The others need not wait for it. */
function readAhead() {
  currentRecord().then(forgetOldWonGames).catch(console.warn);
}

/** Loads the statistics' module. After a failure, the next call tries again. */
export function prepare() {
  ready ??= init()
    .then(readAhead)
    .catch((error) => {
      ready = undefined;
      throw error;
    });
  return ready;
}

/** @param {string} name */
export async function open(name) {
  if (!document.querySelector('dialog')) addDialogs();
  tell(name, '');
  await FILLERS[name]();
  if (document.querySelector('dialog[open]')) return;
  const dialog = dialogNamed(name);
  dialog.showModal();
  dialog.scrollTop = 0;
}
