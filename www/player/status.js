// The live region that announces changes. While it shows a message, it covers the lesson.

import { Lightbulb, TriangleAlert, X } from 'lucide';
import { el, fill, icon, setAttribute, setShown, unseen } from '../dom/elements.js';
import { t } from '../text/catalogue.js';

/**
 * @typedef {object} Announcement
 * @property {string} [spoken] only spoken, and first
 * @property {string} [title] shown and spoken
 * @property {string} [shown] likewise
 * @property {'warning' | 'hint'} [tone]
 * @property {{ label: string, run: () => unknown }[]} [actions]
 */

/** @param {() => void} onClose called when the player puts a note away */
export function createStatus(onClose) {
  const lesson = el('p', { id: 'lesson', tabindex: -1 });
  let voice = unseen('');
  const region = el('div', { id: 'status', role: 'status' }, voice);
  const sign = el('span', { class: 'sign' });
  const actions = el('div', { class: 'actions' });
  const close = el(
    'button',
    { class: 'round', 'aria-label': t('dismiss'), onclick: onClose },
    icon(X),
  );
  const note = el('div', { class: 'note empty' }, sign, region, actions, close);
  const preview = el('p', { class: 'drag-preview', 'aria-hidden': 'true', hidden: true });
  let isPadded = false;

  /** @param {Announcement} text */
  const lines = ({ title, shown }) => [title && el('b', {}, title), title && ' ', shown];

  return {
    lesson,
    note,
    region,
    preview,

    /** @param {Announcement} announcement */
    announce(announcement) {
      const { spoken = '', title, shown, tone } = announcement;
      // A screen reader skips a message that is the same as the last one.
      isPadded = !isPadded;
      const text = `${spoken} ${isPadded ? '\u00a0' : ''}`;
      const isShown = Boolean(title || shown);
      // Change the region only once, because a screen reader may speak each change. Reusing the
      // hidden element avoids a layout.
      if (!isShown && !voice.nextSibling) return void (voice.textContent = text);
      fill(
        region,
        (voice = unseen(text)),
        isShown && el('p', { class: title && 'titled' }, ...lines(announcement)),
      );
      fill(sign, isShown && tone && icon(tone === 'hint' ? Lightbulb : TriangleAlert));
      const offered = announcement.actions ?? [];
      fill(actions, ...offered.map(({ label, run }) => el('button', { onclick: run }, label)));
      setAttribute(note, 'class', isShown ? 'note' : 'note empty');
      lesson.classList.toggle('covered', isShown);
    },

    /** @param {Announcement} [text] what a drag would do, shown over all else and not spoken */
    showPreview(text) {
      if (text) fill(preview, ...lines(text));
      setShown(preview, text);
    },
  };
}
