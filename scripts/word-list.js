// Makes data/words.txt from SCOWL: node scripts/word-list.js [SCOWL folder]

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const scowl = process.argv[2] ?? '/usr/share/dict/scowl';
const data = join(import.meta.dirname, '..', 'data');

/** @param {string} path */
const lines = (path) => readFileSync(path, 'latin1').split('\n').filter(Boolean);

/**
 * @param {RegExp} kinds which of SCOWL's lists to read
 * @param {number} level up to which rarity
 */
function scowlWords(kinds, level) {
  const files = readdirSync(scowl).filter(
    (name) => kinds.test(name) && Number(name.split('.').pop()) <= level,
  );
  return new Set(files.flatMap((name) => lines(join(scowl, name))));
}

const common = scowlWords(/^(english|american)-words/, 20);
const known = scowlWords(/-words\./, 80);
const stems = scowlWords(/-words\./, 35);

/** @param {string} word */
function isInflection(word) {
  const endings = [
    [/s$/, ''],
    [/es$/, ''],
    [/ie[sd]$/, 'y'],
    [/(ed|ing|est)$/, ''],
    [/(ed|ing|est)$/, 'e'],
    [/(.)\1(ed|ing|est)$/, '$1'],
    [/i(er|est)$/, 'y'],
  ];
  return endings.some(([ending, stemEnding]) => {
    const stem = word.replace(ending, String(stemEnding));
    return stem !== word && stem.length > 2 && stems.has(stem);
  });
}

/** @param {string} word */
const letters = (word) => [...word].sort().join('');

/** @type {Map<string, number>} */
const spellings = new Map();
for (const word of known) spellings.set(letters(word), (spellings.get(letters(word)) ?? 0) + 1);

const unsuitable = new Set(lines(join(data, 'unsuitable-words.txt')));
const fragments = lines(join(data, 'unsuitable-fragments.txt'));
const words = [...common]
  .filter((word) => /^[a-z]{4,10}$/.test(word) && !isInflection(word))
  .filter((word) => spellings.get(letters(word)) === 1)
  .filter((word) => !unsuitable.has(word) && !fragments.some((part) => word.includes(part)))
  .sort((a, b) => a.length - b.length || (a < b ? -1 : 1));

writeFileSync(join(data, 'words.txt'), `${words.join('\n')}\n`);
console.log(`${words.length} words`);
