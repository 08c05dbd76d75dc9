// Appends weeks of unused words to a language's schedule: node scripts/daily-words.js WEEKS [LANGUAGE]

import { randomInt } from 'node:crypto';
import { appendFileSync, existsSync } from 'node:fs';
import { giveUp } from './lib/run.js';
import { dataLines, dataPath, suits, WEEK } from './lib/word-data.js';

const [count = '', language = 'en'] = process.argv.slice(2);
if (!/^\d+$/.test(count)) giveUp('Usage: node scripts/daily-words.js WEEKS [LANGUAGE]');
if (!existsSync(dataPath(language, 'words.txt'))) giveUp(`There is no word list for ${language}.`);

const schedule = dataPath(language, 'daily-words.txt');
const scheduled = existsSync(schedule) ? dataLines(language, 'daily-words.txt') : [];
const used = new Set(scheduled.flatMap((week) => week.split(' ')));
const unused = dataLines(language, 'words.txt').filter((word) => !used.has(word));

/** @param {(typeof WEEK)[number]} weekday */
function draw(weekday) {
  const fits = unused.filter((word) => suits(word, weekday));
  if (fits.length === 0) {
    giveUp(`Too few unused words of ${weekday.lengths.join(' or ')} letters. Nothing was added.`);
  }
  const word = fits[randomInt(fits.length)];
  unused.splice(unused.indexOf(word), 1);
  return word;
}

/** @type {string[][]} */
const weeks = Array.from({ length: Number(count) }, () => []);
// Sundays choose first, since the fewest words suit them.
for (const weekday of WEEK.toReversed()) {
  for (const week of weeks) week.unshift(draw(weekday));
}
appendFileSync(schedule, weeks.map((week) => `${week.join(' ')}\n`).join(''));
