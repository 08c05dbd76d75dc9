// The key to worksheets that were printed earlier, from a link or from the puzzles on a sheet.

import { Printer } from 'lucide';
import { el, fill, icon } from '../../dom/elements.js';
import { startWorker } from '../../engine/class.js';
import { createCatalogue, pageLanguage, t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { problemCard, progressBar } from '../outcome.js';
import { field, formOf } from '../page.js';
import { key } from '../paper/key.js';
import { printPaper } from '../paper/print.js';

/** @import { WorkRequest } from '../../engine/class.js' */

/** @type {(part: HTMLElement, readRequest: () => WorkRequest) => void} */
export function startLostKey(part, readRequest) {
  const form = formOf(part);
  const result = part.appendChild(el('div', { class: 'stack found-key', tabindex: -1 }));
  let running = new AbortController();

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    running.abort();
    const own = (running = new AbortController());
    const stop = () => {
      own.abort();
      fill(result);
      field(form, 'lost').focus();
    };
    fill(result, progressBar(t('mark-finding-pars'), stop).element);
    try {
      const found = await (
        await startWorker(own.signal)
      ).findKey(field(form, 'lost').value, readRequest());
      const catalogue = await createCatalogue(pageLanguage());
      await catalogue.load('paper');
      const onclick = () => printPaper([key(found, catalogue)]);
      const print = el('button', { onclick }, icon(Printer), t('lost-key-print'));
      fill(result, key(found, catalogue), el('p', {}, print));
      result.focus();
    } catch (thrown) {
      fill(result, problemCard(reasonFor(thrown)));
    } finally {
      own.abort();
    }
  });
}
