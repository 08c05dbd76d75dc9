// The marks of a class: verdicts at once, and each par as it is found.

import { ChevronDown, Download } from 'lucide';
import { el, fill, icon, setText } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { downloadMarks } from '../exports.js';
import { progressBar, resultHeading } from '../outcome.js';
import { announce, sayAllMarked, verbatim } from '../page.js';
import { sidesChoice } from '../paper/print.js';
import { pupilTable } from '../table.js';
import { badge, detailRow } from './detail.js';
import { feedbackControls } from './feedback.js';
import { gradebookCard } from './gradebook.js';

/** @import { MarksReport, ShownPupil } from '../../engine/class.js' */
/** @import { Marking } from './feedback.js' */
/** @import { Column } from '../table.js' */

/** The first step is short, since most classes need no more. */
const FIRST_STEP_MILLISECONDS = 150;
const STEP_MILLISECONDS = 700;
const MOST_ROOMY_COLUMNS = 6;

/**
 * @param {HTMLElement} place
 * @param {Marking} marking
 * @param {MarksReport} report
 * @returns {HTMLElement} the heading
 */
export function showMarks(place, marking, report) {
  const { worker } = marking;
  const feedback = feedbackControls(marking);
  const heading = resultHeading(summary(report));
  const table = pupilTable(t('mark-table'), report.pupils, columnsOf(report, marking));
  const status = el('div', { class: 'status' });

  async function findPars() {
    let isStopped = false;
    const progress = progressBar(t('mark-finding-pars'), () => {
      isStopped = true;
      const onclick = () => {
        heading.focus();
        searching = findPars();
      };
      const resume = el('button', { onclick }, t('mark-resume'));
      fill(status, el('p', { class: 'actions small' }, t('mark-stopped'), resume));
      resume.focus();
    });
    progress.show(report.searched, report.puzzles);
    fill(status, progress.element);
    for (
      let step = FIRST_STEP_MILLISECONDS;
      report.searched < report.puzzles;
      step = STEP_MILLISECONDS
    ) {
      report = await worker.findPars(step);
      setText(heading, summary(report));
      table.update(report.pupils, columnsOf(report, marking));
      progress.show(report.searched, report.puzzles);
      if (isStopped && report.searched < report.puzzles) return;
    }
    if (status.contains(document.activeElement)) heading.focus();
    else if (document.activeElement !== heading) announce(summary(report));
    fill(status);
  }

  /** @type {(fileName: string, byPupil: boolean) => Promise<void>} */
  async function download(fileName, byPupil) {
    // Stars need par, so a search that was stopped goes on first.
    if (!status.querySelector('progress')) searching = findPars();
    await searching;
    if (report.searched < report.puzzles) return;
    await downloadMarks(fileName, worker, byPupil);
  }

  const byPupil = { class: 'primary', onclick: () => download('marks.csv', true) };
  const byAnswer = { onclick: () => download('answers.csv', false) };
  fill(
    place,
    el(
      'div',
      { class: `card stack marks${report.places.length > MOST_ROOMY_COLUMNS ? ' crowded' : ''}` },
      el(
        'div',
        { class: 'toolbar' },
        heading,
        ...feedback.buttons,
        el('button', byPupil, icon(Download), t('mark-download')),
      ),
      status,
      feedback.status,
      table.element,
      el('p', { class: 'small' }, t('mark-legend')),
      el(
        'div',
        { class: 'toolbar' },
        sidesChoice(),
        el('button', byAnswer, icon(Download), t('mark-download-answers')),
      ),
    ),
    gradebookCard(worker, report.pupils, { hasStars: true }),
  );
  let searching = findPars();
  return heading;
}

/** @param {MarksReport} report */
function summary({ handedIn, places, hardest }) {
  const count = t('mark-handed-in', { count: handedIn });
  if (places.length === 1) return `${count} ${t('mark-solved-it', { solved: places[0].solved })}`;
  if (hardest === undefined) return count;
  return `${count} ${t('mark-hardest', { number: hardest + 1, solved: places[hardest].solved })}`;
}

/** @type {(report: MarksReport, marking: Marking) => Column<ShownPupil>[]} */
function columnsOf({ places }, marking) {
  /** @type {Column<ShownPupil>[]} */
  const puzzles = places.map(({ par }, index) => ({
    heading:
      par === undefined
        ? t('mark-place', { number: index + 1 })
        : t('mark-place-and-par', { number: index + 1, par }),
    kind: 'place',
    cell: ({ marks }) => badge(marks[index] ?? { verdict: 'missing' }),
  }));
  return [
    { heading: t('teacher-pupil'), cell: ({ name }, index) => opener(name, index, marking) },
    ...puzzles,
    {
      heading: t('mark-solved'),
      kind: 'total',
      cell: ({ solved, marks }) =>
        t('mark-solved-of', { solved, count: Math.max(marks.length, places.length) }),
    },
    { heading: t('mark-stars'), kind: 'total', cell: ({ stars }) => `${stars ?? '…'}` },
    {
      heading: t('mark-note'),
      kind: 'note',
      cell: ({ notes }) => notes.length > 0 && sayAllMarked(notes),
    },
  ];
}

/** @type {(name: string, index: number, marking: Marking) => HTMLElement} */
function opener(name, index, { worker, language }) {
  /** @type {HTMLElement | undefined} */
  let shown;
  async function onclick() {
    const detail = await worker.detail(index);
    const row = /** @type {HTMLElement} */ (button.closest('tr'));
    shown?.remove();
    shown = shown ? undefined : detailRow(detail, { name, language, width: row.childElementCount });
    if (shown) row.after(shown);
    button.setAttribute('aria-expanded', `${shown !== undefined}`);
  }
  const label = name ? verbatim(name) : t('mark-row', { number: index + 1 });
  const button = el(
    'button',
    { class: 'opener', 'aria-expanded': 'false', onclick },
    label,
    icon(ChevronDown),
  );
  return button;
}
