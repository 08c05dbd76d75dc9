// "Why it works": three things to play with, set in an article that reads without them.

import './article.js';
import { el } from '../dom/elements.js';
import { loadRules } from '../engine/rules.js';
import { createCharts } from './why/charts.js';
import { loadCoach } from '../engine/coach.js';
import { createParityBoard } from './why/parity-board.js';
import { createPlayground } from './why/playground.js';

/** @type {(id: string, content: Element) => void} */
const show = (id, content) => document.getElementById(id)?.replaceChildren(content);

show('charts', createCharts());

Promise.all([loadRules(), loadCoach()]).then(
  () => {
    show('playground', createPlayground());
    show('parity', createParityBoard());
  },
  () => {
    for (const id of ['playground', 'parity']) {
      show(
        id,
        el('p', {}, 'This board could not load. Check your connection and reload the page.'),
      );
    }
  },
);
