// One answer against par, and all that one pupil handed in.

import { el } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { newTabLink, sayAllMarked, SITE, verbatim } from '../page.js';
import { feedbackAddress } from './feedback.js';

/** @import { PupilDetail, ShownAnswer, ShownMark } from '../../engine/class.js' */

/** @param {Pick<ShownMark, 'verdict'> & Partial<ShownMark>} mark */
export function badge({ verdict, overPar }) {
  const solved = () => {
    if (overPar === undefined) return t('mark-badge-solved');
    return overPar === 0 ? t('mark-badge-par') : t('mark-badge-over', { over: overPar });
  };
  const words = {
    solved,
    not_solved: () => t('mark-badge-not-solved'),
    unreadable: () => t('mark-badge-unreadable'),
    missing: () => t('mark-badge-missing'),
  };
  return el('span', { class: `badge ${overPar === 0 ? 'on-par' : verdict}` }, words[verdict]());
}

/** @type {(detail: PupilDetail, row: { name: string, language: string, width: number }) => HTMLElement} */
export function detailRow({ answers, others, feedback }, { name, language, width }) {
  return el(
    'tr',
    { role: 'row', class: 'detail' },
    el(
      'td',
      { role: 'cell', colspan: width },
      el('ol', {}, ...answers.map(describe)),
      others.length > 0 && el('p', { class: 'small' }, t('mark-others')),
      others.length > 0 && el('ul', {}, ...others.map(describe)),
      feedback && newTabLink(feedbackAddress(feedback, language), t('mark-open-feedback'), name),
    ),
  );
}

/** @param {ShownAnswer} answer */
function describe(answer) {
  const { mark, puzzle, par, notes, replay } = answer;
  const { moves } = mark;
  return el(
    'li',
    {},
    el(
      'div',
      { class: 'actions' },
      badge(mark),
      puzzle !== '' && verbatim(puzzle, 'puzzle'),
      moves !== undefined && el('span', {}, t('mark-moves', { moves })),
      par !== undefined && el('span', {}, t('mark-par', { par })),
      replay && newTabLink(`${SITE}#${replay}`, t('mark-replay'), puzzle),
      notes.length > 0 && el('span', { class: 'small' }, sayAllMarked(notes)),
    ),
  );
}
