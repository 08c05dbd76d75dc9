// Safari erases a frame's storage when it closes, so a homework in a frame opens in its own tab.

import { byId, el, fill, setShown } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { urlOf } from '../address.js';

/**
 * Shows a link in place of the game.
 * @param {string} link of the homework, with the `#` or the `?` before it
 * @returns {Promise<never>} it stays pending, since no game opens in this frame
 */
export function offerOwnTab(link) {
  const href = urlOf(link.replace(/^[#?]/, '').replace(/&(amp;)?embed\b[^&]*/, ''));
  const open = el('a', { class: 'main-link', href, target: '_blank' }, t('homework-own-tab'));
  fill(
    byId('loading'),
    el('div', { class: 'own-tab' }, open, el('p', {}, t('homework-own-tab-why'))),
  );
  setShown(byId('loading'), true);
  setShown(byId('game'), false);
  return new Promise(() => undefined);
}
