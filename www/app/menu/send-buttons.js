// Sends or copies the text in a box, and leaves it selected if the device can do neither.

import { ClipboardCheck, Copy, Share2 } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';

/** @import { ScreenContext } from './sheet.js' */
/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextBox */

/** @type {(box: TextBox, context: ScreenContext) => void} */
export function offerToCopyByHand(box, { showMessage }) {
  box.hidden = false;
  box.focus();
  box.select();
  showMessage(t('share-failed'));
}

/**
 * @param {TextBox} box
 * @param {{ copy: string, copied: string, isMain: boolean }} options without `isMain` the screen
 *   has another way to send, so only Copy is offered
 * @param {ScreenContext} context
 */
export function sendButtons(box, { copy, copied, isMain }, context) {
  async function copyText() {
    if (!box.value) return;
    try {
      await navigator.clipboard.writeText(box.value);
      copyButton.firstChild?.replaceWith(icon(ClipboardCheck));
      context.showMessage(copied);
    } catch {
      offerToCopyByHand(box, context);
    }
  }

  async function shareText() {
    if (!box.value) return;
    try {
      await navigator.share({ text: box.value });
    } catch (error) {
      // An AbortError means that the player closed the share sheet.
      if (Object(error).name !== 'AbortError') offerToCopyByHand(box, context);
    }
  }

  const canShare = isMain && Boolean(navigator.share);
  const copyButton = el(
    'button',
    { class: isMain && !canShare && 'primary', onclick: copyText },
    icon(Copy),
    copy,
  );
  const shareButton = el(
    'button',
    { class: 'primary', onclick: shareText },
    icon(Share2),
    t('send'),
  );
  return el('div', { class: 'row' }, canShare && shareButton, copyButton);
}
