// The levels, in their chapters, and the practice that follows them.

import { Dumbbell } from 'lucide';
import { el, fill, icon, setAttribute } from '../../dom/elements.js';
import { chapters } from '../../engine/rules.js';
import { starRow } from '../../player/win-sheet.js';
import { EXERCISES, title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { today } from '../days.js';
import { exercise } from '../deals.js';
import { fromLink, game } from '../table.js';
import { leadsTo, twoLines } from './parts.js';
import { play } from './sheet.js';

/** @import { Summary } from '../../engine/history.js' */
/** @import { Kind, LevelInfo } from '../../engine/rules.js' */
/** @import { Screen } from './sheet.js' */
/** @typedef {LevelInfo & { kind: Kind, level: number, chapter: string }} Level */

/** @type {Level[] | undefined} */
let known;

export const allLevels = () =>
  (known ??= /** @type {Kind[]} */ (['numbers', 'word']).flatMap((kind) =>
    chapters(kind === 'word')
      .flatMap(({ name, levels }) => levels.map((level) => ({ ...level, kind, chapter: name })))
      .map((level, index) => ({ ...level, level: index + 1 })),
  ));

/** @param {Summary} summary */
export const countStars = ({ stars }) => Object.values(stars).reduce((sum, won) => sum + won, 0);

/** @type {Screen} */
export const practice = {
  title: 'Practice',
  draw(body) {
    const cards = /** @type {const} */ (['carry', 'direction', 'move']).map((skill) =>
      el(
        'button',
        { class: 'card wide', onclick: () => play(exercise(skill)) },
        twoLines(EXERCISES[skill].name, EXERCISES[skill].task),
      ),
    );
    body.append(
      el('p', { class: 'small' }, 'Short exercises, as many as you like. None is recorded.'),
      ...cards,
    );
  },
};

/** @type {Screen} */
export const levels = {
  title: 'Levels',
  async draw(body) {
    const sections = [...new Set(allLevels().map(({ chapter }) => chapter))].map((name) =>
      chapterSection(
        name,
        allLevels().filter(({ chapter }) => chapter === name),
      ),
    );
    /** @param {Kind} kind */
    const of = (kind) =>
      sections.filter((section) => section.kind === kind).map(({ element }) => element);
    const more = el(
      'button',
      { class: 'card wide', ...leadsTo(practice) },
      icon(Dumbbell),
      twoLines('Practice', 'Short exercises, by skill'),
    );
    body.append(
      el('h3', {}, 'Numbers'),
      ...of('numbers'),
      more,
      el('h3', {}, 'Words'),
      ...of('word'),
    );
    const { stars } = await (await currentHistory()).summary(today());
    for (const section of sections) section.show(stars);
  },
};

/**
 * @param {string} name
 * @param {Level[]} inChapter
 */
function chapterSection(name, inChapter) {
  const total = el('span', { class: 'small' });
  const buttons = inChapter.map(({ link }) =>
    el('button', {
      'aria-current': link === game.about.puzzle && 'true',
      onclick: () => play(fromLink(link, 'unfinished')),
    }),
  );

  /** @param {Record<string, number>} [stars] by level, once they are known */
  function show(stars) {
    inChapter.forEach((level, index) => {
      const won = stars?.[level.id] ?? 0;
      setAttribute(
        buttons[index],
        'aria-label',
        `${title(level)}, par ${level.par}${stars ? `, ${won} of 3 stars` : ''}`,
      );
      buttons[index].classList.toggle('done', won > 0);
      fill(
        buttons[index],
        el('b', {}, `${level.level}`),
        el('span', { class: 'stars' }, ...starRow(won)),
      );
    });
    const sum = inChapter.reduce((sum, { id }) => sum + (stars?.[id] ?? 0), 0);
    fill(total, stars && `${sum} of ${3 * inChapter.length} stars`);
  }

  show();
  const element = el(
    'div',
    { class: 'card chapter' },
    el('div', { class: 'field' }, el('h4', {}, name), total),
    el('ol', { class: 'levels' }, ...buttons.map((button) => el('li', {}, button))),
  );
  return { element, show, kind: inChapter[0].kind };
}
