import { dailyLink } from '../play/navigation.js';
import { today } from '../today.js';
import { byId } from '../view/dom.js';
import { count } from '../view/wording.js';
import { dayNumber } from '../wasm/page.js';
import { card, inputById, openFrom, tell } from './dialog.js';
import { currentRecord } from './record.js';

/** @import { Record } from '../../pkg/solver.js' */

/**
 * A day's date, at midnight UTC, where no clock change can shift it.
 * @param {number} day
 */
function dateOf(day) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + day - today()));
}

/** @param {number} day */
const isoDate = (day) => dateOf(day).toISOString().slice(0, 10);

export async function showDaily() {
  const record = await currentRecord();
  const { streak } = record.stats(today());
  byId('daily-streak').textContent = streak
    ? `Your streak is ${count(streak, 'day')}.`
    : 'Win either of today’s puzzles to start a streak.';

  const picker = inputById('daily-date');
  Object.assign(picker, { min: isoDate(1), max: isoDate(today()), value: isoDate(today()) });
  picker.onchange = () => {
    const [year, month, date] = picker.value.split('-').map(Number);
    const day = picker.value && picker.validity.valid ? dayNumber(year, month, date) : undefined;
    tell('daily', day ? '' : `Choose a day from ${picker.min} to today.`);
    if (day) showDay(record, day);
  };
  showDay(record, today());
}

/**
 * @param {Record} record
 * @param {number} day
 */
function showDay(record, day) {
  const date = dateOf(day).toLocaleDateString('en-GB', { dateStyle: 'full', timeZone: 'UTC' });
  byId('daily-day').textContent = `Day ${day}: ${date}`;
  const cards = /** @type {const} */ (['numbers', 'word']).map((kind) => {
    const { par, moves, helped } = record.daily(kind, day);
    const result = moves
      ? ` · Solved in ${count(moves, 'move')}${helped ? ', with help' : ''}`
      : '';
    const play = () => openFrom('daily', () => dailyLink(kind, day));
    return card(kind === 'word' ? 'Hidden word' : 'Numbers', `Par ${par}${result}`, play);
  });
  byId('daily-puzzles').replaceChildren(...cards);
}
