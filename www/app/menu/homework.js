// Homework in the menu: the list, and the pupils who share a device.

import { Play, UserPlus } from 'lucide';
import { el, icon, setVariables } from '../../dom/elements.js';
import { currentHistory } from '../../store/history.js';
import { readHomework } from '../../store/homework.js';
import { pageLocale, t } from '../../text/catalogue.js';
import { inOneLine, progressOf, pupilOf, titleOf } from '../homework/wording.js';
import { fromHomework } from '../openings.js';
import { pagedList, twoLines } from './parts.js';
import '../../styles/homework.css';

/** @import { HomeworkProgress } from '../../engine/history.js' */
/** @import { Screen, ScreenContext } from './sheet.js' */

/** @param {HomeworkProgress} progress */
export const teachersTitle = (progress) => el('bdi', { translate: 'no' }, titleOf(progress));

/** @param {HomeworkProgress} progress */
function begunAt({ began }) {
  const format = new Intl.DateTimeFormat(pageLocale(), { dateStyle: 'long', timeStyle: 'short' });
  return t('homework-begun-at', { time: format.format(began) });
}

/** @type {(progress: HomeworkProgress, lines: HTMLElement, context: ScreenContext) => HTMLElement} */
function card(progress, lines, { play }) {
  const share = progress.solved / progress.puzzles.length;
  lines.append(setVariables(el('i', { class: 'gauge' }), { share }));
  const attributes = {
    class: 'card homework-card',
    onclick: () => play(fromHomework({ key: progress.key })),
  };
  return el('button', attributes, lines, el('span', { class: 'go' }, icon(Play)));
}

/** @type {(progress: HomeworkProgress, context: ScreenContext) => HTMLElement} */
export function homeworkCard(progress, context) {
  const detail = inOneLine(
    progress.title && t('homework'),
    pupilOf(progress),
    progressOf(progress),
  );
  return card(progress, twoLines(teachersTitle(progress), detail), context);
}

/** @param {ScreenContext} context */
export const keyOnScreen = ({ games }) => games.homework()?.key ?? '';

/** @type {Screen} */
export const homework = {
  title: () => t('homework'),
  async draw(body, context) {
    const all = await (await currentHistory()).allHomework();
    const { element } = await pagedList(
      (skip, count) => all.slice(skip, skip + count),
      (progress) => {
        const detail = inOneLine(pupilOf(progress), progressOf(progress), begunAt(progress));
        return el('li', {}, card(progress, twoLines(teachersTitle(progress), detail), context));
      },
    );
    body.append(element);
  },
};

/** @type {Screen} */
export const pupils = {
  title: () => t('homework-pupils'),
  async draw(body, context) {
    const { link } = (await readHomework(keyOnScreen(context))).progress;
    const known = (await (await currentHistory()).allHomework()).filter(
      (progress) => progress.link === link,
    );
    const cards = known
      .sort((one, other) => one.pupil - other.pupil)
      .map((progress) => {
        const name = t('homework-carry-on', { number: progress.pupil });
        const lines = twoLines(name, inOneLine(progressOf(progress), begunAt(progress)));
        return card(progress, lines, context);
      });
    const onclick = () => context.play(fromHomework({ link, isNewPupil: true }));
    body.append(
      ...cards,
      el('button', { onclick }, icon(UserPlus), t('homework-new-pupil')),
      el('p', { class: 'small' }, t('homework-new-pupil-about')),
    );
  },
};
