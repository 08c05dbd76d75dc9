// A dealt homework: the link for the class, and what there is for each pupil.

import { Download, KeyRound, Printer } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { createCatalogue, t } from '../../text/catalogue.js';
import { copyButton, downloadCsv, linkLines } from '../exports.js';
import { resultHeading } from '../outcome.js';
import { newTabLink, verbatim } from '../page.js';
import { key } from '../paper/key.js';
import { offerPaper, printPaper, sidesChoice } from '../paper/print.js';
import { qrCode } from '../paper/qr-code.js';
import { worksheets } from '../paper/worksheets.js';
import { pupilTable } from '../table.js';
import { describeTask } from './tasks.js';

/** @import { Assignment, PupilWork } from '../../engine/class.js' */
/** @typedef {Assignment & { title: string, seed: string, fromZero: boolean }} Work */

/**
 * @param {HTMLElement} section
 * @param {Work} work
 * @param {string} language of the paper
 */
export async function handouts(section, work, language) {
  const { title, link, tasks, pupils, unused } = work;
  const heading = resultHeading(title ? verbatim(title) : t('set-ready', { count: tasks.length }));
  const content = [
    el(
      'div',
      { class: 'card class-link' },
      el(
        'div',
        { class: 'stack' },
        heading,
        el('ol', { class: 'chips' }, ...tasks.map((task) => el('li', {}, describeTask(task)))),
        unused.length > 0 &&
          el('p', { class: 'small' }, t('set-unused'), ' ', verbatim(unused.join(', '))),
        ...(link ? classLink(link) : []),
      ),
      link && qrCode(link, t('set-qr-code')),
    ),
    pupils.length > 0
      ? await forEachPupil(section, work, language)
      : el('p', { class: 'small' }, t('set-no-list')),
  ];
  return { heading, content };
}

/** @param {string} link */
const classLink = (link) => [
  el(
    'label',
    { class: 'field' },
    t('set-class-link'),
    el('input', { readonly: true, dir: 'ltr', value: link }),
  ),
  el(
    'div',
    { class: 'actions' },
    copyButton(t('set-copy-link'), () => link, { isMain: true }),
    newTabLink(link, t('set-try')),
  ),
  el('p', { class: 'small' }, t('set-next-step')),
];

/** @type {(section: HTMLElement, work: Work, language: string) => Promise<HTMLElement>} */
async function forEachPupil(section, work, language) {
  const { pupils, tasks, csv, seed } = work;
  const catalogue = await createCatalogue(language);
  await catalogue.load('paper');
  const sheets = () => worksheets(work, catalogue);
  offerPaper(section, sheets);
  /** @type {(shapes: import('lucide').IconNode, label: string, onclick: () => void) => HTMLElement} */
  const button = (shapes, label, onclick) => el('button', { onclick }, icon(shapes), label);
  /** @type {import('../table.js').Column<PupilWork>[]} */
  const columns = [
    { heading: t('teacher-pupil'), cell: ({ name }) => verbatim(name) },
    {
      heading: t('set-puzzles-heading', { count: tasks.length }),
      kind: 'dealt',
      cell: ({ puzzles }) => el('span', {}, ...puzzles.map(({ text }) => verbatim(text, 'puzzle'))),
    },
    {
      heading: t('set-link-heading'),
      cell: ({ name, link }) =>
        el(
          'span',
          { class: 'actions' },
          newTabLink(link, t('set-open'), name),
          copyButton(t('set-copy'), () => link, { whose: name }),
        ),
    },
  ];
  return el(
    'div',
    { class: 'card stack' },
    el(
      'div',
      { class: 'toolbar' },
      el('h3', {}, t('set-each-pupil', { count: pupils.length })),
      button(Printer, t('set-print-worksheets'), () => printPaper(sheets())),
      button(KeyRound, t('set-print-key'), () => printPaper([key(work, catalogue)])),
      copyButton(t('set-copy-all'), () => linkLines(pupils)),
      button(Download, t('set-download'), () => downloadCsv(`puzzles-${seed}.csv`, csv)),
    ),
    sidesChoice(),
    pupilTable(t('set-table'), pupils, columns).element,
  );
}
