// The controls that a first move does not need: the list under More, the playback bar, the win's
// sheet and the offer to a lost player.

import { createMore } from './more.js';
import { createPlaybackBar } from './playback-bar.js';
import { lostOffer } from './lost-offer.js';
import { createWinSheet } from './win-sheet.js';
import '../styles/extras.css';

/** @import { Commands } from './commands.js' */

/**
 * @param {Commands} commands
 * @param {HTMLElement} moreButton
 */
export const createExtraControls = (commands, moreButton) => ({
  more: createMore(commands, moreButton),
  playbackBar: createPlaybackBar(commands),
  winSheet: createWinSheet(commands),
  lostOffer,
});
