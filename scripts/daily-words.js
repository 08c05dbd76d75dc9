// Appends weeks to data/daily-words.txt from words it has not used: node scripts/daily-words.js WEEKS

import { randomInt } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Word lengths from Monday to Sunday, to suit the pars in src/daily.rs. */
const LENGTHS = [
  [4, 5],
  [5, 6],
  [6, 7],
  [7, 8],
  [7, 8],
  [8, 9],
  [9, 10],
];

const data = join(import.meta.dirname, '..', 'data');
/** @param {string} name */
const read = (name) => readFileSync(join(data, name), 'utf8').split(/\s+/).filter(Boolean);

const used = new Set(read('daily-words.txt'));
const unused = read('words.txt').filter((word) => !used.has(word));

/** @param {number[]} lengths */
function draw(lengths) {
  // Repeated letters lower the highest par that a word can have.
  const fits = unused.filter(
    (word) => lengths.includes(word.length) && new Set(word).size >= word.length - 2,
  );
  if (fits.length === 0) throw new Error(`No unused words of ${lengths.join(' or ')} letters.`);
  const word = fits[randomInt(fits.length)];
  unused.splice(unused.indexOf(word), 1);
  return word;
}

const weeks = Array.from({ length: Number(process.argv[2]) }, () => LENGTHS.map(draw).join(' '));
appendFileSync(join(data, 'daily-words.txt'), weeks.map((week) => `${week}\n`).join(''));
