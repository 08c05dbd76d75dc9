// The menu's first screen: today's two puzzles and the next level, then everything else.

import {
  ChartColumn,
  ChevronRight,
  GraduationCap,
  History,
  LayoutGrid,
  NotebookPen,
  Play,
  Settings,
  Shuffle,
} from 'lucide';
import { el, fill, icon, setAttribute, setVariables } from '../../dom/elements.js';
import { linkedLanguage } from '../../pages/language.js';
import { title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { t } from '../../text/catalogue.js';
import { today, weekdayOf, writeDay } from '../days.js';
import { fromLink } from '../openings.js';
import { climbCard } from './climb.js';
import { dailyCards, dayStanding, streakBadge } from './dailies.js';
import { homeworkCard } from './homework.js';
import { allLevels, countStars } from './levels.js';
import { pageLink, twoLines } from './parts.js';

/** @import { IconNode } from 'lucide' */
/** @import { DayResults, Summary } from '../../engine/history.js' */
/** @import { Screen, ScreenContext } from './sheet.js' */

/** The last homework leads the menu for two weeks. */
const HOMEWORK_MILLISECONDS = 14 * 24 * 60 * 60 * 1000;

/** @type {Screen} */
export const home = {
  title: () => t('game-name'),
  corner: ({ leadsTo }) =>
    el(
      'button',
      { class: 'round', 'aria-label': t('settings'), ...leadsTo('settings') },
      icon(Settings),
    ),

  async draw(body, context) {
    const day = today();
    const monday = day - weekdayOf(day);
    const heading = el('div', { class: 'today' }, el('h3', {}, t('today')));
    const cards = day < 1 ? undefined : dailyCards(day, context);
    const week = el(
      'button',
      { class: 'week plain', 'aria-label': t('calendar'), ...context.leadsTo('calendar') },
      ...weekMarks(monday, []),
    );
    const course = el('div', { class: 'course' });
    const climb = el('div', { class: 'course' }, climbCard({}, context));
    const rows = {
      levels: row(LayoutGrid, 'levels', t('levels'), t('levels-line'), context),
      free: row(Shuffle, 'free', t('free-play'), t('free-play-line'), context),
      history: row(History, 'history', t('history'), t('history-line'), context),
      statistics: row(ChartColumn, 'statistics', t('statistics'), t('statistics-line'), context),
    };
    const teachers = el(
      'a',
      { class: 'item', href: `teacher.html${linkedLanguage() && `?lang=${linkedLanguage()}`}` },
      icon(GraduationCap),
      twoLines(t('for-teachers'), t('for-teachers-line')),
      icon(ChevronRight),
    );
    body.append(
      heading,
      ...(cards ? [cards.element, week] : [el('p', { class: 'card' }, t('wrong-clock'))]),
      course,
      climb,
      el('div', { class: 'items' }, ...Object.values(rows).map(({ button }) => button), teachers),
      el(
        'p',
        { class: 'links' },
        pageLink('why.html', t('why-link')),
        pageLink('accessibility.html', t('accessibility-link')),
        el('a', { href: 'licences.txt' }, t('licences')),
      ),
    );

    const homeworkRow = row(NotebookPen, 'homework', t('homework'), t('homework-line'), context);
    /** @type {HTMLElement | undefined} */
    let latestHomework;

    await context.follow(async () => {
      const history = await currentHistory();
      const [summary, days, [progress]] = await Promise.all([
        history.summary(day),
        history.days(monday, monday + 6),
        history.allHomework(),
      ]);
      latestHomework?.remove();
      if (progress && !homeworkRow.button.isConnected)
        rows.levels.button.before(homeworkRow.button);
      if (progress && Date.now() - progress.opened < HOMEWORK_MILLISECONDS) {
        heading.before((latestHomework = homeworkCard(progress, context)));
      }
      fill(heading, heading.children[0], summary.streak > 0 && streakBadge(summary.streak));
      cards?.show(days[day - monday]);
      fill(week, ...weekMarks(monday, days));
      setAttribute(
        week,
        'aria-label',
        t('calendar-week', { count: days.filter(dayStanding).length }),
      );
      fill(course, courseCard(summary, context));
      fill(climb, climbCard(summary, context));
      const { won, total } = countStars(allLevels(), summary.stars);
      if (won > 0) rows.levels.say(t('stars-of', { won, total }));
    });
  },
};

/** @type {(shape: IconNode, screen: string, name: string, detail: string, context: ScreenContext) => { button: HTMLElement, say: (detail: string) => void }} */
function row(shape, screen, name, detail, { leadsTo }) {
  const text = el('span', { id: `about-${screen}` }, detail);
  const attributes = {
    class: 'item plain',
    'aria-label': name,
    'aria-describedby': text.id,
    ...leadsTo(screen),
  };
  const button = el('button', attributes, icon(shape), twoLines(name, text), icon(ChevronRight));
  return { button, say: (said) => fill(text, said) };
}

/** @type {(monday: number, days: DayResults[]) => HTMLElement[]} */
const weekMarks = (monday, days) =>
  Array.from({ length: 7 }, (_, index) => {
    const marks = [days[index] && dayStanding(days[index]), monday + index === today() && 'now'];
    return el('i', {
      class: marks.filter(Boolean).join(' '),
      'data-letter': writeDay(monday + index, { weekday: 'narrow' }),
    });
  });

/**
 * The first level that has no star, or free play when there is none.
 * @type {(summary: Summary, context: ScreenContext) => HTMLElement}
 */
function courseCard({ stars }, { play, leadsTo }) {
  const levels = allLevels();
  const next = levels.find(({ id }) => !stars[id]);
  const share = levels.filter(({ id }) => stars[id]).length / levels.length;
  const lines = next
    ? twoLines(t('course', { kind: next.kind }), `${title(next)} · ${t(`chapter-${next.chapter}`)}`)
    : twoLines(t('course-done'), t('free-play-line'));
  lines.append(setVariables(el('i', { class: 'gauge' }), { share }));
  const action = next
    ? { onclick: () => play(fromLink(next.link, 'unfinished')) }
    : leadsTo('free');
  return el('button', { class: 'card', ...action }, lines, el('span', { class: 'go' }, icon(Play)));
}
