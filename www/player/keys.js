// Keyboard shortcuts, which stay out of the way of the browser's own and of typing.

/** @import { Commands } from './commands.js' */
/** @typedef {Record<string, (() => unknown) | undefined>} Shortcuts by capital letter */

/** @type {Record<string, string>} */
const HEBREW_PUNCTUATION = { KeyQ: '/', KeyW: "'" };

/**
 * The letter on the key or, where the layout has no Latin letter there, the one in that place on
 * a US keyboard. Hindi, Thai and Hebrew put marks and punctuation on those keys too.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  // Turkish has a dotted capital and a dotless small letter, and either means I.
  const capital = key === 'İ' ? 'I' : key.toUpperCase();
  if (/^\p{Script=Latin}$/u.test(key)) return capital;
  // Dvorak and AZERTY have punctuation on some of those keys, and their letters elsewhere.
  const isPunctuation = /^[!-~]$/.test(key) && HEBREW_PUNCTUATION[code] !== key;
  return isPunctuation ? '' : (/^Key(.)$/.exec(code)?.[1] ?? '');
}

/**
 * @param {Commands} commands
 * @param {() => Shortcuts} shortcuts the single letters that are on
 */
export function listenToKeys(commands, shortcuts) {
  /** @param {KeyboardEvent} event */
  function commandFor(event) {
    const letter = letterOf(event);
    if (event.altKey) return undefined;
    if (event.ctrlKey || event.metaKey) {
      if (letter === 'Z') return event.shiftKey ? commands.redo : commands.undo;
      return letter === 'Y' && event.ctrlKey ? commands.redo : undefined;
    }
    return event.key === 'Escape' ? commands.escape : shortcuts()[letter];
  }

  addEventListener('keydown', (event) => {
    // A held Enter would click its button again and again.
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    // This key belongs to an input method. Safari tells of that only by the old code.
    if (event.isComposing || event.keyCode === 229) return;
    const isTyping = event.target instanceof HTMLInputElement && event.key !== 'Escape';
    if (isTyping || document.getElementById('sheet')?.hasAttribute('open')) return;
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) command();
  });
}
