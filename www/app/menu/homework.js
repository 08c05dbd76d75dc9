// Homework in the menu: the list, Hand in, and the pupils who share a device.

import { ClipboardCheck, Copy, Play, Share2, UserPlus, Users } from 'lucide';
import { el, icon, setVariables } from '../../dom/elements.js';
import { starRow } from '../../player/win-sheet.js';
import { sentences, yesOrNo } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { pageLocale, t } from '../../text/catalogue.js';
import { urlOf } from '../address.js';
import { fromHomework, homeworkOf } from '../homework-link.js';
import { inOneLine, progressOf, pupilOf, titleOf } from '../homework/wording.js';
import { pagedList, thumbnail, twoLines } from './parts.js';
import '../../styles/homework.css';

/** @import { BestTry, Workbook } from '../../engine/history.js' */
/** @import { Screen, Visit } from './sheet.js' */

/** @type {(workbook: Workbook, place?: number) => ReturnType<typeof fromHomework>} */
const opening = ({ key }, place) =>
  fromHomework(({ openTry }, signal) => openTry(key, { place }, signal));

/** @param {Workbook} workbook */
const teachersTitle = (workbook) => el('bdi', { translate: 'no' }, titleOf(workbook));

/** @param {Workbook} workbook */
function begunAt({ began }) {
  const format = new Intl.DateTimeFormat(pageLocale(), { dateStyle: 'medium', timeStyle: 'short' });
  return t('homework-begun-at', { time: format.format(began) });
}

/** @type {(workbook: Workbook, lines: HTMLElement, visit: Visit) => HTMLElement} */
function card(workbook, lines, { play }) {
  const share = workbook.solved / workbook.puzzles.length;
  lines.append(setVariables(el('i', { class: 'gauge' }), { share }));
  const attributes = { class: 'card workbook', onclick: () => play(opening(workbook)) };
  return el('button', attributes, lines, el('span', { class: 'go' }, icon(Play)));
}

/** @type {(workbook: Workbook, visit: Visit) => HTMLElement} */
export function homeworkCard(workbook, visit) {
  const detail = inOneLine(
    workbook.title && t('homework'),
    pupilOf(workbook),
    progressOf(workbook),
  );
  return card(workbook, twoLines(teachersTitle(workbook), detail), visit);
}

/** @param {Visit} visit */
const keyOnScreen = ({ games }) => homeworkOf(games.current())?.key ?? '';

/** @type {Screen} */
export const homework = {
  title: () => t('homework'),
  async draw(body, visit) {
    const workbooks = await (await currentHistory()).workbooks();
    const { element } = await pagedList(
      (skip, count) => workbooks.slice(skip, skip + count),
      (workbook) => {
        const detail = inOneLine(pupilOf(workbook), progressOf(workbook), begunAt(workbook));
        return el('li', {}, card(workbook, twoLines(teachersTitle(workbook), detail), visit));
      },
    );
    body.append(element);
  },
};

/** @type {Screen} */
export const pupils = {
  title: () => t('homework-pupils'),
  async draw(body, visit) {
    const history = await currentHistory();
    const { link } = await history.workbook(keyOnScreen(visit));
    const known = (await history.workbooks()).filter((workbook) => workbook.link === link);
    const cards = known
      .sort((one, other) => one.pupil - other.pupil)
      .map((workbook) => {
        const name = t('homework-carry-on', { number: workbook.pupil });
        const lines = twoLines(name, inOneLine(progressOf(workbook), begunAt(workbook)));
        return card(workbook, lines, visit);
      });
    const onclick = () =>
      visit.play(fromHomework(({ openAsNewPupil }, signal) => openAsNewPupil(link, signal)));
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
  async draw(body, visit) {
    const history = await currentHistory();
    const key = keyOnScreen(visit);
    const [workbook, { link, tries }] = await Promise.all([
      history.workbook(key),
      history.handIn(key),
    ]);
    const { solved, listed } = workbook;
    const standing = sentences(
      t('hand-in-solved', { solved, count: tries.length }),
      solved < tries.length && t('hand-in-unfinished'),
    );
    const rows = tries.map((best, place) =>
      tryRow(best, place, () => visit.play(opening(workbook, place))),
    );
    body.append(
      el('p', {}, twoLines(teachersTitle(workbook), pupilOf(workbook))),
      el('p', {}, standing),
      ...linkToCopy(urlOf(link), visit),
      el('h3', {}, t('hand-in-tries')),
      el('ol', { class: 'stack tries' }, ...rows),
    );
    if (listed) return;
    body.append(el('button', visit.leadsTo('pupils'), icon(Users), t('homework-change-pupil')));
  },
};

/** @type {(best: BestTry, place: number, onclick: () => unknown) => HTMLElement} */
function tryRow({ kind, tiles, par, moves: count, helped, stars }, place, onclick) {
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
  const lines = twoLines(t('homework-place', { number: place + 1, solved: 'no' }), outcome);
  const button = el('button', { class: 'plain', onclick }, thumbnail(kind, tiles), lines, earned);
  return el('li', { class: 'card past' }, button);
}

/** @type {(url: string, visit: Visit) => HTMLElement[]} */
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
    // Closing the system's share sheet is an answer.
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
