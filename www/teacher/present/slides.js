// The screens for the projector. The short lesson and the 50-minute plan share them.

import { Maximize } from 'lucide';
import { el, icon } from '../../dom/elements.js';
import { qrCode } from '../../dom/qr-code.js';
import { loadMessages, t } from '../../text/catalogue.js';
import { createClassRow, moveNames, moveSources, tileRow, UNSORTABLE } from '../class-row.js';
import { languageParameter, SITE, verbatim } from '../page.js';

/** @import { Work } from '../set/handouts.js' */
/** @import { Slide } from './projector.js' */

export const FIRST_BOARD = [3, 1, 5, 4, 2];
export const HARD_BOARD = [4, 5, 2, 7, 3, 6, 1];

/** @param {number[]} tiles */
export const rowAloneLink = (tiles) =>
  `${SITE}#numbers=${tiles}&help=off&ring=off${languageParameter()}`;

/** @param {string} link */
const codeFigure = (link) => el('figure', {}, qrCode(link, t('set-qr-code')) ?? t('set-no-code'));

/** @param {string} link whose code stands beside a row, and can take the row's place */
function smallCodeFigure(link) {
  const figure = codeFigure(link);
  const onclick = () =>
    button.setAttribute('aria-pressed', `${figure.classList.toggle('enlarged')}`);
  /** @type {HTMLElement} */
  const button = el(
    'button',
    { 'aria-pressed': 'false', onclick },
    icon(Maximize),
    t('set-full-screen'),
  );
  // The enlarged code covers the other controls, so it shrinks when the focus moves on to them.
  button.addEventListener(
    'blur',
    () => figure.matches('.enlarged') && document.hasFocus() && onclick(),
  );
  figure.append(el('figcaption', {}, t('present-scan')), button);
  return figure;
}

/** @returns {Slide} */
export const joinSlide = () => ({
  title: t('present-join'),
  task: t('present-join-task'),
  content: [codeFigure(rowAloneLink(FIRST_BOARD))],
});

/** @returns {Promise<Slide>} */
export async function movesSlide() {
  const sorted = [1, 2, 3, 4, 5];
  const descriptions = [t('present-left'), t('present-center'), t('present-right')];
  const examples = (await moveSources(sorted.length)).map((sources, move) => {
    const moved = sources.flatMap((source, index) => (source === index ? [] : index));
    const isReversed = (/** @type {number} */ index) =>
      moved[0] <= index && index <= moved[moved.length - 1];
    return el(
      'div',
      { class: 'move-example' },
      el('h3', {}, moveNames()[move]),
      tileRow(sorted, isReversed, { 'aria-label': t('present-before') }),
      el('span', { 'aria-hidden': 'true' }, '↓'),
      tileRow(
        sources.map((source) => sorted[source]),
        isReversed,
        { 'aria-label': t('present-after') },
      ),
      el('p', { dir: 'auto' }, descriptions[move]),
    );
  });
  const content = [el('div', { class: 'move-examples', dir: 'ltr' }, ...examples)];
  return { title: t('lesson-moves-title'), task: t('present-moves-task'), content };
}

/** @type {(tiles: number[]) => Promise<Slide>} */
export const boardSlide = async (tiles) => ({
  title: t('present-board'),
  task: t('present-board-task'),
  content: [await createClassRow(tiles), smallCodeFigure(rowAloneLink(tiles))],
});

/** @returns {Promise<Slide>} */
export const unsortableSlide = async () => ({
  title: t('challenge-title'),
  task: t('challenge-task'),
  content: [
    await createClassRow(UNSORTABLE),
    smallCodeFigure(`${SITE}challenge.html${languageParameter().replace('&', '#')}`),
  ],
});

/** @returns {Promise<Slide>} */
export async function whySlide() {
  const [{ createParityBoard }] = await Promise.all([
    import('../../pages/why/parity-board.js'),
    import('../../engine/why.js').then(({ loadDealer }) => loadDealer()),
    loadMessages('why'),
  ]);
  return {
    title: t('lesson-why-title'),
    task: t('present-why-task'),
    content: [createParityBoard()],
  };
}

/** @returns {Slide} one code, so that the whole class has the same boards */
export const climbSlide = () => ({
  title: t('present-climb'),
  task: t('present-climb-task'),
  content: [codeFigure(`${SITE}#climb=${Math.floor(Math.random() * 1e6)}${languageParameter()}`)],
});

/** @type {(work: Work) => Slide} */
export const homeworkSlide = ({ title, link = '' }) => ({
  title: title ? verbatim(title) : t('lesson-homework-title'),
  task: t('present-homework-task'),
  content: [codeFigure(link)],
});
