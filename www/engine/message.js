/** @import { Arguments, Message } from '../text/catalogue.js' */

/**
 * Makes a catalogue key with its arguments, for code that cannot translate. Unlike an Error, it
 * keeps its fields when a worker throws it to the page.
 * @type {(code: string, args?: Arguments) => Message}
 */
export const message = (code, args) => ({ code, args });
