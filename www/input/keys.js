// Keyboard shortcuts, which stay out of the way of the browser's own and of typing.

import { play } from '../play/moves.js';
import { cancelPick, chooseKind } from '../play/picking.js';
import { state } from '../state.js';
import { settings } from '../store/settings.js';
import { COMMANDS } from './intents.js';

/** @typedef {Record<string, (() => unknown) | undefined>} Keys */

/** @type {Keys} */
const ALWAYS = { u: COMMANDS.undo, y: COMMANDS.redo, h: COMMANDS.hint, w: COMMANDS.read };

/** @type {Record<string, Keys>} */
const BY_PUZZLE = {
  numbers: { a: () => play('a'), s: () => play('s'), d: () => play('d') },
  word: {
    s: () => chooseKind('swap'),
    i: () => chooseKind('insert'),
    r: () => chooseKind('reverse'),
  },
};

/**
 * The letter on the key or, on a keyboard with another alphabet, the Latin one in that place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  const isOtherAlphabet = /^\p{L}$/u.test(key) && !/^\p{Script=Latin}$/u.test(key);
  return (isOtherAlphabet ? code.replace('Key', '') : key).toLowerCase();
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const letter = letterOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (letter === 'z') return event.shiftKey ? COMMANDS.redo : COMMANDS.undo;
    return letter === 'y' && event.ctrlKey ? COMMANDS.redo : undefined;
  }
  if (event.key === 'Escape') return cancelPick;
  const action = ALWAYS[letter] ?? BY_PUZZLE[state.game.kind][letter];
  return action && settings().shortcuts ? action : undefined;
}

export function listenToKeys() {
  addEventListener('keydown', (event) => {
    // A held Enter would click its button again and again.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (event.target instanceof HTMLInputElement || document.querySelector('dialog[open]')) return;
    const action = shortcut(event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
