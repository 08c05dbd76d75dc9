// Handing feedback back: a link or a printed slip for each pupil.

import { Printer } from 'lucide';
import { el, fill, icon } from '../../dom/elements.js';
import { createCatalogue, pageLanguage, t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { copyButton, linkLines } from '../exports.js';
import { FEEDBACK_MESSAGES } from '../feedback/summary.js';
import { problemCard, progressBar } from '../outcome.js';
import { SITE } from '../page.js';
import { printPaper } from '../paper/print.js';
import { slips } from '../paper/slips.js';

/** @import { ClassWorker } from '../../engine/class.js' */
/** @typedef {{ worker: ClassWorker, language: string }} Marking with no language, each reads their own */

/** @type {(handIn: string, language: string) => string} */
export const feedbackAddress = (handIn, language) =>
  `${SITE}feedback.html#${handIn}${language && `&lang=${language}`}`;

/** @param {Marking} marking */
export function feedbackControls({ worker, language }) {
  const status = el('div', { class: 'status' });

  async function lines() {
    const all = await worker.feedback();
    return linkLines(
      all.map(({ name, link }) => ({ name, link: feedbackAddress(link, language) })),
    );
  }

  async function print() {
    if (status.querySelector('progress')) return;
    let isStopped = false;
    const progress = progressBar(t('mark-preparing-slips'), () => {
      isStopped = true;
      fill(status);
      button.focus();
    });
    fill(status, progress.element);
    try {
      const catalogue = await createCatalogue(language || pageLanguage());
      await catalogue.load('paper', ...FEEDBACK_MESSAGES);
      const all = await worker.feedback();
      if (all.length === 0) return fill(status, problemCard(t('mark-no-feedback')));
      const pupils = [];
      for (const { name, link } of all) {
        // On paper there is no ring to point at, so the advice is about the row.
        pupils.push({ name, tries: await worker.review(link, false) });
        if (isStopped) return;
        progress.show(pupils.length, all.length);
      }
      fill(status);
      printPaper(slips(pupils, catalogue));
    } catch (thrown) {
      fill(status, problemCard(reasonFor(thrown)));
    }
  }

  const button = el('button', { onclick: print }, icon(Printer), t('mark-print-feedback'));
  return { status, buttons: [button, copyButton(t('mark-copy-feedback'), lines)] };
}
