// The code that puts one puzzle in another site's page.

import { el } from '../dom/elements.js';
import { quickWorker } from '../engine/class.js';
import { t } from '../text/catalogue.js';
import { reasonFor } from '../text/reason.js';
import { copyButton } from './exports.js';
import { keep, keepForm, kept } from './kept.js';
import { goTo, outcomeIn, resultHeading } from './outcome.js';
import { field, formOf, newTabLink, SITE } from './page.js';

/** @param {HTMLElement} section */
export function startEmbedding(section) {
  const form = formOf(section);
  const outcome = outcomeIn(section);

  /** @param {string} fragment */
  function show(fragment) {
    const address = `${SITE}#${fragment}`;
    // A homework's frame holds only the button that opens it in its own tab.
    const frame = el('iframe', {
      src: address,
      title: t('teacher-brand'),
      width: '100%',
      height: fragment.startsWith('homework=') ? 200 : 560,
      allow: 'clipboard-write; web-share',
    });
    const attributes = [...frame.attributes].map(({ name, value }) => `${name}="${value}"`);
    const code = `<iframe ${attributes.join(' ').replaceAll('&', '&amp;')} style="border: 0"></iframe>`;
    const heading = resultHeading(t('embed-result'));
    const box = { class: 'code', readonly: true, rows: 4, dir: 'ltr' };
    outcome.fill(
      heading,
      el('textarea', { ...box, 'aria-label': t('embed-code') }, code),
      el(
        'div',
        { class: 'actions' },
        copyButton(t('embed-copy'), () => code),
        newTabLink(address, t('embed-preview')),
      ),
    );
    return heading;
  }

  keepForm(form, 'embed');
  const last = kept('embedded', '');
  if (last) show(last);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    try {
      const worker = await quickWorker();
      const help = field(form, 'help').checked;
      const fragment = await worker.linkToEmbed(field(form, 'puzzle').value, help, seed);
      keep('embedded', fragment);
      goTo(show(fragment));
    } catch (thrown) {
      outcome.refuse(reasonFor(thrown));
    }
  });
}
