// The menu's first screen: today's two puzzles and the next level, then everything else.

import {
  ChartColumn,
  ChevronRight,
  GraduationCap,
  History,
  LayoutGrid,
  Play,
  Settings,
  Shuffle,
  Timer,
} from 'lucide';
import { el, fill, icon, setAttribute, setVariables } from '../../dom/elements.js';
import { count, duration, title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { settings } from '../../store/settings.js';
import { dateOf, today, WRONG_CLOCK } from '../days.js';
import { fromLink } from '../table.js';
import { dailyCards, streakBadge, winsOn } from './dailies.js';
import { allLevels, countStars } from './levels.js';
import { leadsTo, pageLink, twoLines } from './parts.js';
import { play } from './sheet.js';

/** @import { IconNode } from 'lucide' */
/** @import { DayResults, Summary } from '../../engine/history.js' */
/** @import { Screen } from './sheet.js' */

/**
 * @param {Record<'calendar' | 'clock' | 'freePlay' | 'levels' | 'pastGames' | 'practice' | 'preferences' | 'statistics', Screen>} screens
 * @returns {Screen}
 */
export const home = (screens) => ({
  title: 'Reverse Puzzle',
  corner: () =>
    el(
      'button',
      { class: 'round', 'aria-label': 'Settings', ...leadsTo(screens.preferences) },
      icon(Settings),
    ),

  async draw(body) {
    const day = today();
    const monday = day - ((dateOf(day).getDay() + 6) % 7);
    const heading = el('div', { class: 'today' }, el('h3', {}, 'Today'));
    const cards = day < 1 ? undefined : dailyCards(day);
    const week = el(
      'button',
      { class: 'week plain', 'aria-label': 'Calendar', ...leadsTo(screens.calendar) },
      ...weekMarks(monday, []),
    );
    const course = el('div', { class: 'course' });
    const rows = {
      levels: row(LayoutGrid, screens.levels, 'Numbers and words, by chapter'),
      freePlay: row(Shuffle, screens.freePlay, 'Any size, or your own puzzle'),
      clock: row(Timer, screens.clock, 'Random boards, no help'),
      pastGames: row(History, screens.pastGames, 'Every game that you have played'),
      statistics: row(ChartColumn, screens.statistics, 'Your progress, and backups'),
    };
    const teachers = el(
      'a',
      { class: 'item', href: 'teacher.html' },
      icon(GraduationCap),
      twoLines('For teachers', 'Worksheets and marking'),
      icon(ChevronRight),
    );
    body.append(
      heading,
      ...(cards ? [cards.element, week] : [el('p', { class: 'card' }, WRONG_CLOCK)]),
      course,
      el('div', { class: 'items' }, ...Object.values(rows).map(({ button }) => button), teachers),
      el(
        'p',
        { class: 'links' },
        pageLink('why.html', 'Why it works'),
        pageLink('accessibility.html', 'Accessibility'),
        el('a', { href: 'licences.txt' }, 'Licences'),
      ),
    );

    const history = await currentHistory();
    const [summary, days, times] = await Promise.all([
      history.summary(day),
      history.days(monday, monday + 6),
      history.times(),
    ]);
    if (summary.streak > 0) heading.append(streakBadge(summary.streak));
    cards?.show(days[day - monday]);
    fill(week, ...weekMarks(monday, days));
    setAttribute(
      week,
      'aria-label',
      `Calendar: dailies won on ${count(days.filter(winsOn).length, 'day')} this week`,
    );
    course.append(courseCard(summary, screens.practice));
    if (countStars(summary) > 0)
      rows.levels.say(`${countStars(summary)} of ${3 * allLevels().length} stars`);
    const best = times.find(({ size }) => size === settings().clockSize);
    if (best) rows.clock.say(`Best at ${best.size} tiles: ${duration(best.best)}`);
  },
});

/** @type {(shape: IconNode, screen: Screen, detail: string) => { button: HTMLElement, say: (detail: string) => void }} */
function row(shape, screen, detail) {
  const text = el('span', { id: `about-${screen.title.replaceAll(' ', '-')}` }, detail);
  const attributes = {
    class: 'item plain',
    'aria-label': screen.title,
    'aria-describedby': text.id,
    ...leadsTo(screen),
  };
  const button = el(
    'button',
    attributes,
    icon(shape),
    twoLines(screen.title, text),
    icon(ChevronRight),
  );
  return { button, say: (said) => fill(text, said) };
}

/** @type {(monday: number, days: DayResults[]) => HTMLElement[]} */
const weekMarks = (monday, days) =>
  [...'MTWTFSS'].map((letter, index) => {
    const marks = [
      days[index] && winsOn(days[index]) > 0 && 'won',
      monday + index === today() && 'now',
    ];
    return el('i', { class: marks.filter(Boolean).join(' '), 'data-letter': letter });
  });

/**
 * The first level that has no star, or practice when there is none.
 * @type {(summary: Summary, practice: Screen) => HTMLElement}
 */
function courseCard({ stars }, practice) {
  const levels = allLevels();
  const next = levels.find(({ id }) => !stars[id]);
  const share = levels.filter(({ id }) => stars[id]).length / levels.length;
  const lines = next
    ? twoLines(
        next.kind === 'word' ? 'Learn the word moves' : 'Learn the trick',
        `${title(next)} · ${next.chapter}`,
      )
    : twoLines('Keep your hand in', 'Short exercises, without end');
  lines.append(setVariables(el('i', { class: 'gauge' }), { share }));
  const action = next
    ? { onclick: () => play(fromLink(next.link, 'unfinished')) }
    : leadsTo(practice);
  return el('button', { class: 'card', ...action }, lines, el('span', { class: 'go' }, icon(Play)));
}
