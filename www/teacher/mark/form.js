// Marking: a table of answers in, its columns checked, and a row for each pupil out.

import { byId, el, fill, setShown } from '../../dom/elements.js';
import { quickWorker, startWorker } from '../../engine/class.js';
import { message } from '../../engine/message.js';
import { say, t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { columnsPreview, redrawPreview } from '../columns.js';
import { keep, keepForm, kept } from '../kept.js';
import { offerLanguages } from '../languages.js';
import { goTo, outcomeIn, problemCard, progressBar } from '../outcome.js';
import { field, formOf, verbatim } from '../page.js';
import { homeworkChoice } from './homework-choice.js';
import { showMarks } from './marks.js';
import { showProgramMarks } from './programs.js';

/** @import { ColumnChoice } from '../../engine/class.js' */
/** @typedef {{ names: string[], text?: string, texts?: string[] }} Opened one table, or a file for each pupil */

/** @param {HTMLElement} section */
export function startMarking(section) {
  const form = formOf(section);
  const outcome = outcomeIn(section);
  const answers = field(form, 'answers');
  const columns = el('div', { class: 'card' });
  const marks = el('div', { class: 'stack' });
  const fileProblem = form.appendChild(el('div', { class: 'status' }));
  /** A file takes the place of the box, so that there is never a doubt which is marked. */
  let opened = kept('opened', /** @type {Opened | undefined} */ (undefined));
  let running = new AbortController();

  /** @param {Opened | undefined} files */
  function setOpened(files) {
    opened = files;
    keep('opened', opened);
    // An id was chosen from the last answers, and the next ones may be for another week.
    if (/^\d+$/.test(field(form, 'homework').value)) field(form, 'homework').value = '';
    save();
    showOpened();
    forget();
  }

  function showOpened() {
    const names = opened?.names ?? [];
    setShown(byId('opened'), opened);
    setShown(byId('files-puzzle'), opened?.texts);
    const label =
      names.length > 1 ? t('mark-files', { count: names.length }) : verbatim(names[0] ?? '');
    fill(byId('opened-name'), label);
  }

  function forget() {
    running.abort();
    keep('marked', undefined);
    fill(fileProblem);
    outcome.clear();
  }

  /** @type {(choice: ColumnChoice, isAsked: boolean) => Promise<void>} what is asked for gets the focus */
  async function mark(choice, isAsked) {
    if (!opened && !answers.value.trim()) return outcome.refuse(t('mark-nothing'));
    running.abort();
    const { signal } = (running = new AbortController());
    keep('marked', choice);
    const progress = progressBar(t('mark-reading'), () => {
      forget();
      byId('mark-answers').focus();
    });
    fill(marks, progress.element);
    if (!columns.isConnected) outcome.fill(marks);
    try {
      const worker = await startWorker(signal);
      const table = opened?.texts
        ? await worker.filesAsTable(opened.names, opened.texts, field(form, 'puzzle').value)
        : (opened?.text ?? answers.value);
      const programs = await worker.markPrograms(table);
      if (programs) {
        setShown(byId('files-puzzle'), false);
        const heading = showProgramMarks(marks, worker, programs);
        return isAsked ? goTo(heading) : undefined;
      }
      const options = {
        homework: field(form, 'homework').value,
        fromZero: field(form, 'fromZero').checked,
      };
      const { preview, problem, report } = await worker.startMarking(table, {
        ...choice,
        ...options,
      });
      if (!columns.isConnected) marks.before(columns);
      const roles = /** @type {const} */ (['ignore', 'name', 'puzzle', 'answer', 'keep']);
      redrawPreview(
        columns,
        columnsPreview(preview, [...roles], (chosen) => mark(chosen, false)),
      );
      if (problem) {
        fill(marks, problemCard(say(problem)));
        if (isAsked) columns.scrollIntoView({ block: 'start' });
      } else {
        const heading = showMarks(marks, { worker, language: chosenLanguage() }, report);
        if (report.homeworks.length > 1)
          marks.prepend(homeworkChoice(report, options.homework, choose));
        if (isAsked) goTo(heading);
      }
    } catch (thrown) {
      if (!signal.aborted) outcome.refuse(reasonFor(thrown));
    }
  }

  /** @param {string} id of one of several homeworks */
  function choose(id) {
    field(form, 'homework').value = id;
    save();
    mark(lastChoice() ?? { roles: [] }, true);
  }

  const lastChoice = () => kept('marked', /** @type {ColumnChoice | undefined} */ (undefined));

  function markAgain() {
    const choice = lastChoice();
    if (choice) mark(choice, false);
  }

  /** @param {File[]} files */
  async function open(files) {
    try {
      if (files.length === 0) throw message('mark-no-text-files');
      const worker = await quickWorker();
      const names = files.map((file) => file.webkitRelativePath || file.name);
      const texts = await Promise.all(
        files.map(async (file) => (await worker.readFile(file)).text),
      );
      const table = await worker.filesAsTable(names, texts, '');
      await worker.checkTable(table);
      answers.value = '';
      setOpened(table === texts[0] ? { names, text: table } : { names, texts });
      mark({ roles: [] }, true);
    } catch (thrown) {
      // What was opened before stays, with its marks.
      fill(fileProblem, problemCard(reasonFor(thrown)));
    }
  }

  const chosenLanguage = offerLanguages(field(form, 'language'));
  const save = keepForm(form, 'mark');
  showOpened();
  markAgain();
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    mark(lastChoice() ?? { roles: [] }, true);
  });
  answers.addEventListener('input', () => setOpened(undefined));
  byId('close-file').addEventListener('click', () => {
    setOpened(undefined);
    answers.focus();
  });
  for (const picker of [field(form, 'file'), field(form, 'folder')]) {
    picker.addEventListener('change', () => {
      // A pupil's folder holds their program too.
      const isWanted = (/** @type {File} */ file) =>
        !file.webkitRelativePath || /\/[^./][^/]*\.txt$/i.test(file.webkitRelativePath);
      if (picker.files?.length) open([...picker.files].filter(isWanted));
      // Opening the same file again, once it is mended, must count as a change.
      picker.value = '';
    });
  }
  for (const name of ['puzzle', 'homework', 'fromZero', 'language'])
    field(form, name).addEventListener('change', markAgain);
}
