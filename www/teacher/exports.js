// Buttons that take text out of the page.

import { Check, Copy } from 'lucide';
import { el, fill, icon } from '../dom/elements.js';
import { download } from '../pages/download.js';
import { t } from '../text/catalogue.js';
import { announce, sayAll, whoseHint } from './page.js';

/** @import { ClassWorker } from '../engine/class.js' */

const CONFIRM_MILLISECONDS = 2000;

/**
 * @param {string} label
 * @param {() => string | undefined | Promise<string | undefined>} getText nothing is copied if it
 *   gives nothing. Safari copies only during the tap, so a slow one is offered to copy by hand.
 * @param {{ whose?: string, isMain?: boolean }} [options]
 */
export function copyButton(label, getText, { whose = '', isMain = false } = {}) {
  const button = el('button', { class: isMain && 'primary', onclick: copy });
  const rest = () => fill(button, icon(Copy), label, whoseHint(whose));

  async function copy() {
    const text = await getText();
    if (text === undefined) return;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return offerByHand(text);
    }
    fill(button, icon(Check), t('teacher-copied'), whoseHint(whose));
    announce(t('teacher-copied'));
    setTimeout(rest, CONFIRM_MILLISECONDS);
  }

  /**
   * A school's own server may be plain HTTP, where a page gets no clipboard.
   * @param {string} text
   */
  function offerByHand(text) {
    const box = el('textarea', { readonly: true, 'aria-label': t('teacher-text-to-copy') }, text);
    // It goes when it is left, since the text may be out of date by the next time.
    box.addEventListener('blur', () => setTimeout(() => box.remove()));
    button.after(box);
    box.focus();
    box.select();
    announce(t('teacher-copy-by-hand'));
  }

  rest();
  return button;
}

/**
 * A name and a link on each line, for a spreadsheet or a mail merge.
 * @param {{ name: string, link: string }[]} pupils
 */
export const linkLines = (pupils) =>
  // A spreadsheet would run a name that starts as a formula does.
  pupils.map(({ name, link }) => `${name.replace(/^[=+\-@]/, "'$&")}\t${link}`).join('\n');

/**
 * Without a byte-order mark, Excel garbles every name that is not ASCII.
 * @type {(fileName: string, csv: string, hasMark?: boolean) => void}
 */
export function downloadCsv(fileName, csv, hasMark = true) {
  download(new Blob([hasMark ? '\ufeff' : '', csv], { type: 'text/csv' }), fileName);
}

/** @type {(fileName: string, worker: ClassWorker, byPupil: boolean) => Promise<void>} */
export async function downloadMarks(fileName, worker, byPupil) {
  const rows = await worker.table(byPupil);
  const worded = rows.map((row) => row.map((cell) => (Array.isArray(cell) ? sayAll(cell) : cell)));
  downloadCsv(fileName, await worker.writeCsv(worded));
}
