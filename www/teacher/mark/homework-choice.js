// A form may be used week after week, and then its export holds several homeworks.

import { el } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { verbatim } from '../page.js';

/** @import { MarksReport } from '../../engine/class.js' */

/**
 * @param {MarksReport} report
 * @param {string} chosen the link or the id that the teacher has given, if any
 * @param {(id: string) => void} choose
 */
export function homeworkChoice({ homeworks }, chosen, choose) {
  const buttons = homeworks.map(({ id, count, names }) =>
    el(
      'button',
      { 'aria-pressed': `${chosen.includes(id)}`, onclick: () => choose(id) },
      el('b', {}, t('mark-homework-found', { id, count })),
      verbatim(names.join(', ') + (count > names.length ? '…' : ''), 'small'),
    ),
  );
  return el(
    'div',
    { class: 'card stack', role: 'group', 'aria-labelledby': 'which-homework' },
    el('h2', { id: 'which-homework' }, t('mark-which-homework')),
    el('p', { class: 'small' }, t('mark-which-homework-about')),
    el('div', { class: 'homework-choices' }, ...buttons),
  );
}
