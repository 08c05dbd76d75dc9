// The player's date, as the number of its daily puzzles.

import { dayOf } from '../engine/rules.js';
import { pageLocale } from '../text/catalogue.js';

const WATCH_MILLISECONDS = 20000;

export const today = () => dayOf(new Date());

/**
 * A day's date, at noon, where no change of the clocks can shift it.
 * @param {number} day
 */
export function dateOf(day) {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + day - dayOf(now), 12);
}

/** @param {number} day whose place in its week is counted from 0 for Monday */
export const weekdayOf = (day) => (dateOf(day).getDay() + 6) % 7;

/** @type {(day: number, parts: Intl.DateTimeFormatOptions) => string} */
export const writeDay = (day, parts) => dateOf(day).toLocaleDateString(pageLocale(), parts);

/** @param {number} day */
export const longDay = (day) => writeDay(day, { weekday: 'long', day: 'numeric', month: 'long' });

export function minutesToMidnight() {
  const midnight = new Date().setHours(24, 0, 0, 0);
  return Math.ceil((midnight - Date.now()) / 60_000);
}

/** @param {() => void} listener called when the date changes, however the tab comes back */
export function onNewDay(listener) {
  let known = today();
  const check = () => {
    if (known === today()) return;
    known = today();
    listener();
  };
  addEventListener('visibilitychange', check, { capture: true });
  for (const event of ['pageshow', 'focus']) addEventListener(event, check);
  setInterval(check, WATCH_MILLISECONDS);
}
