// A dealt homework: the link for the class, and what there is for each pupil.
//
// Leaving a field deals again, and the click that left it may be on one of these buttons. So they
// stay in place from one deal to the next, and each waits for the latest.

import { Download, KeyRound, Maximize, Printer } from 'lucide';
import { el, fill, icon, setAttribute, setShown, setText } from '../../dom/elements.js';
import { qrCode } from '../../dom/qr-code.js';
import { t } from '../../text/catalogue.js';
import { copyButton, downloadCsv, linkLines } from '../exports.js';
import { resultHeading } from '../outcome.js';
import { newTabLink, verbatim } from '../page.js';
import { key } from '../paper/key.js';
import { printPaper, sidesChoice } from '../paper/print.js';
import { worksheets } from '../paper/worksheets.js';
import { present } from '../present/projector.js';
import { homeworkSlide } from '../present/slides.js';
import { pupilTable } from '../table.js';
import { describeTask } from './tasks.js';

/** @import { IconNode } from 'lucide' */
/** @import { Assignment, PupilWork } from '../../engine/class.js' */
/** @import { Catalogue } from '../paper/print.js' */
/**
 * @typedef {Assignment & { title: string, seed: string, fromZero: boolean, to: string, catalogue: Catalogue }} Work
 * @typedef {() => Promise<Work | undefined>} LatestWork there is none if the deal was refused or stopped
 */

/** @param {LatestWork} latest */
export function createHandouts(latest) {
  const classCard = createClassCard(latest);
  const pupilsCard = createPupilsCard(latest);
  const noList = el('p', { class: 'small' }, t('set-no-list'));
  const status = el('div', { class: 'status' });
  return {
    element: el('div', { class: 'stack' }, classCard.element, status, pupilsCard.element, noList),
    heading: classCard.heading,

    /** @param {HTMLElement} progress of the deal that will replace what is shown */
    showWaiting(progress) {
      classCard.box.value = '';
      // Below the buttons, it cannot push one from under the pointer.
      (pupilsCard.element.hidden ? status : pupilsCard.status).replaceChildren(progress);
    },

    /** @param {Work} work */
    show(work) {
      for (const place of [status, pupilsCard.status]) fill(place);
      classCard.show(work);
      pupilsCard.show(work);
      setShown(noList, work.pupils.length === 0);
    },
  };
}

/** @type {(latest: LatestWork, shapes: IconNode, label: string, run: (work: Work) => void) => HTMLElement} */
const workButton = (latest, shapes, label, run) =>
  el('button', { onclick: () => latest().then((work) => work && run(work)) }, icon(shapes), label);

/** @param {LatestWork} latest */
function createClassCard(latest) {
  const heading = resultHeading();
  const [chips, unused, nextStep] = [
    el('ol', { class: 'chips' }),
    el('p', { class: 'small' }),
    el('p', { class: 'small' }),
  ];
  const box = el('input', { readonly: true, dir: 'ltr' });
  const trial = newTabLink('', t('set-try'));
  trial.addEventListener('click', async (event) => {
    if (box.value) return;
    event.preventDefault();
    const link = (await latest())?.link;
    if (link) open(link, '_blank');
  });
  const copy = copyButton(t('set-copy-link'), async () => (await latest())?.link, { isMain: true });
  const withLink = el(
    'div',
    { class: 'stack' },
    el('label', { class: 'field' }, t('set-class-link'), box),
    el('div', { class: 'actions' }, copy, trial),
    nextStep,
  );
  const code = el('div');
  const enlarge = workButton(latest, Maximize, t('set-full-screen'), (work) =>
    present([() => homeworkSlide(work)]),
  );
  const figure = el('div', { class: 'stack' }, code, enlarge);

  /** @param {Work} work */
  function show({ title, tasks, link = '', to, unused: words }) {
    fill(heading, title ? verbatim(title) : t('set-ready', { count: tasks.length }));
    fill(chips, ...tasks.map((task) => el('li', {}, describeTask(task))));
    fill(unused, t('set-unused'), ' ', verbatim(words.join(', ')));
    setShown(unused, words.length > 0);
    box.value = link;
    setAttribute(trial, 'href', link);
    setText(nextStep, to ? t('set-next-step-sent') : t('set-next-step'));
    const picture = qrCode(link, t('set-qr-code'));
    fill(code, picture ?? el('p', { class: 'small' }, t('set-no-code')));
    setShown(enlarge, picture);
    for (const part of [withLink, figure]) setShown(part, link);
  }

  const text = el('div', { class: 'stack' }, heading, chips, unused, withLink);
  return { element: el('div', { class: 'card class-link' }, text, figure), heading, box, show };
}

/** @param {LatestWork} latest */
function createPupilsCard(latest) {
  const [heading, status, list] = [el('h3'), el('div', { class: 'status' }), el('div')];
  const copyAll = async () => {
    const work = await latest();
    return work && linkLines(work.pupils);
  };
  const toolbar = el(
    'div',
    { class: 'toolbar' },
    heading,
    workButton(latest, Printer, t('set-print-worksheets'), (work) =>
      printPaper(worksheets(work, work.catalogue)),
    ),
    workButton(latest, KeyRound, t('set-print-key'), (work) =>
      printPaper([key(work, work.catalogue)]),
    ),
    copyButton(t('set-copy-all'), copyAll),
    workButton(latest, Download, t('set-download'), ({ seed, csv }) =>
      downloadCsv(`puzzles-${seed}.csv`, csv),
    ),
  );
  const element = el('div', { class: 'card stack' }, toolbar, sidesChoice(), list, status);

  /** @param {Work} work */
  function show({ pupils, tasks }) {
    setShown(element, pupils.length > 0);
    setText(heading, t('set-each-pupil', { count: pupils.length }));
    /** @type {import('../table.js').Column<PupilWork>[]} */
    const columns = [
      { heading: t('teacher-pupil'), cell: ({ name }) => verbatim(name) },
      {
        heading: t('set-puzzles-heading', { count: tasks.length }),
        kind: 'dealt',
        cell: ({ puzzles }) =>
          el('span', {}, ...puzzles.map(({ text }) => verbatim(text, 'puzzle'))),
      },
      {
        heading: t('set-link-heading'),
        cell: ({ name, link }, index) =>
          el(
            'span',
            { class: 'actions' },
            newTabLink(link, t('set-open'), name),
            copyButton(t('set-copy'), async () => (await latest())?.pupils[index]?.link, {
              whose: name,
            }),
          ),
      },
    ];
    fill(list, pupils.length > 0 && pupilTable(t('set-table'), pupils, columns).element);
  }

  return { element, status, show };
}
