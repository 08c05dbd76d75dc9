// The code that puts one puzzle in another site's page.

import { el } from '../dom/elements.js';
import { copyButton } from './exports.js';
import { outcomeIn } from './outcome.js';
import { field, formOf, SITE } from './page.js';
import { newTabLink } from './table.js';

/** @param {HTMLElement} section */
export function startEmbedding(section) {
  const [form, outcome] = [formOf(section), outcomeIn(section, 'Reading')];
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const [puzzle, help] = [field(form, 'puzzle').value, field(form, 'help').checked];
    const fragment = await outcome.run((worker) => worker.linkToEmbed(puzzle, help));
    if (!fragment) return;
    const address = `${SITE}#${fragment}`;
    const code =
      `<iframe src="${address.replaceAll('&', '&amp;')}" title="Reverse Puzzle" ` +
      'width="100%" height="560" allow="clipboard-write" style="border: 0"></iframe>';
    outcome.show(
      'Paste this into your page',
      el('textarea', { class: 'code', readonly: true, rows: 4, 'aria-label': 'Embed code' }, code),
      el(
        'div',
        { class: 'actions' },
        copyButton('Copy the code', () => code),
        newTabLink(address, 'Preview', 'the embedded game'),
      ),
    );
  });
}
