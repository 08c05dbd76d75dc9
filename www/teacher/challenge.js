// The lesson's row that cannot be sorted. The game would refuse it and say why, which spoils it.

import { byId, el, fill, setShown, setText } from '../dom/elements.js';
import { quickWorker } from '../engine/class.js';
import '../pages/article.js';
import { chosenLanguage } from '../pages/language.js';
import { t, useLanguage } from '../text/catalogue.js';
import { fillMessages } from '../text/markup.js';
import { reasonFor } from '../text/reason.js';

const START = [2, 1, 3, 4, 5, 6];

let row = START;
let moves = 0;

/** @type {(tiles: number[], played: number) => void} */
function show(tiles, played) {
  row = tiles;
  moves = played;
  const draw = (/** @type {number} */ tile, /** @type {number} */ index) =>
    el('li', { class: tile === index + 1 && 'placed' }, `${tile}`);
  fill(byId('tiles'), ...row.map(draw));
  setText(byId('status'), t('challenge-status', { moves, row: row.join(' ') }));
}

async function start() {
  await useLanguage(chosenLanguage(), 'errors', 'challenge');
  fillMessages(document);
  show(START, 0);
  try {
    const sources = await (await quickWorker()).reversalSources(START.length);
    for (const [index, button] of [...byId('moves').children].entries()) {
      const play = () =>
        show(
          sources[index].map((source) => row[source]),
          moves + 1,
        );
      button.addEventListener('click', play);
    }
    byId('restart').addEventListener('click', () => show(START, 0));
  } catch (thrown) {
    setText(byId('status'), reasonFor(thrown));
  }
  setShown(byId('page'), true);
}

start();
