// Deals a pupil's puzzles. It has a worker of its own, so that it waits for no search.

import { expose } from 'comlink';
import init, { dealHomework } from '../../pkg/solver.js';
import { ensureSegmenter } from './letters.js';
import { loadWordListOf } from './word-lists.js';

export const api = {
  async load() {
    await Promise.all([init(), ensureSegmenter()]);
  },

  /** @type {(link: string, seed: number) => Promise<string[]>} */
  dealHomework: (link, seed) => loadWordListOf(link).then(() => dealHomework(link, seed)),
};

expose(api);
