// Where pupils hand in: says whether the address will do, and lets the teacher try it.

import { byId, el, fill, setAttribute } from '../../dom/elements.js';
import { quickWorker } from '../../engine/class.js';
import { t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { field, newTabLink, SITE } from '../page.js';

const SAMPLE_HAND_IN = `${SITE}#handin=1:1:3-1-2-4::SA:00000000`;

/** @param {HTMLFormElement} form */
export function startDestination(form) {
  const [box, place] = [field(form, 'to'), byId('try-destination')];
  const trial = newTabLink('', t('set-to-try'));

  /** @param {boolean} isFinished an address that is still being typed gets no complaint */
  async function check(isFinished) {
    const text = box.value;
    try {
      const worker = await quickWorker();
      const address = await worker.tryDestination(text, SAMPLE_HAND_IN, field(form, 'title').value);
      if (text !== box.value) return;
      setAttribute(box, 'aria-invalid', false);
      setAttribute(trial, 'href', address);
      // The link stays in place if it is there, since a click on it is what leaves the box.
      if (!address || !trial.isConnected) fill(place, address && trial);
    } catch (thrown) {
      if (text !== box.value) return;
      setAttribute(box, 'aria-invalid', isFinished && 'true');
      fill(place, isFinished && el('span', { class: 'doubt' }, reasonFor(thrown)));
    }
  }

  box.addEventListener('input', () => check(false));
  box.addEventListener('change', () => check(true));
  if (box.value) check(true);
}
