// Deals and marks for the teacher's page. Each call runs to its end, or until the worker is ended.

import { expose } from 'comlink';
import init, {
  checkFileSize,
  checkFileText,
  ClassMarking,
  dealWork,
  homeworkPresets,
  linkToEmbed,
  linkToLevel,
  previewClassList,
  readHandIn,
  Review,
  reversalSources,
  writeCsv,
} from '../../pkg/solver.js';
import { ensureSegmenter } from './letters.js';
import { message } from './message.js';
import { loadWordList, loadWordListsIn } from './word-lists.js';

/** @typedef {HandedTry & { choice?: Choice, isAllBest: boolean }} Reviewed */
/** @import { Choice, HandedTry, WorkRequest } from '../../pkg/solver.js' */
/** @import { OnProgress } from './class.js' */
/** @typedef {{ roles: string[], hasHeader?: boolean }} ColumnChoice */

const REPORT_MILLISECONDS = 100;
/** The time limit for one review. A homework's puzzle needs only a small part of it. */
const REVIEW_MILLISECONDS = 3000;

/** @type {ClassMarking} the table that this worker marks */
let marking;

/** @type {(report: OnProgress) => OnProgress} */
function nowAndThen(report) {
  let due = 0;
  return (done, total) => {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_MILLISECONDS;
    report(done, total);
  };
}

/** @type {(one: HandedTry, onRing: boolean) => Omit<Reviewed, keyof HandedTry>} */
function firstCost({ puzzle, played, solved, moves, par }, onRing) {
  if (solved && moves === par) return { isAllBest: true };
  const review = new Review(puzzle, played, onRing);
  review.step(REVIEW_MILLISECONDS);
  const choices = review.choices();
  review.free();
  const choice = choices.find(({ cost }) => cost > 0);
  return { choice, isAllBest: !choice && choices.every(({ isEstimate }) => !isEstimate) };
}

export const api = {
  async load() {
    await Promise.all([init(), ensureSegmenter()]);
  },
  homeworkPresets,
  linkToEmbed,
  linkToLevel,
  previewClassList,
  reversalSources,
  writeCsv,

  /**
   * Each puzzle of a hand-in, with the first choice that cost moves.
   * @type {(link: string, onRing: boolean) => (Reviewed | undefined)[]}
   */
  review: (link, onRing) =>
    readHandIn(link).tries.map((one) => one && { ...one, ...firstCost(one, onRing) }),

  /** @type {(request: WorkRequest, report: OnProgress) => Promise<ReturnType<typeof dealWork>>} */
  async deal(request, report) {
    await loadWordList(request.language);
    return dealWork(request, nowAndThen(report));
  },

  /** @param {File} file */
  readFile(file) {
    checkFileSize(file.size);
    let text;
    try {
      // Unlike `file.text()`, this honours a byte-order mark.
      // @ts-expect-error Only workers have it, and the types are a window's.
      text = /** @type {string} */ (new FileReaderSync().readAsText(file));
    } catch {
      throw message('table-error-unopened');
    }
    checkFileText(text);
    return text;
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
  /** @param {boolean} byPupil */
  table: (byPupil) => marking.table(byPupil),
};

expose(api);
