// Deals and marks for the teacher's page. Each call runs to its end, or until the worker is ended.

import { expose } from 'comlink';
import init, {
  checkFileSize,
  checkFileText,
  dealClass,
  linkToEmbed,
  markClass,
} from '../../pkg/solver.js';
import { ensureSegmenter } from './letters.js';

/** @import { MarkOptions, OnProgress, SetOptions } from '../../pkg/solver.js' */

const REPORT_MILLISECONDS = 100;

/** @type {(report: OnProgress) => OnProgress} */
function nowAndThen(report) {
  let due = 0;
  return (done, total) => {
    if (performance.now() < due) return;
    due = performance.now() + REPORT_MILLISECONDS;
    report(done, total);
  };
}

/** @param {File} file */
function readFile(file) {
  checkFileSize(file.size);
  let text;
  try {
    // Unlike `file.text()`, this honours a byte-order mark.
    // @ts-expect-error Only workers have it, and the types are a window's.
    text = new FileReaderSync().readAsText(file);
  } catch (cause) {
    throw new Error('The file could not be read. Try opening it again.', { cause });
  }
  checkFileText(text);
  return text;
}

export const api = {
  async load() {
    await Promise.all([init(), ensureSegmenter()]);
  },
  linkToEmbed,

  /**
   * @param {string} names
   * @param {SetOptions & MarkOptions & { par: number }} options
   * @param {string} site
   * @param {OnProgress} report
   */
  deal: (names, options, site, report) => dealClass(names, options, site, nowAndThen(report)),

  /**
   * @param {string | File} table
   * @param {MarkOptions} options
   * @param {OnProgress} report
   */
  mark(table, options, report) {
    const text = typeof table === 'string' ? table : readFile(table);
    return markClass(text, options, nowAndThen(report));
  },
};

expose(api);
