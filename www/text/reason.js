import { say, t } from './catalogue.js';

/** @import { Message } from './catalogue.js' */

/**
 * The sentence for something that was thrown. Expected refusals are thrown as messages, and
 * anything else is a bug.
 * @param {unknown} thrown
 */
export function reasonFor(thrown) {
  if (typeof Object(thrown).code === 'string') return say(/** @type {Message} */ (thrown));
  console.error(thrown);
  return t('error-unexpected');
}
