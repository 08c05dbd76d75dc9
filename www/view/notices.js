// Messages that stay until they are dealt with: a bad link, full storage, a new release.

import { focusBoard } from './board.js';
import { byId, make } from './dom.js';

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic a later notice on the same topic replaces this one
 * @param {string} text
 * @param {{ label: string, run: () => unknown }} [action]
 */
export function notify(topic, text, action) {
  withdraw(topic);
  /** @type {(label: string, run?: () => unknown) => HTMLElement} */
  const button = (label, run) => {
    const onclick = () => {
      withdraw(topic);
      run?.();
    };
    return make('button', { onclick }, label);
  };
  const notice = make('div', { className: 'notice' }, make('p', {}, text));
  if (action) notice.append(button(action.label, action.run));
  notice.append(button('Dismiss'));
  shown.set(topic, notice);
  byId('notices').append(notice);
}

/** @param {string} topic */
export function withdraw(topic) {
  const notice = shown.get(topic);
  if (notice?.contains(document.activeElement)) focusBoard();
  notice?.remove();
  shown.delete(topic);
}
