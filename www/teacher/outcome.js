// The place under a form that shows its progress, and then its result or its problem.

import { el, fill, setText } from '../dom/elements.js';
import { inWorker } from '../engine/class.js';
import { announce, formOf } from './page.js';

/** @import { Child } from '../dom/elements.js' */
/** @import { ClassWorker, OnProgress } from '../engine/class.js' */

/**
 * @param {HTMLElement} section
 * @param {string} doing such as "Dealing"
 */
export function outcomeIn(section, doing) {
  const root = section.appendChild(el('div', { class: 'outcome' }));
  let running = new AbortController();

  /** @type {(text: string, remedy?: Child) => void} */
  function refuse(text, remedy) {
    fill(root, el('div', { class: 'card problem' }, el('p', { role: 'alert' }, text), remedy));
    root.scrollIntoView({ block: 'nearest' });
  }

  function showProgress() {
    const bar = el('progress', { 'aria-label': doing });
    const label = el('span', {}, `${doing}…`);
    const onclick = () => {
      running.abort();
      fill(root);
      announce('Stopped.');
      formOf(section).querySelector('button')?.focus();
    };
    fill(root, el('div', { class: 'card busy' }, label, bar, el('button', { onclick }, 'Stop')));
    root.scrollIntoView({ block: 'nearest' });
    announce(`${doing}…`);
    /** @type {OnProgress} */
    return (done, total) => {
      bar.value = done / total;
      setText(label, `${doing}: ${done} of ${total}`);
    };
  }

  return {
    refuse,

    /**
     * Runs a job in place of any earlier one.
     * @template Result
     * @param {(worker: ClassWorker, report: OnProgress) => Promise<Result>} job
     * @returns {Promise<Result | undefined>} nothing, if it was stopped or refused
     */
    async run(job) {
      running.abort();
      running = new AbortController();
      try {
        return await inWorker(job, { stop: running.signal, onProgress: showProgress() });
      } catch (error) {
        refuse(/** @type {Error} */ (error).message);
      }
    },

    /** @type {(title: string, ...content: Child[]) => void} */
    show(title, ...content) {
      const heading = el('h2', { tabindex: -1 }, title);
      fill(root, heading, ...content);
      // Somebody who has gone on to type, or to tick a box, keeps their place.
      if (document.activeElement?.matches('textarea, [type=checkbox]'))
        return announce(`${title}.`);
      announce('');
      heading.focus({ preventScroll: true });
      heading.scrollIntoView({ block: 'start' });
    },
  };
}
