// The typed-move box and Read row, for screen readers that take over the letter keys. They are
// the first stops of the Tab key, and show only while they have focus unless a setting keeps them.

import { el, setAttribute, setShown } from '../dom/elements.js';

/** @import { Game } from '../game/game.js' */
/** @import { Commands } from './player.js' */

/** @type {(keyof Commands)[]} */
const TYPED = [
  'undo',
  'redo',
  'restart',
  'hint',
  'solution',
  'reveal',
  'read',
  'ring',
  'random',
  'share',
  'menu',
  'new',
  'help',
];

/**
 * @param {Commands} commands
 * @param {(moves: string) => boolean} play says whether they were accepted
 */
export function createCommandBox(commands, play) {
  const box = el('input', {
    id: 'command-text',
    'aria-label': 'Type a move',
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  const read = el('button', { type: 'button', onclick: commands.read }, 'Read row');
  const element = el('form', { id: 'command', onsubmit }, box, read);

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const command = TYPED.find((name) => name === box.value.trim().toLowerCase());
    if (command) commands[command]();
    // A refused move stays, selected, to be mended or typed over.
    if (command || play(box.value)) box.value = '';
    else box.select();
  }

  return {
    element,
    focus: () => box.focus(),

    /** @param {Game} game */
    draw({ about, snapshot }) {
      setAttribute(
        box,
        'placeholder',
        `Type a move: ${about.kind === 'word' ? 'swap 1 2' : 'a, s or d'}`,
      );
      setShown(box, !about.replay);
      setShown(element, !snapshot.win);
    },
  };
}
