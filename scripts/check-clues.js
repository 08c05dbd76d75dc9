// Checks that each listed word has a clue that does not give it away: node scripts/check-clues.js [en es fr de]

import { stemmer as en } from '@orama/stemmers/english';
import { stemmer as fr } from '@orama/stemmers/french';
import { stemmer as de } from '@orama/stemmers/german';
import { stemmer as es } from '@orama/stemmers/spanish';
import { giveUp } from './lib/run.js';
import { dataLines, LENGTHS, WORD_LANGUAGES } from './lib/word-data.js';

/** @type {Record<string, (word: string) => string>} */
const STEMMERS = { en, es, fr, de };

/** A clue of this many characters fits on two lines of the narrowest phone. */
const LONGEST_CLUE = 48;

/** Shorter parts turn up inside unrelated words by chance. */
const SHORTEST_PART = 4;

/** @param {string} text */
const withoutAccents = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');

/**
 * Whether a word of a clue has the answer's stem, holds that stem, or is a part of the answer.
 * @param {string} part
 * @param {string} answer
 * @param {(word: string) => string} stemmer
 */
function givesAway(part, answer, stemmer) {
  const [partStem, answerStem] = [part, answer].map((word) => withoutAccents(stemmer(word)));
  const [plainPart, plainAnswer] = [part, answer].map(withoutAccents);
  return (
    partStem === answerStem ||
    plainPart.includes(plainAnswer) ||
    (answerStem.length >= SHORTEST_PART && plainPart.includes(answerStem)) ||
    (partStem.length >= SHORTEST_PART && plainAnswer.includes(partStem))
  );
}

/** @param {string} language */
function* faults(language) {
  const words = dataLines(language, 'words.txt');
  const rows = LENGTHS.flatMap((length) =>
    dataLines(language, `clues-${length}.txt`).map((line) => line.split('\t')),
  );
  const misplaced = words.findIndex((word, index) => rows[index]?.[0] !== word);
  if (misplaced >= 0) yield `"${words[misplaced]}" has no line, or its line is out of order`;
  else if (rows.length > words.length) yield 'there are more clues than words';
  for (const [word, clue = ''] of rows) {
    if (!clue || clue !== clue.trim().normalize()) {
      yield `"${word}" needs one tab, and then a clue in NFC`;
    }
    if (clue.length > LONGEST_CLUE) yield `the clue for "${word}" is over ${LONGEST_CLUE} letters`;
    for (const part of clue.toLowerCase().match(/\p{L}+/gu) ?? []) {
      if (givesAway(part, word, STEMMERS[language])) yield `"${part}" gives away "${word}"`;
    }
  }
}

const languages = process.argv.length > 2 ? process.argv.slice(2) : WORD_LANGUAGES;
const found = languages.flatMap((language) =>
  [...faults(language)].map((fault) => `The clues in ${language}: ${fault}.`),
);
if (found.length > 0) giveUp(found.join('\n'));
console.log(`The clues pass in ${languages.join(', ')}.`);
