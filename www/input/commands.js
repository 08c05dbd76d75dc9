// The command box, for screen readers that take over the letter keys.

import { openMenu } from '../load-menus.js';
import { play } from '../play/moves.js';
import { byId } from '../view/dom.js';
import { COMMANDS } from './intents.js';

const typed = new Map(
  Object.entries({ ...COMMANDS, new: () => openMenu('new'), help: () => openMenu('help') }),
);

export function listenToCommands() {
  const box = /** @type {HTMLInputElement} */ (byId('command-text'));
  byId('command').addEventListener('submit', (event) => {
    event.preventDefault();
    const command = typed.get(box.value.trim().toLowerCase());
    command?.();
    // A refused move stays, selected, to be mended or typed over.
    if (command || play(box.value)) box.value = '';
    else box.select();
  });
}
