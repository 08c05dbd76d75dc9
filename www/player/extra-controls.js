// The controls that a first move does not need: the list under More, the playback bar, the win's
// sheet, the tries, the sounds and the notes to a lost player or a climber.

import { climbNote } from './climb-note.js';
import { throwConfetti } from './confetti.js';
import { createMore } from './more.js';
import { createPlaybackBar } from './playback-bar.js';
import { lostOffer } from './lost-offer.js';
import { playSoundOf } from './sounds.js';
import { createTriesPanel } from './tries-panel.js';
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
  triesPanel: createTriesPanel(),
  climbNote,
  lostOffer,
  playSoundOf,
  throwConfetti,
});
