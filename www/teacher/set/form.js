// Setting work: the form, and dealing what it asks for.

import { proxy } from 'comlink';
import { byId, el, setAttribute, setShown } from '../../dom/elements.js';
import { quickWorker, startWorker } from '../../engine/class.js';
import { createCatalogue, pageLanguage, t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { keep, keepForm, kept } from '../kept.js';
import { offerLanguages } from '../languages.js';
import { goTo, outcomeIn, progressBar } from '../outcome.js';
import { announce, field, formOf, sayAll, SITE } from '../page.js';
import { offerPaper } from '../paper/print.js';
import { worksheets } from '../paper/worksheets.js';
import { startClassList } from './class-list.js';
import { startDestination } from './destination.js';
import { createHandouts } from './handouts.js';
import { startLostKey } from './lost-key.js';
import { describeTask, drawTasks } from './tasks.js';

/** @import { HomeworkTask, OnProgress } from '../../engine/class.js' */
/** @import { Work } from './handouts.js' */
/** @typedef {ReturnType<typeof startSetting>} Setting */

/** @param {HTMLElement} section */
export function startSetting(section) {
  const form = formOf(section);
  const outcome = outcomeIn(section);
  const levels = [...byId('levels').querySelectorAll('button')];
  const state = kept('homework', {
    /** Empty until one is pressed, and once the puzzles have been changed by hand. */
    level: '',
    tasks: /** @type {HomeworkTask[]} */ ([]),
    isDealt: false,
    isHandMade: false,
  });
  let mostPuzzles = 0;
  let running = new AbortController();
  /** @type {Promise<Work | undefined>} */
  let dealing = Promise.resolve(undefined);
  const handouts = createHandouts(latestWork);

  /** @returns {Promise<Work | undefined>} */
  async function latestWork() {
    const awaited = dealing;
    const work = await awaited;
    return awaited === dealing ? work : latestWork();
  }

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
      state.isHandMade = true;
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
      state.isHandMade = false;
    }
    showTasks();
  }

  /** @param {{ level?: string, isAsked?: boolean }} [options] what is asked for gets the focus */
  function deal({ level, isAsked = true } = {}) {
    running.abort();
    const { signal } = (running = new AbortController());
    offerPaper(section, undefined);
    const progress = progressBar(t('set-dealing'), stop);
    if (!isAsked && handouts.element.isConnected) handouts.showWaiting(progress.element);
    else outcome.fill(progress.element);

    /** @param {Work | undefined} work */
    function show(work) {
      if (!work || signal.aborted) return undefined;
      handouts.show(work);
      if (work.pupils.length > 0) offerPaper(section, () => worksheets(work, work.catalogue));
      if (!handouts.element.isConnected) outcome.fill(handouts.element);
      if (isAsked) goTo(handouts.heading);
      else announce(`${handouts.heading.textContent}`);
      return work;
    }
    /** @param {unknown} thrown */
    const refuse = (thrown) => void (signal.aborted || outcome.refuse(reasonFor(thrown)));
    const dealt = dealInWorker(level, signal, progress.show).then(show, refuse);
    // A worker that is ended never answers.
    const ended = new Promise((resolve) =>
      signal.addEventListener('abort', () => resolve(undefined)),
    );
    dealing = Promise.race([dealt, ended]);
  }

  function stop() {
    running.abort();
    state.isDealt = false;
    showState();
    outcome.clear();
    byId('deal').focus();
  }

  /** @type {(level: string | undefined, signal: AbortSignal, report: OnProgress) => Promise<Work | undefined>} */
  async function dealInWorker(level, signal, report) {
    if (level || state.tasks.length === 0) await loadTasks(level);
    signal.throwIfAborted();
    state.isDealt = true;
    showState();
    const request = readRequest();
    const dealt = await (await startWorker(signal)).deal(request, proxy(report));
    if ('reasons' in dealt) return void outcome.refuse(sayAll(dealt.reasons), offer(dealt.offer));
    const catalogue = await createCatalogue(request.language || pageLanguage());
    await catalogue.load('paper');
    return { ...request, ...dealt, catalogue };
  }

  /** What is on show must always be what the form says. */
  const dealAgain = () => state.isDealt && deal({ isAsked: false });

  const readRequest = () => ({
    title: field(form, 'title').value.trim(),
    tasks: state.tasks,
    words: field(form, 'words').value,
    seed: field(form, 'seed').value.trim(),
    to: field(form, 'to').value.trim(),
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
  startDestination(form);
  startLostKey(byId('lost-key'), readRequest);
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

  return {
    latestWork,

    /** Deals the homework that follows the lesson, and says whether it did. */
    setFollowUp() {
      if (state.isHandMade && !confirm(t('set-replace-puzzles'))) return false;
      field(form, 'kind').value = 'numbers';
      save();
      deal({ level: 'easy' });
      return true;
    },
  };
}
