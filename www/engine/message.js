/** @import { Arguments, Message } from '../text/catalogue.js' */

/**
 * What to say, for code that has no catalogue. Unlike an Error, it crosses from a worker whole.
 * @type {(code: string, args?: Arguments) => Message}
 */
export const message = (code, args) => ({ code, args });
