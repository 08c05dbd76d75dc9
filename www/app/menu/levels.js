// The levels, in their chapters.

import { el, fill, setAttribute } from '../../dom/elements.js';
import { levelsOf } from '../../engine/rules.js';
import { starRow } from '../../player/win-sheet.js';
import { title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { pageLanguage, t } from '../../text/catalogue.js';
import { today } from '../days.js';
import { fromLink } from '../openings.js';
import { KINDS } from './dailies.js';
import { wordListNote } from './parts.js';

/** @import { PuzzleKind, LevelInfo } from '../../engine/rules.js' */
/** @import { Screen, ScreenContext } from './sheet.js' */
/** @typedef {LevelInfo & { kind: PuzzleKind, level: number }} Level */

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
export const levels = {
  title: () => t('levels'),
  async draw(body, context) {
    const all = allLevels();
    const sections = [...new Set(all.map(({ chapter }) => chapter))].map((key) =>
      chapterSection(
        all.filter(({ chapter }) => chapter === key),
        context,
      ),
    );
    /** @param {PuzzleKind} kind */
    const of = (kind) =>
      sections.filter((section) => section.kind === kind).map(({ element }) => element);
    body.append(
      el('h3', {}, t('kind', { kind: 'numbers' })),
      ...of('numbers'),
      el('h3', {}, t('words')),
      wordListNote() && el('p', { class: 'small' }, wordListNote()),
      ...of('word'),
    );
    await context.follow(async () => {
      const { stars } = await (await currentHistory()).summary(today());
      for (const section of sections) section.show(stars);
    });
  },
};

/**
 * @param {Level[]} inChapter
 * @param {ScreenContext} context
 */
function chapterSection(inChapter, { games, play }) {
  const sum = el('span', { class: 'small' });
  const buttons = inChapter.map(({ link }) =>
    el('button', {
      'aria-current': games.current().about.address.startsWith(link) && 'true',
      onclick: () => play(fromLink(link, 'unfinished')),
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
