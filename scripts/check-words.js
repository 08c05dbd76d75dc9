// Checks the Spanish, French and German words against Debian's dictionaries: node scripts/check-words.js

import { existsSync, readFileSync } from 'node:fs';
import { aptInstall } from './lib/browser.js';
import { hunspellForms } from './lib/hunspell.js';
import { giveUp } from './lib/run.js';
import { dataLines, LENGTHS, suits, WEEK } from './lib/word-data.js';

/**
 * @typedef {object} Dictionary
 * @property {string} debian its package
 * @property {string} path
 * @property {string[]} inflections forms that it must hold, or anagrams would go unseen
 */

/** @type {Record<string, Dictionary>} */
const DICTIONARIES = {
  es: {
    debian: 'hunspell-es',
    path: '/usr/share/hunspell/es_ES.dic',
    inflections: ['lápices', 'niñas', 'cantábamos', 'tuvieron', 'cantándolo', 'bebibles'],
  },
  fr: {
    debian: 'wfrench',
    path: '/usr/share/dict/french',
    inflections: ['chevaux', 'heureuses', 'chantions'],
  },
  de: {
    debian: 'wngerman',
    path: '/usr/share/dict/ngerman',
    inflections: ['häusern', 'größeres', 'sangst'],
  },
};

const FEWEST_WORDS = 1000;
const FEWEST_OF_A_LENGTH = 50;
/** Days past a schedule reuse this many of its weeks. */
const FEWEST_WEEKS = 130;
const LEVELS = 12;

/** @param {string} word */
const letters = (word) => [...word].sort().join('');

/** @param {string} text */
const isPlain = (text) => /^\p{Ll}+$/u.test(text) && text === text.normalize();

/** @param {string[]} items */
const repeats = (items) => items.filter((item, index) => items.indexOf(item) < index);

/**
 * The dictionary's forms in lower case, grouped by their letters.
 * @param {Dictionary} dictionary
 */
function readSpellings({ path, inflections }) {
  const forms = path.endsWith('.dic')
    ? hunspellForms(path.replace(/\.dic$/, ''))
    : readFileSync(path, 'utf8').split('\n');
  /** @type {Map<string, Set<string>>} */
  const spellings = new Map();
  for (const form of forms.filter((form) => LENGTHS.includes(form.length))) {
    const word = form.toLowerCase();
    const key = letters(word);
    spellings.set(key, (spellings.get(key) ?? new Set()).add(word));
  }
  const lacking = inflections.filter((form) => !spellings.get(letters(form))?.has(form));
  if (lacking.length > 0) giveUp(`${path} gives too few inflections: no ${lacking.join(', ')}.`);
  return spellings;
}

/** @param {string[]} fragments */
function* fragmentFaults(fragments) {
  if (fragments.length === 0) yield 'there are no fragments';
  for (const part of fragments) if (!isPlain(part)) yield `"${part}" is not lower-case NFC letters`;
  for (const part of repeats(fragments)) yield `"${part}" is there twice`;
}

/**
 * @param {string} text
 * @param {string[]} fragments
 */
function* unsuitableFaults(text, fragments) {
  for (const part of fragments) if (text.includes(part)) yield `"${text}" holds "${part}"`;
}

/**
 * @param {string[]} words
 * @param {string[]} fragments
 * @param {Map<string, Set<string>>} spellings
 */
function* wordFaults(words, fragments, spellings) {
  for (const word of words) {
    if (!isPlain(word) || !LENGTHS.includes(word.length)) {
      yield `"${word}" is not 4 to 10 lower-case NFC letters`;
      continue;
    }
    const known = [...(spellings.get(letters(word)) ?? [])];
    const anagram = known.find((other) => other !== word);
    if (!known.includes(word)) yield `"${word}" is not in the dictionary`;
    if (anagram) yield `"${word}" is an anagram of "${anagram}"`;
    yield* unsuitableFaults(word, fragments);
  }
  for (const word of repeats(words)) yield `"${word}" is there twice`;
  if (words.length < FEWEST_WORDS) yield `${words.length} words are fewer than ${FEWEST_WORDS}`;
  for (const length of LENGTHS) {
    const count = words.filter((word) => word.length === length).length;
    if (count < FEWEST_OF_A_LENGTH) {
      yield `${count} words of ${length} letters are fewer than ${FEWEST_OF_A_LENGTH}`;
    }
  }
}

/**
 * @param {string[]} lines
 * @param {string[]} words
 */
function* scheduleFaults(lines, words) {
  const weeks = lines.map((line) => line.split(' '));
  if (weeks.length < FEWEST_WEEKS) yield `${weeks.length} weeks are fewer than ${FEWEST_WEEKS}`;
  for (const [index, week] of weeks.entries()) {
    if (week.length !== WEEK.length) {
      yield `week ${index + 1} has ${week.length} words`;
      continue;
    }
    for (const [place, word] of week.entries()) {
      const weekday = WEEK[place];
      if (!words.includes(word)) yield `"${word}" in week ${index + 1} is not listed`;
      if (!suits(word, weekday))
        yield `"${word}" in week ${index + 1} does not suit ${weekday.day}`;
    }
  }
  for (const word of repeats(weeks.flat())) yield `"${word}" is there twice`;
}

/**
 * @param {string[]} lines
 * @param {string} language
 * @param {string[]} words
 * @param {string[]} fragments
 */
function* levelFaults(lines, language, words, fragments) {
  if (lines.length !== LEVELS) yield `there are ${lines.length} levels, not ${LEVELS}`;
  for (const [index, line] of lines.entries()) {
    const id = language + String(index + 1).padStart(2, '0');
    const [, row, goal] = line.match(new RegExp(`^${id} (\\S+):(\\S+)$`)) ?? [];
    if (!row) {
      yield `line ${index + 1} is not "${id} scramble:word"`;
      continue;
    }
    if (!words.includes(goal)) yield `"${goal}" is not listed`;
    if (row === goal || letters(row) !== letters(goal))
      yield `"${row}" does not scramble "${goal}"`;
    yield* unsuitableFaults(row, fragments);
  }
}

/**
 * @param {string} language
 * @param {Dictionary} dictionary
 */
function faultsOf(language, dictionary) {
  const words = dataLines(language, 'words.txt');
  const fragments = dataLines(language, 'unsuitable-fragments.txt');
  const byFile = {
    'unsuitable-fragments.txt': fragmentFaults(fragments),
    'words.txt': wordFaults(words, fragments, readSpellings(dictionary)),
    'daily-words.txt': scheduleFaults(dataLines(language, 'daily-words.txt'), words),
    'levels.txt': levelFaults(dataLines(language, 'levels.txt'), language, words, fragments),
  };
  return Object.entries(byFile).flatMap(([name, faults]) =>
    [...faults].map((fault) => `data/${language}/${name}: ${fault}.`),
  );
}

function ensureDictionaries() {
  const missing = () =>
    Object.values(DICTIONARIES)
      .filter(({ path }) => !existsSync(path))
      .map(({ debian }) => debian);
  if (missing().length > 0) aptInstall(missing());
  if (missing().length > 0)
    giveUp(`Install Debian's ${missing().join(', ')}, then run this again.`);
}

ensureDictionaries();
const faults = Object.entries(DICTIONARIES).flatMap(([language, dictionary]) =>
  faultsOf(language, dictionary),
);
if (faults.length > 0) giveUp(faults.join('\n'));
console.log(`The words pass in ${Object.keys(DICTIONARIES).join(', ')}.`);
