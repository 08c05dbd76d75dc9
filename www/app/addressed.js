// What an address leads to: one puzzle, or a homework.

import { t } from '../text/catalogue.js';
import { reasonFor } from '../text/reason.js';
import { homeworkOpening } from './homework-link.js';
import { notify } from './notices.js';
import { fromLink } from './openings.js';

/** @type {typeof fromLink} */
export const fromAddress = (link, entrance, attempt) =>
  homeworkOpening(link, attempt) ?? fromLink(link, entrance, attempt);

/** @type {(thrown: unknown, hasOpenedAnother?: boolean) => void} */
export function tellOfRefusal(thrown, hasOpenedAnother) {
  const reason = reasonFor(thrown);
  // A pupil who tries their own hand-in must not be told that it is broken.
  if (Object(thrown).code === 'homework-is-hand-in') notify('link', reason);
  else if (hasOpenedAnother) notify('link', t('could-not-open-first', { reason }));
  else notify('link', t('could-not-open', { reason }));
}
