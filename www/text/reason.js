import { say, t } from './catalogue.js';

/** @import { Message } from './catalogue.js' */

/**
 * Why something failed. A refusal is thrown as a message, and anything else is a fault of ours.
 * @param {unknown} thrown
 */
export function reasonFor(thrown) {
  if (typeof Object(thrown).code === 'string') return say(/** @type {Message} */ (thrown));
  console.error(thrown);
  return t('error-unexpected');
}
