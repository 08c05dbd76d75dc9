// The gradebook's pupils with their points, who has handed nothing in, and the work to pair.

import { el, fill, setAttribute, setText } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { nameList } from '../name-list.js';
import { sayAllMarked, verbatim, whoseHint } from '../page.js';
import { pupilTable } from '../table.js';

/** @import { FilledGradebook, ShownEntry, ShownWork } from '../../engine/class.js' */
/** @import { Column } from '../table.js' */
/** @import { OpenGradebook } from './gradebook.js' */

/** Each work to pair has a list of the whole class, so only the first ones are shown. */
const MOST_UNMATCHED_SHOWN = 20;

/**
 * @param {OpenGradebook} book which is changed in place
 * @param {() => Promise<unknown>} onChange
 */
export function gradebookList(book, onChange) {
  const summary = el('h3', { tabindex: -1, 'aria-live': 'polite' });
  const [absent, unmatched] = [
    el('div', { class: 'status' }),
    el('div', { class: 'stack status' }),
  ];
  const element = el('div', { class: 'stack', hidden: true }, summary, absent, unmatched);
  /** @type {HTMLInputElement[]} they outlast a redraw, so that one can keep the focus */
  const boxes = [];
  /** @type {ReturnType<typeof pupilTable<ShownEntry>> | undefined} */
  let table;

  /** @type {(work: number, entry?: number) => Promise<void>} with no entry, the pair is undone */
  async function pair(work, entry) {
    book.pairs = book.pairs.filter(([own, its]) => own !== work && its !== entry);
    if (entry !== undefined) book.pairs.push([work, entry]);
    await onChange();
    // The control that was used has gone.
    (unmatched.querySelector('select') ?? summary).focus();
  }

  /** @type {(entry: ShownEntry, index: number) => HTMLElement} */
  function pointsCell({ name, earned, changed }, index) {
    const onchange = () => {
      book.changes = book.changes.filter(
        ([heading, own]) => heading !== book.heading || own !== index,
      );
      // An empty box goes back to the points that were earned.
      if (box.value.trim()) book.changes.push([book.heading, index, box.value]);
      else box.value = box.defaultValue;
      onChange();
    };
    const box = (boxes[index] ??= el('input', {
      inputmode: 'decimal',
      dir: 'ltr',
      translate: 'no',
      onchange,
    }));
    setAttribute(box, 'aria-label', t('gradebook-points-of', { name }));
    box.defaultValue = `${earned ?? ''}`;
    box.value = `${changed ?? earned ?? ''}`;
    const mark =
      earned === undefined
        ? t('gradebook-changed')
        : t('gradebook-changed-from', { points: earned });
    return el(
      'span',
      { class: 'actions' },
      box,
      changed !== undefined && el('span', { class: 'doubt' }, mark),
    );
  }

  /** @type {(entry: ShownEntry, index: number) => HTMLElement} */
  function workCell({ name, work }, index) {
    if (!work) return el('span', { class: 'badge' }, t('mark-badge-missing'));
    const isPaired = book.pairs.some(([, entry]) => entry === index);
    return el(
      'span',
      { class: 'actions' },
      describeWork(work),
      isPaired &&
        el('button', { onclick: () => pair(work.index) }, t('gradebook-unpair'), whoseHint(name)),
      work.notes.length > 0 && el('span', { class: 'small' }, sayAllMarked(work.notes)),
    );
  }

  /** @type {Column<ShownEntry>[]} */
  const columns = [
    { heading: t('teacher-pupil'), cell: ({ name }) => verbatim(name) },
    { heading: t('gradebook-points'), kind: 'total points', cell: pointsCell },
    {
      heading: t('gradebook-before'),
      kind: 'total',
      cell: ({ before }) => before !== '' && verbatim(before),
    },
    { heading: t('gradebook-work'), kind: 'work', cell: workCell },
  ];

  /** @type {(work: ShownWork, entries: ShownEntry[]) => HTMLElement} */
  function pairing(work, entries) {
    const options = (/** @type {boolean} */ hasWork) =>
      entries.flatMap(({ name, detail, work: own }, value) =>
        Boolean(own) === hasWork
          ? el('option', { value, translate: 'no' }, withDetail(name, detail))
          : [],
      );
    const select = el(
      'select',
      { 'aria-label': t('gradebook-pair-with', { name: nameOf(work) }), translate: 'no' },
      el('option', { value: '' }, t('gradebook-choose')),
      el('optgroup', { label: t('gradebook-absent') }, ...options(false)),
      el('optgroup', { label: t('gradebook-present') }, ...options(true)),
    );
    const onclick = () => (select.value ? pair(work.index, Number(select.value)) : select.focus());
    return el(
      'div',
      { class: 'actions' },
      describeWork(work),
      work.isInDoubt && el('span', { class: 'small' }, t('gradebook-in-doubt')),
      select,
      el('button', { onclick }, t('gradebook-pair'), whoseHint(nameOf(work))),
    );
  }

  /** @param {FilledGradebook} filled */
  function show({ entries, unmatched: works }) {
    const marked = entries.filter(
      ({ earned, changed }) => (changed ?? earned) !== undefined,
    ).length;
    setText(summary, t('gradebook-summary', { marked, total: entries.length }));
    const names = entries.filter(({ work }) => !work).map(({ name }) => name);
    fill(absent, names.length > 0 && nameList(t('gradebook-absent'), names));
    const rows = works.slice(0, MOST_UNMATCHED_SHOWN).map((work) => pairing(work, entries));
    fill(
      unmatched,
      works.length > 0 &&
        el('b', { class: 'doubt' }, t('gradebook-unmatched', { count: works.length })),
      ...rows,
    );

    const focused = boxes.find((box) => box === document.activeElement);
    if (table) table.update(entries, columns);
    else
      element.append(
        (table = pupilTable(t('gradebook-table'), entries, columns)).element,
        el('p', { class: 'small' }, t('gradebook-legend')),
      );
    focused?.focus();
  }

  return { element, show };
}

/** @type {(name: string, detail: string) => string} */
const withDetail = (name, detail) => (detail ? `${name} (${detail})` : name);

/** @param {ShownWork} work */
const nameOf = ({ name, index }) => name || t('mark-row', { number: index + 1 });

/** @param {ShownWork} work */
const describeWork = (work) =>
  el(
    'span',
    {},
    verbatim(withDetail(nameOf(work), work.detail)),
    ' · ',
    t('gradebook-solved', { solved: work.solved, count: work.count }),
  );
