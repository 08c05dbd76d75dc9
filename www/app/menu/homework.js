// Homework in the menu: the list, Hand in, and the pupils who share a device.

import { ClipboardCheck, Copy, Play, Share2, UserPlus, Users } from 'lucide';
import { el, icon, setVariables } from '../../dom/elements.js';
import { starRow } from '../../player/win-sheet.js';
import { sentences, yesOrNo } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { readHomework } from '../../store/homework.js';
import { pageLocale, t } from '../../text/catalogue.js';
import { urlOf } from '../address.js';
import { inOneLine, progressOf, pupilOf, titleOf } from '../homework/wording.js';
import { fromHomework } from '../openings.js';
import { pagedList, thumbnail, twoLines } from './parts.js';
import '../../styles/homework.css';

/** @import { BestTry, HomeworkProgress } from '../../engine/history.js' */
/** @import { Screen, ScreenContext } from './sheet.js' */

/** @type {(progress: HomeworkProgress, index?: number) => ReturnType<typeof fromHomework>} */
const opening = ({ key }, index) => fromHomework({ key, index });

/** @param {HomeworkProgress} progress */
const teachersTitle = (progress) => el('bdi', { translate: 'no' }, titleOf(progress));

/** @param {HomeworkProgress} progress */
function begunAt({ began }) {
  const format = new Intl.DateTimeFormat(pageLocale(), { dateStyle: 'medium', timeStyle: 'short' });
  return t('homework-begun-at', { time: format.format(began) });
}

/** @type {(progress: HomeworkProgress, lines: HTMLElement, context: ScreenContext) => HTMLElement} */
function card(progress, lines, { play }) {
  const share = progress.solved / progress.puzzles.length;
  lines.append(setVariables(el('i', { class: 'gauge' }), { share }));
  const attributes = { class: 'card homework-card', onclick: () => play(opening(progress)) };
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
const keyOnScreen = ({ games }) => games.homework()?.key ?? '';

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

/** @type {Screen} */
export const handIn = {
  title: () => t('hand-in'),
  async draw(body, context) {
    const homework = await readHomework(keyOnScreen(context));
    const [progress, { link, tries }] = [homework.progress, homework.handIn()];
    const { solved, listed } = progress;
    const summary = sentences(
      t('hand-in-solved', { solved, count: tries.length }),
      solved < tries.length && t('hand-in-unfinished'),
    );
    const rows = tries.map((best, index) =>
      tryRow(best, index, () => context.play(opening(progress, index))),
    );
    body.append(
      el('p', {}, twoLines(teachersTitle(progress), pupilOf(progress))),
      el('p', {}, summary),
      ...linkToCopy(urlOf(link), context),
      el('h3', {}, t('hand-in-tries')),
      el('ol', { class: 'stack tries' }, ...rows),
    );
    if (listed) return;
    body.append(el('button', context.leadsTo('pupils'), icon(Users), t('homework-change-pupil')));
  },
};

/** @type {(best: BestTry, index: number, onclick: () => unknown) => HTMLElement} */
function tryRow({ kind, tiles, par, moves: count, helped, stars }, index, onclick) {
  const help = yesOrNo(helped);
  const outcome = stars
    ? t('hand-in-won', { count, par, help })
    : t('hand-in-not-won', { count, help });
  const earned =
    stars !== undefined &&
    el(
      'span',
      { class: 'stars', role: 'img', 'aria-label': t('stars-of-three', { stars }) },
      ...starRow(stars),
    );
  const lines = twoLines(t('homework-place', { number: index + 1, solved: 'no' }), outcome);
  const button = el('button', { class: 'plain', onclick }, thumbnail(kind, tiles), lines, earned);
  return el('li', { class: 'card past' }, button);
}

/** @type {(url: string, context: ScreenContext) => HTMLElement[]} */
function linkToCopy(url, { tell }) {
  /** @type {HTMLInputElement} */
  const box = el('input', {
    'aria-label': t('hand-in-link'),
    readonly: true,
    translate: 'no',
    dir: 'ltr',
    value: url,
    onfocus: () => box.select(),
  });
  const copy = el('button', { class: 'primary' }, icon(Copy), t('hand-in-copy'));

  /** @param {unknown} error */
  function copyByHand(error) {
    // The player closed the system's share sheet, so there is nothing to report.
    if (Object(error).name === 'AbortError') return;
    box.focus();
    tell(t('share-failed'));
  }

  copy.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(url);
      copy.firstChild?.replaceWith(icon(ClipboardCheck));
      tell(t('hand-in-copied'));
    } catch (error) {
      copyByHand(error);
    }
  });
  const onclick = () => navigator.share({ text: url }).catch(copyByHand);
  const send = Boolean(navigator.share) && el('button', { onclick }, icon(Share2), t('send'));
  return [
    el('div', { class: 'row' }, copy, send),
    box,
    el('p', { class: 'small' }, t('hand-in-how')),
  ];
}
