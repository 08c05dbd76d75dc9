// "Why it works": three things to play with, set in an article that reads without them.

import { byId, el } from '../dom/elements.js';
import { loadDealer } from '../engine/why.js';
import { loadRules } from '../engine/rules.js';
import { loadMessages, t } from '../text/catalogue.js';
import { openArticle } from './article.js';
import { createCharts } from './why/charts.js';
import { createParityBoard } from './why/parity-board.js';
import { createPlayground } from './why/playground.js';

/** @type {(id: string, needs: Promise<unknown>[], create: () => Element) => Promise<void>} */
async function showBoard(id, needs, create) {
  const failed = () => el('p', {}, t('why-board-failed'));
  byId(id).replaceChildren(await Promise.all(needs).then(create, failed));
}

openArticle('why').then(() => {
  byId('charts').replaceChildren(createCharts());
  const coach = loadDealer();
  const messages = loadMessages('errors', 'play', 'extras', 'coach', 'playground');
  showBoard('playground', [loadRules(), coach, messages], createPlayground);
  showBoard('parity', [coach], createParityBoard);
});
