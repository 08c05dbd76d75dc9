// The levels, in their chapters, and the practice that follows them.

import { el, fill, setAttribute } from '../../dom/elements.js';
import { levelsOf } from '../../engine/rules.js';
import { starRow } from '../../player/win-sheet.js';
import { exerciseText, title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { pageLanguage, t } from '../../text/catalogue.js';
import { today } from '../days.js';
import { exercise, fromLink } from '../openings.js';
import { KINDS } from './dailies.js';
import { twoLines, wordListNote } from './parts.js';

/** @import { Kind, LevelInfo } from '../../engine/rules.js' */
/** @import { Screen, Visit } from './sheet.js' */
/** @typedef {LevelInfo & { kind: Kind, level: number }} Level */

export const allLevels = () =>
  KINDS.flatMap((kind) =>
    levelsOf(kind, pageLanguage()).map((level, index) => ({ ...level, kind, level: index + 1 })),
  );

/** @type {(levels: Level[], stars: Record<string, number>) => { won: number, total: number }} */
export const countStars = (levels, stars) => ({
  won: levels.reduce((sum, { id }) => sum + (stars[id] ?? 0), 0),
  total: 3 * levels.length,
});

/** @type {Screen} */
export const practice = {
  title: () => t('practice'),
  draw(body, { play }) {
    const cards = /** @type {const} */ (['carry', 'direction', 'move']).map((kind) => {
      const { name, task } = exerciseText(kind);
      return el(
        'button',
        { class: 'card wide', onclick: () => play(exercise(kind)) },
        twoLines(name, task),
      );
    });
    body.append(el('p', { class: 'small' }, t('practice-about')), ...cards);
  },
};

/** @type {Screen} */
export const levels = {
  title: () => t('levels'),
  async draw(body, visit) {
    const all = allLevels();
    const sections = [...new Set(all.map(({ chapter }) => chapter))].map((key) =>
      chapterSection(
        all.filter(({ chapter }) => chapter === key),
        visit,
      ),
    );
    /** @param {Kind} kind */
    const of = (kind) =>
      sections.filter((section) => section.kind === kind).map(({ element }) => element);
    body.append(
      el('h3', {}, t('kind', { kind: 'numbers' })),
      ...of('numbers'),
      el('h3', {}, t('words')),
      wordListNote() && el('p', { class: 'small' }, wordListNote()),
      ...of('word'),
    );
    const { stars } = await (await currentHistory()).summary(today());
    for (const section of sections) section.show(stars);
  },
};

/**
 * @param {Level[]} inChapter
 * @param {Visit} visit
 */
function chapterSection(inChapter, { games, play }) {
  const sum = el('span', { class: 'small' });
  const buttons = inChapter.map(({ link }) =>
    el('button', {
      'aria-current': games.current().about.address.startsWith(link) && 'true',
      onclick: () => play(fromLink(link, 'play')),
    }),
  );

  /** @param {Record<string, number>} [stars] by level, once they are known */
  function show(stars) {
    inChapter.forEach((level, index) => {
      const won = stars?.[level.id] ?? 0;
      const name = t('level-name', { title: title(level), par: level.par });
      setAttribute(
        buttons[index],
        'aria-label',
        stars ? `${name}, ${t('stars-of-three', { stars: won })}` : name,
      );
      buttons[index].classList.toggle('done', won > 0);
      fill(
        buttons[index],
        el('b', {}, `${level.level}`),
        el('span', { class: 'stars' }, ...starRow(won)),
      );
    });
    const { won, total } = countStars(inChapter, stars ?? {});
    fill(sum, stars && t('stars-of', { won, total }));
  }

  show();
  const { kind, chapter } = inChapter[0];
  const element = el(
    'div',
    { class: 'card chapter' },
    el('div', { class: 'field' }, el('h4', {}, t(`chapter-${chapter}`)), sum),
    el('ol', { class: 'levels' }, ...buttons.map((button) => el('li', {}, button))),
  );
  return { element, show, kind };
}
