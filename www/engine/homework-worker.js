// Deals a pupil's puzzles. It has a worker of its own, so that it waits for no search.

import { expose } from 'comlink';
import init, { dealHomework } from '../../pkg/solver.js';
import { ensureSegmenter } from './letters.js';

export const api = {
  async load() {
    await Promise.all([init(), ensureSegmenter()]);
  },
  dealHomework,
};

expose(api);
