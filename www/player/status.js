// The one status region, and the lesson that it stands in front of while it has something to show.

import { Check, Lightbulb, TriangleAlert } from 'lucide';
import { el, fill, icon, unseen } from '../dom/elements.js';

/**
 * @typedef {object} Message
 * @property {string} [spoken] only spoken, and first
 * @property {string} [shown] shown and spoken
 * @property {'warning' | 'right'} [tone]
 * @property {{ title: string, detail: string, direction?: string, footnote?: string }} [advice]
 *   shown in place of `shown`, which is then only spoken
 */

export function createStatus() {
  const lesson = el('p', { id: 'lesson' });
  let voice = unseen('');
  const region = el('div', { id: 'status', role: 'status' }, voice);
  let isPadded = false;

  /** @param {Message} message */
  function card({ shown, tone, advice }) {
    if (advice) {
      const { title, detail, direction, footnote } = advice;
      const text = el(
        'p',
        {},
        el('b', {}, title),
        ` ${detail} ${direction ?? ''} `,
        footnote && el('small', { class: 'spaced' }, footnote),
      );
      return el('div', { class: 'note', 'aria-hidden': 'true' }, icon(Lightbulb), text);
    }
    if (!shown) return undefined;
    const sign = tone && icon(tone === 'right' ? Check : TriangleAlert);
    return el('div', { class: `note ${tone ?? 'plain'}` }, sign, el('p', {}, shown));
  }

  return {
    lesson,
    region,

    /** @param {Message} message */
    announce(message) {
      // A screen reader skips a message that is the same as the last one.
      isPadded = !isPadded;
      const spoken = `${message.spoken ?? ''} ${(message.advice && message.shown) || ''}`.trim();
      const note = card(message);
      const text = `${spoken} ${isPadded ? '\u00a0' : ''}`;
      // One change to the region, because each may be spoken. Keeping the voice spares a layout.
      if (note || voice.nextSibling) fill(region, (voice = unseen(text)), note);
      else voice.textContent = text;
      lesson.classList.toggle('covered', note !== undefined);
    },
  };
}
