// The lesson plan: its links to levels, and its buttons.

import { byId } from '../dom/elements.js';
import { quickWorker } from '../engine/class.js';
import { pageLanguage } from '../text/catalogue.js';

/**
 * @param {HTMLElement} section
 * @param {() => void} setHomework
 */
export async function startLesson(section, setHomework) {
  byId('print-lesson').addEventListener('click', () => print());
  byId('set-follow-up').addEventListener('click', setHomework);

  // The projector should speak the teacher's language, even if only this page's link chose it.
  const language = /[#&?]lang=/.test(location.href) ? `&lang=${pageLanguage()}` : '';
  const links = [...section.querySelectorAll('a')];
  for (const link of links) link.hash += link.hash ? language : language.slice(1);
  const worker = await quickWorker().catch(() => undefined);
  for (const link of links) {
    const level = link.dataset.level && (await worker?.linkToLevel(link.dataset.level));
    if (level) link.href = `./#${level}${language}`;
  }
}
