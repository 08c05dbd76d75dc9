// Marking: a table of answers in, verdicts out.

import { el, setVariables } from '../dom/elements.js';
import { counted } from '../pages/wording.js';
import { downloadButton } from './exports.js';
import { outcomeIn } from './outcome.js';
import { field, formOf, SITE } from './page.js';
import { newTabLink, pupilTable, puzzleText } from './table.js';

/** @import { ClassMarks, DetailedMark } from '../engine/class.js' */

const VERDICTS = {
  solved: 'Solved',
  not_solved: 'Not solved',
  unreadable: 'Unreadable',
  missing: 'Missing',
};

/** @param {HTMLElement} section */
export function startMarking(section) {
  const [form, outcome] = [formOf(section), outcomeIn(section, 'Marking')];
  const [answers, file, fromZero] = ['answers', 'file', 'fromZero'].map((name) =>
    field(form, name),
  );
  /** @type {string | File | undefined} what was last marked */
  let marked;

  /** @param {string | File} table */
  async function mark(table) {
    marked = table;
    const options = { fromZero: fromZero.checked };
    const result = await outcome.run((worker, report) => worker.mark(table, options, report));
    if (!result) return;
    const source = typeof table === 'string' ? '' : ` from ${table.name}`;
    outcome.show(
      `${counted(result.marks.length, 'answer')} marked${source}`,
      summary(result.summary),
      el('div', { class: 'row' }, downloadButton('marks.csv', result.csv)),
      pupilTable('Marks', result.marks, COLUMNS),
    );
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const table = answers.value.trim() ? answers.value : marked;
    if (table) mark(table);
    else outcome.refuse('Paste the answers first, or open a CSV file.');
  });
  file.addEventListener('change', () => {
    if (file.files?.[0]) mark(file.files[0]);
    // Opening the same file again, once it is mended, must count as a change.
    file.value = '';
  });
  fromZero.addEventListener('change', () => marked && mark(marked));
}

/** @type {Record<string, (mark: DetailedMark, name: string) => Node | string | undefined | false>} */
const COLUMNS = {
  Puzzle: ({ puzzle }) => puzzle !== '' && puzzleText(puzzle),
  Verdict: ({ verdict }) => el('span', { class: `verdict ${verdict}` }, VERDICTS[verdict]),
  Moves: ({ moves, overPar }) =>
    moves !== null &&
    el('span', { class: 'moves' }, `${moves}`, overPar !== undefined && margin(overPar)),
  Par: ({ par }) => par !== null && `${par}`,
  'First lost ground': ({ lost }) => lost && `Move ${lost.number}: ${lost.move}`,
  Note: ({ note }) => note !== '' && el('span', { class: 'small' }, note),
  Replay: ({ replay }, name) =>
    replay !== undefined && newTabLink(`${SITE}#${replay}`, 'Replay', `the answer of ${name}`),
};

/** @param {number} overPar */
const margin = (overPar) =>
  el('span', { class: 'small' }, overPar ? ` (${overPar} over)` : ' (on par)');

/** @param {ClassMarks['summary']} counts */
function summary({ solved, onPar, notSolved, unreadable, missing }) {
  /** @type {[verdict: string, count: number, label: string][]} */
  const parts = [
    ['solved', solved, `solved, ${onPar} on par`],
    ['not_solved', notSolved, 'not solved'],
    ['unreadable', unreadable, 'unreadable'],
    ['missing', missing, 'missing'],
  ];
  const shares = parts
    .filter(([, share]) => share > 0)
    .map(([verdict, share]) => setVariables(el('span', { class: verdict }), { share }));
  const figures = parts.map(([verdict, number, label]) =>
    el('li', { class: verdict }, el('b', {}, `${number}`), ` ${label}`),
  );
  return el(
    'div',
    { class: 'card summary' },
    el('div', { class: 'shares' }, ...shares),
    el('ul', { 'aria-label': 'Summary' }, ...figures),
    unreadable > 0 &&
      el(
        'p',
        { class: 'small' },
        'An unreadable answer may still be right. Its note says what to mend.',
      ),
  );
}
