// Deals puzzles and verifies links. It has a worker of its own, so that it waits for no search.

import { expose } from 'comlink';
import init, {
  dailyWord,
  dayLink,
  dealHomework,
  dealLink,
  openClimb,
  supplyWordList,
  typedLink,
  verifiedLink,
  wordListIn,
} from '../wasm/dealer.js';
import { ensureSegmenter } from './letters.js';
import { wordListLoader } from './word-lists.js';

const { loadWordList, loadWordListOf } = wordListLoader({ supplyWordList, wordListIn });

export const api = {
  async load() {
    await Promise.all([init(), ensureSegmenter()]);
  },
  dayLink,
  openClimb,
  typedLink,

  /** @type {(link: string, day: number) => Promise<string>} */
  verifiedLink: (link, day) => loadWordListOf(link).then(() => verifiedLink(link, day)),

  /** @type {(day: number, language: string, beat?: number) => Promise<string>} */
  dailyWord: (day, language, beat) =>
    loadWordList(language).then(() => dailyWord(day, language, beat)),

  /** @type {(...request: Parameters<typeof dealLink>) => Promise<string>} */
  async dealLink(kind, size, difficulty, hidden, language) {
    if (kind === 'word') await loadWordList(language ?? undefined);
    return dealLink(kind, size, difficulty, hidden, language);
  },

  /** @type {(link: string, seed: number) => Promise<string[]>} */
  dealHomework: (link, seed) => loadWordListOf(link).then(() => dealHomework(link, seed)),
};

expose(api);
