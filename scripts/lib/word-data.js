// The files of each language's words, and the weekly pattern that a schedule follows.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

export const WORD_LANGUAGES = ['en', 'es', 'fr', 'de'];
export const LENGTHS = [4, 5, 6, 7, 8, 9, 10];

/** Word lengths from Monday to Sunday, to suit the pars in src/play/daily.rs. */
export const WEEK = [
  { day: 'Monday', lengths: [4, 5] },
  { day: 'Tuesday', lengths: [5, 6] },
  { day: 'Wednesday', lengths: [6, 7] },
  { day: 'Thursday', lengths: [7, 8] },
  { day: 'Friday', lengths: [7, 8] },
  { day: 'Saturday', lengths: [8, 9] },
  // With seven different letters in nine, as few as one scramble in 8,000 has par 5.
  { day: 'Sunday', lengths: [9, 10], fewestDifferent: 8 },
];

/**
 * Whether a word suits a day. Repeated letters lower the highest par that it can have.
 * @param {string} word
 * @param {{ lengths: number[], fewestDifferent?: number }} weekday
 */
export function suits(word, { lengths, fewestDifferent = word.length - 2 }) {
  return lengths.includes(word.length) && new Set(word).size >= fewestDifferent;
}

/**
 * @param {string} language
 * @param {string} name
 */
export function dataPath(language, name) {
  return join(root, 'data', language === 'en' ? '' : language, name);
}

/**
 * Every line of a data file, blank ones included, since the game would read those too.
 * @param {string} language
 * @param {string} name
 */
export function dataLines(language, name) {
  const lines = readFileSync(dataPath(language, name), 'utf8').split('\n');
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}
