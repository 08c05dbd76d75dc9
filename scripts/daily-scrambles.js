// Writes each scheduled word's day and scramble after its clue: node scripts/daily-scrambles.js
// The page uses them to verify a daily word's link without the solver.

import { readFileSync, writeFileSync } from 'node:fs';
import { buildWasm } from './lib/wasm.js';
import { dataLines, dataPath, LENGTHS, WORD_LANGUAGES } from './lib/word-data.js';

buildWasm();
const dealer = await import('../www/wasm/dealer.js');
dealer.initSync({ module: readFileSync(new URL('../www/wasm/dealer_bg.wasm', import.meta.url)) });

for (const language of WORD_LANGUAGES) {
  const [words, schedule, unsuitable] = ['words', 'daily-words', 'unsuitable-fragments'].map(
    (name) => readFileSync(dataPath(language, `${name}.txt`), 'utf8'),
  );
  dealer.supplyWordList(language, words, schedule, unsuitable);
  const scheduled = schedule.trim().split(/\s+/);

  /** @param {string} line */
  function withScramble(line) {
    const [word, clue] = line.split('\t');
    const day = scheduled.indexOf(word) + 1;
    if (day === 0) return `${word}\t${clue}\n`;
    const [scramble] =
      `${new URLSearchParams(dealer.dailyWord(day, language)).get('hidden')}`.split(':');
    return `${word}\t${clue}\t${day}\t${scramble}\n`;
  }
  for (const name of LENGTHS.map((length) => `clues-${length}.txt`)) {
    writeFileSync(dataPath(language, name), dataLines(language, name).map(withScramble).join(''));
  }
}
