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
async function readFile(file) {
  checkFileSize(file.size);
  // Unlike `file.text()`, this honours a byte-order mark.
  const reader = new FileReader();
  /** @type {string} */
  const text = await new Promise((resolve, reject) => {
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Error('The file could not be read. Try opening it again.'));
    reader.readAsText(file);
  });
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
  async mark(table, options, report) {
    const text = typeof table === 'string' ? table : await readFile(table);
    return markClass(text, options, nowAndThen(report));
  },
};

expose(api);
