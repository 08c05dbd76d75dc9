// The marks of a class's programs, from the output that each pupil saved.

import { Download } from 'lucide';
import { checklist } from '../check/checklist.js';
import { el, fill, icon } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { downloadMarks } from '../exports.js';
import { resultHeading } from '../outcome.js';
import { verbatim } from '../page.js';
import { pupilTable } from '../table.js';
import { gradebookCard } from './gradebook.js';

/** @import { ClassWorker, ShownProgram } from '../../engine/class.js' */
/** @import { Column } from '../table.js' */

/** @type {(place: HTMLElement, worker: ClassWorker, programs: ShownProgram[]) => HTMLElement} the heading */
export function showProgramMarks(place, worker, programs) {
  /** @type {Column<ShownProgram>[]} */
  const columns = [
    {
      heading: t('teacher-pupil'),
      cell: ({ name }, index) => (name ? verbatim(name) : t('mark-row', { number: index + 1 })),
    },
    {
      heading: t('mark-program-score'),
      kind: 'total',
      cell: ({ score, checks }) => t('mark-solved-of', { solved: score, count: checks.length }),
    },
    {
      heading: t('mark-program-checks'),
      kind: 'note',
      cell: ({ score, checks }) =>
        score < checks.length && checklist(checks.filter(({ status }) => status !== 'right')),
    },
  ];
  const heading = resultHeading(t('mark-programs', { count: programs.length }));
  const onclick = () => downloadMarks('marks.csv', worker, true);
  fill(
    place,
    el(
      'div',
      { class: 'card stack marks' },
      el(
        'div',
        { class: 'toolbar' },
        heading,
        el('button', { class: 'primary', onclick }, icon(Download), t('mark-download')),
      ),
      pupilTable(t('mark-table'), programs, columns).element,
    ),
    gradebookCard(worker, programs, { hasStars: false }),
  );
  return heading;
}
