// The typed-move box and Read row, for screen readers that take over the letter keys. They are
// the first stops of the Tab key, and show only while they have focus unless a setting keeps them.

import { el, setAttribute, setShown } from '../dom/elements.js';
import { t } from '../text/catalogue.js';

/** @import { Game } from '../game/game.js' */
/** @import { Commands } from './commands.js' */

/** @type {(keyof Commands)[]} */
const COMMANDS = [
  ...['undo', 'redo', 'restart', 'hint', 'solution', 'reveal', 'read', 'ring'],
  ...['random', 'share', 'menu', 'new', 'help'],
].map((name) => /** @type {keyof Commands} */ (name));
const GESTURE_WORDS = ['gap', 'home', 'after', 'before', 'clockwise', 'anticlockwise'];

/** @param {string} word as people type it, with or without its capitals, accents or hamza */
const plain = (word) => word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/**
 * Translates a typed command into the English that Rust parses. English is accepted as well.
 * @param {string} text
 */
function inEnglish(text) {
  const english = new Map(
    [...COMMANDS, ...GESTURE_WORDS].map((word) => [plain(t(`typed-${word}`)), word]),
  );
  return text.trim().replace(/[\p{L}\p{M}]+/gu, (word) => english.get(plain(word)) ?? word);
}

/**
 * @param {Commands} commands
 * @param {(moves: string) => boolean} play says whether they were accepted
 */
export function createCommandBox(commands, play) {
  const box = el('input', {
    id: 'command-text',
    'aria-label': t('type-a-move'),
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  const read = el('button', { type: 'button', onclick: commands.read }, t('read-row'));
  const element = el('form', { id: 'command', onsubmit }, box, read);

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = inEnglish(box.value);
    const asked = text
      .toLowerCase()
      .replace(/^read\s+ring$/, 'readRing')
      .replace(/^read\s+row$/, 'read');
    const command = [...COMMANDS, /** @type {const} */ ('readRing')].find((name) => name === asked);
    if (command) commands[command]();
    // A refused move stays, selected, to be mended or typed over.
    if (command || play(text)) box.value = '';
    else box.select();
  }

  return {
    element,
    focus: () => box.focus(),

    /** @param {Game} game */
    draw({ about, snapshot }) {
      setAttribute(box, 'placeholder', t('type-example', { kind: about.kind }));
      setShown(box, !about.replay);
      setShown(element, !snapshot.win);
    },
  };
}
