// Buttons that take text out of the page.

import { Check, Copy } from 'lucide';
import { el, fill, icon } from '../dom/elements.js';
import { download } from '../pages/download.js';
import { t } from '../text/catalogue.js';
import { announce, whoseHint } from './page.js';

const CONFIRM_MILLISECONDS = 2000;

/**
 * @param {string} label
 * @param {() => string} text it must be at hand, since Safari copies only during the tap
 * @param {{ whose?: string, isMain?: boolean }} [options]
 */
export function copyButton(label, text, { whose = '', isMain = false } = {}) {
  const button = el('button', { class: isMain && 'primary', onclick: copy });
  const rest = () => fill(button, icon(Copy), label, whoseHint(whose));

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      return offerByHand();
    }
    fill(button, icon(Check), t('teacher-copied'), whoseHint(whose));
    announce(t('teacher-copied'));
    setTimeout(rest, CONFIRM_MILLISECONDS);
  }

  // A school's own server may be plain HTTP, where a page gets no clipboard.
  function offerByHand() {
    const box = el('textarea', { readonly: true, 'aria-label': t('teacher-text-to-copy') }, text());
    button.replaceWith(box);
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

/** @type {(fileName: string, csv: string) => void} */
export function downloadCsv(fileName, csv) {
  // Without a byte-order mark, Excel garbles every name that is not ASCII.
  download(new Blob(['\ufeff', csv], { type: 'text/csv' }), fileName);
}
