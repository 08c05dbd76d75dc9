// A printed slip of feedback for each pupil.

import { el } from '../../dom/elements.js';
import { choiceCardIn } from '../../review/choice-card.js';
import { directionOf } from '../../text/languages.js';
import { outcome, puzzleText, total } from '../feedback/summary.js';
import { verbatim } from '../page.js';
import { isOneSided } from './print.js';

/** @import { Reviewed } from '../../engine/class.js' */
/** @import { Catalogue } from './print.js' */
/** @typedef {{ name: string, tries: (Reviewed | undefined)[] }} Pupil */

/** Heights, in lines of print. */
const LINES = { page: 54, heading: 4, puzzle: 1.6, advice: 3.6 };

/** @param {Pupil} pupil */
const linesOf = ({ tries }) =>
  tries.reduce((sum, one) => sum + LINES.puzzle + (one?.choice ? LINES.advice : 0), LINES.heading);

/** @param {Pupil[]} pupils */
function inPages(pupils) {
  /** @type {Pupil[][]} */
  const pages = [];
  let room = 0;
  for (const pupil of pupils) {
    if (linesOf(pupil) > room) {
      pages.push([]);
      room = LINES.page;
    }
    pages[pages.length - 1].push(pupil);
    room -= linesOf(pupil);
  }
  return pages;
}

/** @type {(pupils: Pupil[], catalogue: Catalogue) => HTMLElement[]} */
export function slips(pupils, catalogue) {
  const { t, language } = catalogue;
  const attributes = { class: 'page slips', lang: language, dir: directionOf(language) };
  const pages = [];
  for (const own of inPages(pupils)) {
    pages.push(el('article', attributes, ...own.map((pupil) => slip(pupil, catalogue))));
    // Otherwise a printer that uses both sides would put one pupil's slip behind another's.
    if (!isOneSided())
      pages.push(el('article', attributes, el('p', { class: 'kicker' }, t('slip-back'))));
  }
  return pages;
}

/** @type {(pupil: Pupil, catalogue: Catalogue) => HTMLElement} */
function slip({ name, tries }, catalogue) {
  /** @param {Reviewed | undefined} one */
  const item = (one) =>
    el(
      'li',
      {},
      el('p', {}, one && verbatim(puzzleText(one), 'puzzle'), ' ', outcome(one, catalogue)),
      one?.choice && choiceCardIn(catalogue, one.choice),
    );
  return el(
    'section',
    { class: 'slip' },
    el('h2', {}, verbatim(name)),
    el('p', {}, total(tries, catalogue)),
    el('ol', {}, ...tries.map(item)),
  );
}
