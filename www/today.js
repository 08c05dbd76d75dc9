import { dayNumber } from './wasm/page.js';

/**
 * The number of a local date's daily puzzles.
 * @param {Date} date
 */
export const dayOf = (date) => dayNumber(date.getFullYear(), date.getMonth() + 1, date.getDate());

export const today = () => dayOf(new Date());
