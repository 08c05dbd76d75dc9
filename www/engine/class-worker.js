// Deals, marks and checks programs. Each call runs to its end, or until the worker is ended.

import { expose } from 'comlink';
import init, {
  assignmentPlan,
  checkFileSize,
  checkFileText,
  checkProgram,
  ClassMarking,
  dealWork,
  filesAsTable,
  findKey,
  gradebookColumns,
  homeworkPresets,
  isWorkbook,
  linkToEmbed,
  linkToLevel,
  previewClassList,
  ProgramMarking,
  readHandIn,
  Review,
  tryDestination,
  writeCsv,
  supplyWordList,
  wordListIn,
} from '../../pkg/solver.js';
import { ensureSegmenter } from './letters.js';
import { message } from './message.js';
import { wordListLoader } from './word-lists.js';

/** @typedef {HandedTry & { choice?: Choice, isAllBest: boolean }} Reviewed */
/** @import { Choice, FillChoices, HandedTry, WorkRequest } from '../../pkg/solver.js' */
/** @import { OnProgress } from './class.js' */
/** @typedef {{ roles: string[], hasHeader?: boolean }} ColumnChoice */

const { loadWordList, loadWordListsIn } = wordListLoader({ supplyWordList, wordListIn });

const REPORT_MILLISECONDS = 100;
/** The time limit for one review. A homework's puzzle needs only a small part of it. */
const REVIEW_MILLISECONDS = 3000;

/** @type {ClassMarking} the table that this worker marks */
let marking;
/** @type {ProgramMarking | undefined} the same, if it holds the output of programs */
let programs;

/** @type {(report: OnProgress) => OnProgress} */
function throttled(report) {
  let due = 0;
  return (done, total) => {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_MILLISECONDS;
    report(done, total);
  };
}

/** @type {(one: HandedTry, onRing: boolean, fromZero: boolean) => Omit<Reviewed, keyof HandedTry>} */
function firstCost({ replay, solved, moves, par }, onRing, fromZero) {
  if (solved && moves === par) return { isAllBest: true };
  const review = new Review(replay);
  review.step(REVIEW_MILLISECONDS);
  const choices = review.choices(fromZero, onRing);
  review.free();
  const choice = choices.find(({ cost }) => cost > 0);
  return { choice, isAllBest: !choice && choices.every(({ isEstimate }) => !isEstimate) };
}

/** @param {File} file */
async function readWorkbook(file) {
  const reader = await import('../wasm/workbook.js')
    .then(async (module) => (await module.default(), module))
    .catch(() => Promise.reject(message('table-error-no-reader')));
  try {
    return reader.workbookToCsv(new Uint8Array(await file.arrayBuffer()));
  } catch (thrown) {
    // The library panics on some damaged files.
    throw thrown instanceof Error ? message('table-error-bad-workbook') : thrown;
  }
}

export const api = {
  async load() {
    await Promise.all([init(), ensureSegmenter()]);
  },
  assignmentPlan,
  checkProgram,
  filesAsTable,
  gradebookColumns,
  homeworkPresets,
  linkToEmbed,
  linkToLevel,
  previewClassList,
  tryDestination,
  writeCsv,

  /**
   * Each puzzle of a hand-in, with the first choice that cost moves.
   * @type {(link: string, onRing: boolean) => (Reviewed | undefined)[]}
   */
  review(link, onRing) {
    const { tries, fromZero } = readHandIn(link);
    return tries.map((one) => one && { ...one, ...firstCost(one, onRing, fromZero) });
  },

  /** @type {(text: string, request: WorkRequest) => Promise<ReturnType<typeof findKey>>} */
  async findKey(text, request) {
    await loadWordListsIn(text);
    return findKey(text, request);
  },

  /** @type {(request: WorkRequest, report: OnProgress) => Promise<ReturnType<typeof dealWork>>} */
  async deal(request, report) {
    await loadWordList(request.language);
    return dealWork(request, throttled(report));
  },

  /**
   * A file's text, and whether a copy of it should start with a byte-order mark.
   * @param {File} file
   */
  async readFile(file) {
    checkFileSize(file.size);
    const unopened = () => Promise.reject(message('table-error-unopened'));
    const start = new Uint8Array(await file.slice(0, 4).arrayBuffer().catch(unopened));
    if (isWorkbook(start)) return { text: await readWorkbook(file), hasMark: true };
    // Unlike `file.text()`, this honours a byte-order mark.
    // @ts-expect-error Only workers have it, and the types are a window's.
    const text = /** @type {string} */ (new FileReaderSync().readAsText(file));
    checkFileText(text);
    return { text, hasMark: [0xef, 0xfe, 0xff].includes(start[0]) };
  },

  /** @param {string} table which is refused if it cannot be marked under any choice of columns */
  checkTable: (table) => new ClassMarking(table, [], undefined, '', false).free(),

  /** @param {string} table which gets no answer unless it holds the output of programs */
  markPrograms(table) {
    programs = ProgramMarking.read(table);
    return programs?.report();
  },

  /**
   * Gives every answer its verdict.
   * @param {string} table
   * @param {ColumnChoice & { homework: string, fromZero: boolean }} options
   */
  async startMarking(table, { roles, hasHeader, homework, fromZero }) {
    await loadWordListsIn(`${homework} ${table}`);
    marking = new ClassMarking(table, roles, hasHeader, homework, fromZero);
    return { preview: marking.preview(), problem: marking.problem(), report: marking.report() };
  },

  /** @param {number} milliseconds how long to search for pars, give or take one search */
  findPars(milliseconds) {
    const until = performance.now() + milliseconds;
    while (marking.searchNext() && performance.now() < until);
    return marking.report();
  },

  /** @param {number} pupil */
  detail: (pupil) => marking.detail(pupil),
  feedback: () => marking.feedback(),
  /** @type {(text: string, choices: FillChoices) => ReturnType<ClassMarking['fill']>} */
  fill: (text, choices) => (programs ?? marking).fill(text, choices),
  /** @param {boolean} byPupil */
  table: (byPupil) => programs?.table() ?? marking.table(byPupil),
};

expose(api);
