// A month of dailies: each day's results, and a way into any day.

import { ChevronLeft, ChevronRight } from 'lucide';
import { el, fill, icon, setAttribute } from '../../dom/elements.js';
import { dayOf } from '../../engine/rules.js';
import { currentHistory } from '../../store/history.js';
import { t } from '../../text/catalogue.js';
import { dateOf, longDay, today, weekdayOf, writeDay } from '../days.js';
import { dailyCards, dayStanding, dayText, isWon, streakBadge } from './dailies.js';

/** @import { DayResults } from '../../engine/history.js' */
/** @import { Screen } from './sheet.js' */

/** Day 1 was a Monday. */
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @type {(day: number, monthsOn: number) => number} */
function firstOfMonth(day, monthsOn) {
  const date = dateOf(day);
  return dayOf(new Date(date.getFullYear(), date.getMonth() + monthsOn, 1, 12));
}

/** @param {number} day */
const playable = (day) => Math.max(1, Math.min(today(), day));

/** @type {Screen} */
export const calendar = {
  title: () => t('daily-puzzles'),
  async draw(body, context) {
    if (today() < 1) return body.append(el('p', { class: 'card' }, t('wrong-clock')));
    let chosen = today();
    const month = el('h3', { 'aria-live': 'polite' });
    const [earlier, later] = [-1, 1].map((months) => {
      const onclick = () => choose(playable(firstOfMonth(chosen, months)));
      const name = months < 0 ? t('earlier-month') : t('later-month');
      return el(
        'button',
        { class: 'round', 'aria-label': name, onclick },
        icon(months < 0 ? ChevronLeft : ChevronRight),
      );
    });
    const grid = el('div', {
      class: 'month',
      role: 'group',
      'aria-label': t('calendar-days'),
      onkeydown,
    });
    const [streak, detail] = [el('div', { class: 'today' }), el('div', { class: 'stack' })];
    const key = el('p', { class: 'small' }, t('calendar-key'));
    body.append(
      streak,
      el('div', { class: 'card' }, el('div', { class: 'field' }, earlier, month, later), grid),
      detail,
      key,
    );

    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const step = ARROWS[event.key];
      const isMirrored = document.dir === 'rtl' && Math.abs(step) === 1;
      choose(playable(chosen + (isMirrored ? -step : step)));
    }

    /** @type {Map<number, HTMLElement>} */
    let buttons = new Map();

    /** @type {(first: number, last: number) => void} */
    function drawMonth(first, last) {
      const days = Array.from({ length: last - first + 1 }, (_, index) => first + index);
      buttons = new Map(
        days.map((day) => {
          const attributes = {
            'aria-label': longDay(day),
            disabled: day !== playable(day),
            'aria-current': day === today() && 'date',
          };
          const button = el(
            'button',
            { ...attributes, onclick: () => choose(day) },
            `${day - first + 1}`,
            el('span', { class: 'dots' }),
          );
          return [day, button];
        }),
      );
      const blanks = Array.from({ length: weekdayOf(first) }, () => el('span'));
      fill(
        grid,
        ...WEEKDAYS.map((day) =>
          el('small', { 'aria-hidden': 'true' }, writeDay(day, { weekday: 'narrow' })),
        ),
        ...blanks,
        ...buttons.values(),
      );
      fill(month, writeDay(first, { month: 'long', year: 'numeric' }));
      setAttribute(earlier, 'aria-disabled', `${first <= 1}`);
      setAttribute(later, 'aria-disabled', `${last >= today()}`);
    }

    /** @param {DayResults} results */
    function mark(results) {
      const button = buttons.get(results.day);
      if (!button || results.day !== playable(results.day)) return;
      setAttribute(button, 'aria-label', `${longDay(results.day)}. ${dayText(results)}`);
      const dots = [results.numbers, results.word].map((result) =>
        el('i', { class: isWon(result) ? 'won' : result.game && 'begun' }),
      );
      fill(button.children[0], ...dots);
      setAttribute(button, 'class', dayStanding(results));
    }

    /** @param {number} day */
    async function choose(day) {
      chosen = day;
      const [first, last] = [firstOfMonth(day, 0), firstOfMonth(day, 1) - 1];
      const hadFocus = grid.contains(document.activeElement);
      if (!buttons.has(day)) drawMonth(first, last);
      for (const [each, button] of buttons) {
        setAttribute(button, 'aria-pressed', `${each === day}`);
        button.tabIndex = each === day ? 0 : -1;
      }
      if (hadFocus) buttons.get(day)?.focus();
      const cards = dailyCards(day, context);
      fill(
        detail,
        el('h3', {}, t('calendar-day', { day: `${day}`, date: longDay(day) })),
        cards.element,
      );
      const results = await (await currentHistory()).days(first, last);
      results.forEach(mark);
      cards.show(results[day - first]);
    }

    await context.follow(async () => {
      await choose(chosen);
      const { streak: count } = await (await currentHistory()).summary(today());
      const invitation = count ? t('streak-keep') : t('streak-start');
      fill(streak, el('p', { class: 'small' }, invitation), count > 0 && streakBadge(count));
    });
  },
};
