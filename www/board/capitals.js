// A word's tiles show capitals where they can, and a sentence that names a tile does the same.

/** @import { Message } from '../text/catalogue.js' */

/**
 * Only these letters have capitals that are sure to be the same letter.
 * @param {string[]} tiles
 */
export const showsCapitals = (tiles) => /^[a-zà-öø-þœ]+$/.test(tiles.join(''));

/** @type {(letter: string, tiles: string[]) => string} */
export const asOnTile = (letter, tiles) => (showsCapitals(tiles) ? letter.toUpperCase() : letter);

/** @type {(message: Message, tiles: string[]) => Message} */
export function withLettersAsOnTiles({ code, args = {} }, tiles) {
  const named = ['letter', 'other'].filter((name) => typeof args[name] === 'string');
  const letters = named.map((name) => [name, asOnTile(`${args[name]}`, tiles)]);
  return { code, args: { ...args, ...Object.fromEntries(letters) } };
}
