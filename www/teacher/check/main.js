// The program check: a pupil runs their program, pastes what it printed, and gets the checklist.

import { byId, el, fill, setShown, setText } from '../../dom/elements.js';
import { quickWorker } from '../../engine/class.js';
import { track } from '../../engine/pending.js';
import { download } from '../../pages/download.js';
import { chosenLanguage } from '../../pages/language.js';
import { followTheme } from '../../pages/theme.js';
import { isAllKept, keep, keepForm, kept } from '../kept.js';
import { keepForTeachers } from '../offline.js';
import { problemCard } from '../outcome.js';
import { announce, field, languageParameter } from '../page.js';
import { offerPaper, printPaper } from '../paper/print.js';
import { t, useLanguage } from '../../text/catalogue.js';
import { fillMessages } from '../../text/markup.js';
import { reasonFor } from '../../text/reason.js';
import { checklist, summary } from './checklist.js';
import { commandFor, usualStart } from './commands.js';
import { commandToCopy, driverFor, keysToType, linesToPaste } from './instructions.js';
import { assignmentSheet } from './sheet.js';

/** @import { AssignmentPlan, ClassWorker, ProgramReport } from '../../engine/class.js' */

const form = /** @type {HTMLFormElement} */ (byId('form'));
const box = /** @type {HTMLTextAreaElement} */ (byId('output'));
const chosen = (/** @type {string} */ name) => field(form, name).value;
const isGame = () => chosen('assignment') === 'game';
const isTyping = () => chosen('way') === 'typing';

/** What was pasted: the command's output and each typed run's for the game, and the words' output. */
const nothingPasted = () => ({
  piped: '',
  typed: /** @type {[run: number, text: string][]} */ ([[0, '']]),
  words: '',
});
let pasted = kept('pasted', nothingPasted());
let current = pasted.typed[pasted.typed.length - 1];

/** @type {ClassWorker} */
let worker;
/** @type {Record<string, AssignmentPlan>} */
let plans;
/** @type {ProgramReport} */
let report;
/** @type {() => void} */
let saveForm;
const plan = () => plans[chosen('assignment')];

/** All the output so far, in the form that the teacher's page reads too. */
function savedOutput() {
  if (!isGame()) return pasted.words;
  const { runs, runHeading } = plan();
  const typed = pasted.typed.map(
    ([run, text]) => `${runHeading}${runs[run].join(',')} typed\n${text}`,
  );
  return [pasted.piped, ...typed].join('\n');
}

function showInstructions() {
  const [language, shell, start] = [chosen('language'), chosen('shell'), chosen('start')];
  const showField = (/** @type {string} */ name, /** @type {boolean} */ isShown) =>
    setShown(/** @type {HTMLElement} */ (field(form, name).closest('label')), isShown);
  showField('language', !isTyping() || !isGame());
  showField('shell', !isTyping());
  showField('start', !isTyping());
  fill(byId('driver'), ...(isGame() ? [] : driverFor(language)));

  const prepare = !isGame() && start === 'java Driver' ? 'javac Driver.java Words.java' : '';
  const runs = { shown: pasted.typed.map(([run]) => run), current: current[0], choose: showRun };
  const typing = () =>
    isGame() ? keysToType(plan().runs[current[0]], runs) : linesToPaste(plan().runs.flat());
  fill(
    byId('instructions'),
    ...(isTyping() ? typing() : commandToCopy(commandFor(plan(), { start, shell, prepare }))),
  );
  if (!isGame()) box.value = pasted.words;
  else box.value = isTyping() ? current[1] : pasted.piped;
}

async function showChecks() {
  keep('pasted', pasted);
  report = await track(worker.checkProgram(isGame(), savedOutput()));
  setText(byId('summary'), summary(report.checks));
  fill(byId('checks'), checklist(report.checks));
  fill(byId('sheet'), sheet());
  const hasOutput = box.value.trim() !== '';
  const isPiped = isGame() && !isTyping();
  const typeInstead = el('button', { onclick: showNextRun }, t('program-type-instead'));
  fill(
    byId('advice'),
    isPiped && report.needsTyping && problemCard(t('check-scanners'), typeInstead),
    isPiped &&
      hasOutput &&
      !box.value.includes(plan().runHeading) &&
      problemCard(t('program-no-runs')),
  );
  setShown(byId('next'), isGame() && isTyping() && hasOutput && report.nextRun !== undefined);
  const hasAny = isGame() ? pasted.piped || pasted.typed.some(([, text]) => text) : pasted.words;
  for (const id of ['save', 'clear']) setShown(byId(id), hasAny);
}

const sheet = () => assignmentSheet(isGame() ? 'game' : 'words', plan(), report.checks);

function showAll() {
  saveForm();
  showInstructions();
  return showChecks();
}

/** @param {number} run */
function showRun(run) {
  pasted.typed = pasted.typed.filter(([own, text]) => own === run || text !== '');
  if (!pasted.typed.some(([own]) => own === run)) pasted.typed.push([run, '']);
  const place = pasted.typed.findIndex(([own]) => own === run);
  current = pasted.typed[place];
  field(form, 'way').value = 'typing';
  showAll();
  box.focus({ preventScroll: true });
  byId('run-title').scrollIntoView({ block: 'nearest' });
  announce(t('program-now-type', { number: place + 1, input: plan().runs[run].join(', ') }));
}

const showNextRun = () => showRun(report.nextRun ?? 0);

async function takeOutput() {
  if (!isGame()) pasted.words = box.value;
  else if (isTyping() && !box.value.includes(plan().runHeading)) current[1] = box.value;
  else pasted.piped = box.value;
  // The command's output may be pasted without choosing the command first.
  if (isGame() && isTyping() && box.value.includes(plan().runHeading)) {
    field(form, 'way').value = 'command';
    showInstructions();
  }
  await showChecks();
  announce(summary(report.checks));
}

function clear() {
  pasted = isGame() ? { ...nothingPasted(), words: pasted.words } : { ...pasted, words: '' };
  current = pasted.typed[0];
  showAll();
  box.focus();
}

function suggestStart() {
  field(form, 'start').value = usualStart({
    isGame: isGame(),
    language: chosen('language'),
    shell: chosen('shell'),
  });
}

function followAddress() {
  const linked = /^#(game|words)\b/.exec(location.hash)?.[1];
  if (!linked || linked === chosen('assignment')) return;
  field(form, 'assignment').value = linked;
  suggestStart();
}

async function start() {
  followTheme();
  await useLanguage(chosenLanguage(), 'errors', 'teacher', 'rubric', 'check');
  fillMessages(document);
  setShown(byId('page'), true);
  keepForTeachers(isAllKept);
  try {
    worker = await quickWorker();
  } catch (thrown) {
    return fill(byId('problem'), problemCard(reasonFor(thrown)));
  }
  plans = { game: await worker.assignmentPlan(true), words: await worker.assignmentPlan(false) };
  if (navigator.userAgent.includes('Windows')) field(form, 'shell').value = 'powershell';
  suggestStart();
  saveForm = keepForm(form, 'check');
  followAddress();
  await showAll();
  setShown(byId('work'), true);

  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    if (target === box) return takeOutput();
    if (name === 'assignment')
      history.replaceState(null, '', `#${chosen(name)}${languageParameter()}`);
    if (name === 'assignment' || name === 'language') suggestStart();
    showAll();
  });
  addEventListener('hashchange', () => (followAddress(), showAll()));
  byId('next').addEventListener('click', showNextRun);
  byId('clear').addEventListener('click', clear);
  byId('save').addEventListener('click', () =>
    download(new Blob([savedOutput()], { type: 'text/plain' }), 'output.txt'),
  );
  byId('print').addEventListener('click', () => printPaper([sheet()]));
  offerPaper(byId('work'), () => [sheet()]);
}

track(start());
