// Deals a pupil's puzzles. It has a worker of its own, so that it waits for no search.

import { expose } from 'comlink';
import init, { dealHomework, supplyWordList, wordListIn } from '../wasm/solver.js';
import { ensureSegmenter } from './letters.js';
import { wordListLoader } from './word-lists.js';

const { loadWordListOf } = wordListLoader({ supplyWordList, wordListIn });

export const api = {
  async load() {
    await Promise.all([init(), ensureSegmenter()]);
  },

  /** @type {(link: string, seed: number) => Promise<string[]>} */
  dealHomework: (link, seed) => loadWordListOf(link).then(() => dealHomework(link, seed)),
};

expose(api);
