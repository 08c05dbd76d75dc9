// Setting work: the form, and dealing what it asks for.

import { proxy } from 'comlink';
import { byId, el, setAttribute, setShown } from '../../dom/elements.js';
import { quickWorker, startWorker } from '../../engine/class.js';
import { pageLanguage, t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { keep, keepForm, kept } from '../kept.js';
import { offerLanguages } from '../languages.js';
import { goTo, outcomeIn, progressBar } from '../outcome.js';
import { announce, field, formOf, sayAll, SITE } from '../page.js';
import { offerPaper } from '../paper/print.js';
import { startClassList } from './class-list.js';
import { handouts } from './handouts.js';
import { describeTask, drawTasks } from './tasks.js';

/** @import { HomeworkTask } from '../../engine/class.js' */

/**
 * @param {HTMLElement} section
 * @returns {() => void} deals the homework that follows the lesson
 */
export function startSetting(section) {
  const form = formOf(section);
  const outcome = outcomeIn(section);
  const levels = [...byId('levels').querySelectorAll('button')];
  const state = kept('homework', {
    /** Empty until one is pressed, and once the puzzles have been changed by hand. */
    level: '',
    tasks: /** @type {HomeworkTask[]} */ ([]),
    isDealt: false,
  });
  let mostPuzzles = 0;
  let running = new AbortController();

  function showState() {
    for (const level of levels)
      setAttribute(level, 'aria-pressed', `${level.value === state.level}`);
    setShown(
      byId('own-words'),
      state.tasks.some(({ kind }) => kind === 'own'),
    );
    setShown(
      byId('from-zero'),
      state.tasks.some(({ kind }) => kind !== 'numbers'),
    );
    keep('homework', state);
  }

  function showTasks() {
    const onChange = () => {
      state.level = '';
      showState();
      dealAgain();
    };
    drawTasks(byId('task-list'), state.tasks, { most: mostPuzzles, onChange });
    showState();
  }

  /** @param {string} [level] without one, puzzles that are already chosen stay */
  async function loadTasks(level) {
    const presets = await (await quickWorker()).homeworkPresets();
    mostPuzzles = presets.mostPuzzles;
    if (level || state.tasks.length === 0) {
      state.tasks = presets.tasks[level ?? 'easy'][field(form, 'kind').value];
      state.level = level ?? state.level;
    }
    showTasks();
  }

  /** @param {{ level?: string, isAsked?: boolean }} [options] what is asked for gets the focus */
  async function deal({ level, isAsked = true } = {}) {
    running.abort();
    const own = (running = new AbortController());
    offerPaper(section, undefined);
    const progress = progressBar(t('set-dealing'), () => {
      own.abort();
      state.isDealt = false;
      showState();
      outcome.clear();
      byId('deal').focus();
    });
    outcome.fill(progress.element);
    try {
      if (level || state.tasks.length === 0) await loadTasks(level);
      state.isDealt = true;
      showState();
      const request = readRequest();
      const dealt = await (await startWorker(own.signal)).deal(request, proxy(progress.show));
      if ('reasons' in dealt) return outcome.refuse(sayAll(dealt.reasons), offer(dealt.offer));
      const paperLanguage = request.language || pageLanguage();
      const { heading, content } = await handouts(
        section,
        { ...dealt, ...request, tasks: dealt.tasks },
        paperLanguage,
      );
      if (own.signal.aborted) return;
      outcome.fill(...content);
      if (isAsked) goTo(heading);
      else announce(`${heading.textContent}`);
    } catch (thrown) {
      if (!own.signal.aborted) outcome.refuse(reasonFor(thrown));
    } finally {
      own.abort();
    }
  }

  /** What is on show must always be what the form says. */
  const dealAgain = () => state.isDealt && deal({ isAsked: false });

  const readRequest = () => ({
    title: field(form, 'title').value.trim(),
    tasks: state.tasks,
    words: field(form, 'words').value,
    seed: field(form, 'seed').value.trim(),
    language: chosenLanguage(),
    fromZero: field(form, 'fromZero').checked,
    names: field(form, 'names').value,
    ...columnChoice(),
    site: SITE,
  });

  /** @param {{ from: HomeworkTask, to: HomeworkTask }} [offered] */
  function offer(offered) {
    if (!offered) return undefined;
    const { from, to } = offered;
    const isRefused = (/** @type {HomeworkTask} */ { kind, size, par }) =>
      kind === from.kind && size === from.size && par === from.par;
    const onclick = () => {
      state.tasks = state.tasks.map((task) => (isRefused(task) ? { ...to } : task));
      showTasks();
      deal();
    };
    return el('button', { onclick }, t('set-offer', { task: describeTask(to) }));
  }

  const chosenLanguage = offerLanguages(field(form, 'language'));
  const save = keepForm(form, 'set');
  field(form, 'seed').value ||= `${1000 + Math.floor(Math.random() * 9000)}`;
  save();
  const columnChoice = startClassList(field(form, 'names'), byId('class-preview'), dealAgain);
  for (const part of form.querySelectorAll('details')) {
    part.open = kept(part.id, false);
    part.addEventListener('toggle', () => keep(part.id, part.open));
  }
  for (const level of levels) level.addEventListener('click', () => deal({ level: level.value }));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    deal();
  });
  form.addEventListener('change', ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    if (name === 'kind' && state.isDealt) deal({ level: state.level || 'easy', isAsked: false });
    else if (name === 'kind') loadTasks(state.level || 'easy').catch(() => undefined);
    else if (name) dealAgain();
  });
  // If the solver cannot load, the first deal says so.
  loadTasks().catch(() => undefined);
  dealAgain();

  return () => {
    field(form, 'kind').value = 'numbers';
    save();
    deal({ level: 'easy' });
  };
}
