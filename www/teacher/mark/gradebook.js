// Fill in my gradebook: its own export goes in, and comes out with one column filled.

import { Download } from 'lucide';
import { el, fill, icon, setShown } from '../../dom/elements.js';
import { quickWorker } from '../../engine/class.js';
import { t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { downloadCsv } from '../exports.js';
import { keep, kept } from '../kept.js';
import { problemCard } from '../outcome.js';
import { verbatim } from '../page.js';
import { gradebookChoices } from './gradebook-choices.js';
import { gradebookList } from './gradebook-list.js';

/** @import { ClassWorker, GradebookColumn } from '../../engine/class.js' */
/**
 * @typedef {object} OpenGradebook
 * @property {string} name of the file
 * @property {string} text
 * @property {boolean} hasMark
 * @property {GradebookColumn[]} columns
 * @property {string} heading empty until one is chosen
 * @property {string} outOf
 * @property {boolean} byStars
 * @property {string} pairedFor the pupils' names when `pairs` was made, since it refers to their places
 * @property {[work: number, entry: number][]} pairs
 * @property {[heading: string, entry: number, points: string][]} changes
 */

/** @type {(worker: ClassWorker, pupils: { name: string }[], options: { hasStars: boolean }) => HTMLElement} */
export function gradebookCard(worker, pupils, { hasStars }) {
  const pairedFor = JSON.stringify(pupils.map(({ name }) => name));
  const picker = el('input', { type: 'file', accept: '.csv,.tsv,.txt,.xls,.xlsx', onchange: open });
  const [problem, body] = [el('div', { class: 'status' }), el('div', { class: 'stack status' })];

  async function open() {
    const [file] = picker.files ?? [];
    // Opening the same file again, once it is mended, must count as a change.
    picker.value = '';
    if (!file) return;
    try {
      const reader = await quickWorker();
      const { text, hasMark } = await reader.readFile(file);
      const columns = await reader.gradebookColumns(text);
      const choices = { heading: '', outOf: '', byStars: false, pairedFor, pairs: [], changes: [] };
      show({ name: file.name, text, hasMark, columns, ...choices });
      body.querySelector('select')?.focus();
    } catch (thrown) {
      fill(problem, problemCard(reasonFor(thrown)));
    }
  }

  /** @param {OpenGradebook} book */
  function show(book) {
    const list = gradebookList(book, refresh);
    const save = el(
      'button',
      { class: 'primary', onclick: download },
      icon(Download),
      t('gradebook-download'),
    );
    const refusal = el('div', { class: 'status' });

    /** Shows the marks as they now stand, and returns the filled file if there is one. */
    async function refresh() {
      keep('gradebook', book);
      const { heading, outOf, byStars, pairs } = book;
      /** @type {[number, string][]} */
      const changes = book.changes
        .filter(([own]) => own === heading)
        .map(([, entry, points]) => [entry, points]);
      const isReady = heading.trim() !== '' && outOf.trim() !== '';
      try {
        const filled = isReady
          ? await worker.fill(book.text, { heading, outOf, byStars, pairs, changes })
          : undefined;
        fill(refusal);
        setShown(list.element, filled);
        if (filled) list.show(filled);
        return filled;
      } catch (thrown) {
        fill(refusal, problemCard(reasonFor(thrown)));
        // A mistyped mark can be mended only in the list.
        setShown(
          list.element,
          Object(thrown).code === 'table-error-bad-points' && changes.length > 0,
        );
      }
    }

    async function download() {
      const filled = await refresh();
      if (filled) downloadCsv(book.name.replace(/\.xlsx$/i, '.csv'), filled.text, book.hasMark);
      else if (!refusal.firstChild) fill(refusal, problemCard(t('gradebook-choose-first')));
    }

    fill(problem);
    const toolbar = el(
      'div',
      { class: 'toolbar' },
      el('p', {}, t('mark-opened'), ' ', el('b', {}, verbatim(book.name))),
      save,
    );
    fill(body, toolbar, gradebookChoices(book, hasStars, refresh), refusal, list.element);
    refresh();
  }

  const last = kept('gradebook', /** @type {OpenGradebook | undefined} */ (undefined));
  if (last) show(last.pairedFor === pairedFor ? last : { ...last, pairedFor, pairs: [] });
  return el(
    'section',
    { class: 'card stack gradebook', 'aria-labelledby': 'gradebook-title' },
    el(
      'div',
      { class: 'toolbar' },
      el(
        'div',
        {},
        el('h2', { id: 'gradebook-title' }, t('gradebook-title')),
        el('p', { class: 'small' }, t('gradebook-about')),
      ),
      el('label', { class: 'file' }, picker, el('span', {}, t('gradebook-open'))),
    ),
    problem,
    body,
  );
}
