// The Lesson tab: the lesson to present, and the plan with its links and its screens.

import { byId, el, setAttribute } from '../dom/elements.js';
import { quickWorker } from '../engine/class.js';
import { t } from '../text/catalogue.js';
import { languageParameter } from './page.js';
import { present } from './present/projector.js';
import {
  boardSlide,
  climbSlide,
  FIRST_BOARD,
  HARD_BOARD,
  homeworkSlide,
  joinSlide,
  movesSlide,
  rowAloneLink,
  unsortableSlide,
  whySlide,
} from './present/slides.js';

/** @import { Slide } from './present/projector.js' */
/** @import { Setting } from './set/form.js' */

/**
 * @param {HTMLElement} section
 * @param {Setting} setting
 * @param {() => void} showSetWork
 */
export async function startLesson(section, setting, showSetWork) {
  /**
   * The homework under Set work, or else a button that sets the lesson's own.
   * @returns {Promise<Slide>}
   */
  async function lastSlide() {
    const work = await setting.latestWork();
    if (work?.link) return homeworkSlide(work);
    const place = el(
      'div',
      {},
      el('button', { class: 'primary', onclick: setNow }, t('lesson-set-homework')),
    );
    async function setNow() {
      const dealt = setting.setFollowUp() && (await setting.latestWork());
      if (!dealt) return;
      place.replaceWith(.../** @type {Node[]} */ (homeworkSlide(dealt).content));
      /** @type {HTMLElement | null} */ (document.querySelector('.slide h2'))?.focus();
    }
    return {
      title: t('lesson-homework-title'),
      task: t('present-homework-task'),
      content: [place],
    };
  }

  const short = [
    joinSlide,
    movesSlide,
    () => boardSlide(FIRST_BOARD),
    unsortableSlide,
    whySlide,
    climbSlide,
    lastSlide,
  ];
  const plan = {
    moves: movesSlide,
    board: () => boardSlide(HARD_BOARD),
    unsortable: unsortableSlide,
    why: whySlide,
    climb: climbSlide,
    homework: lastSlide,
  };
  byId('present').addEventListener('click', () => present(short));
  for (const button of section.querySelectorAll('[data-slide]')) {
    const first = Object.keys(plan).indexOf(`${button.getAttribute('data-slide')}`);
    button.addEventListener('click', () => present(Object.values(plan), first));
  }
  byId('print-lesson').addEventListener('click', () => print());
  byId('set-follow-up').addEventListener('click', () => setting.setFollowUp() && showSetWork());

  const language = languageParameter();
  const links = [...section.querySelectorAll('a')];
  for (const link of links) link.hash += link.hash ? language : language.slice(1);
  setAttribute(byId('row-alone'), 'href', rowAloneLink(HARD_BOARD));
  const worker = await quickWorker().catch(() => undefined);
  for (const link of links) {
    const level = link.dataset.level && (await worker?.linkToLevel(Number(link.dataset.level)));
    if (level) link.href = `./#${level}${language}`;
  }
}
