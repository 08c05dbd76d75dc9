// The controls that a first move does not need: the list under More, the transport and the win's sheet.

import { createMore } from './more.js';
import { createTransport } from './transport.js';
import { createWinSheet } from './win-sheet.js';
import '../styles/extras.css';

/** @import { Commands } from './player.js' */

/** @type {(commands: Commands, moreButton: HTMLElement) => { more: ReturnType<typeof createMore>, transport: ReturnType<typeof createTransport>, winSheet: ReturnType<typeof createWinSheet> }} */
export const createExtraControls = (commands, moreButton) => ({
  more: createMore(commands, moreButton),
  transport: createTransport(commands),
  winSheet: createWinSheet(commands),
});
