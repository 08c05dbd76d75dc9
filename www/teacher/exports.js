// Buttons that take text out of the page.

import { Check, Copy, Download } from 'lucide';
import { el, fill, icon, unseen } from '../dom/elements.js';
import { download } from '../pages/download.js';
import { announce } from './page.js';

const CONFIRM_MILLISECONDS = 2000;

/**
 * @param {string} label
 * @param {() => string} text
 * @param {string} [detail] tells this button from its like, for screen readers
 */
export function copyButton(label, text, detail = '') {
  const button = el('button', { onclick: copy });
  const rest = () => fill(button, icon(Copy), label, unseen(detail));

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      return offerByHand();
    }
    fill(button, icon(Check), 'Copied', unseen(detail));
    announce('Copied.');
    setTimeout(rest, CONFIRM_MILLISECONDS);
  }

  // A school's own server may be plain HTTP, where a page gets no clipboard.
  function offerByHand() {
    const box = el('textarea', { readonly: true, 'aria-label': 'Text to copy' }, text());
    button.replaceWith(box);
    box.focus();
    box.select();
    announce('This browser does not let the page copy. The text is selected, for you to copy.');
  }

  rest();
  return button;
}

/** @type {(fileName: string, csv: string) => HTMLElement} */
export function downloadButton(fileName, csv) {
  // Without a byte-order mark, Excel garbles every name that is not ASCII.
  const onclick = () => download(new Blob(['\ufeff', csv], { type: 'text/csv' }), fileName);
  return el('button', { onclick }, icon(Download), 'Download CSV');
}
