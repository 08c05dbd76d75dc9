// Charts of how many boards have each par. tests/rust/native/coach.rs checks the figures.

import { el, fill, setText, setVariables } from '../../dom/elements.js';
import { tileColour } from '../../board/ramp.js';
import censuses from './census.json';
import { createSizePicker } from './size-picker.js';
import { pageLocale, t } from '../../text/catalogue.js';
import { linkToGame } from '../article.js';

const FIRST_SIZE = 8;
/** With more bars than this, only every fifth has room for its number. */
const MOST_LABELS = 12;

export function createCharts() {
  const chart = el('div', { class: 'chart', role: 'img', dir: 'ltr' });
  const summary = el('p', { class: 'caption', 'aria-live': 'polite' });
  const hardestTitle = el('h3');
  const hardestLinks = el('ul', { class: 'hardest' });
  const figures = el('tbody');

  /** @param {number} size */
  function draw(size) {
    const { boardsByPar, hardest } = censuses[size - censuses[0].size];
    const [most, highestPar] = [Math.max(...boardsByPar), boardsByPar.length - 1];
    const total = boardsByPar.reduce((sum, boards) => sum + boards);
    const mean = boardsByPar.reduce((sum, boards, par) => sum + boards * par, 0) / total;

    chart.setAttribute('aria-label', t('why-chart-picture', { size }));
    fill(chart, ...boardsByPar.map((boards, par) => createBar(boards, par, most, highestPar)));
    setText(summary, t('why-chart-summary', { size, total, mean, most }));
    setText(hardestTitle, nameHardest(hardest.length, boardsByPar[highestPar], highestPar));
    fill(hardestLinks, ...hardest.map(createLink));
    fill(figures, ...boardsByPar.map(createTableRow));
  }

  draw(FIRST_SIZE);
  const sizes = censuses.map(({ size }) => size);
  const headings = [t('why-chart-par'), t('why-chart-boards')].map((text) =>
    el('th', { scope: 'col' }, text),
  );
  return el(
    'div',
    {},
    createSizePicker({ name: t('why-chart-sizes'), sizes, chosen: FIRST_SIZE, onPick: draw }),
    chart,
    el('p', { class: 'small axis', 'aria-hidden': 'true' }, t('why-chart-axis')),
    summary,
    hardestTitle,
    hardestLinks,
    el(
      'details',
      {},
      el('summary', {}, t('why-chart-figures')),
      el('table', {}, el('thead', {}, el('tr', {}, ...headings)), figures),
    ),
  );
}

/** @type {(boards: number, par: number, most: number, highestPar: number) => HTMLElement} */
function createBar(boards, par, most, highestPar) {
  const isLabelled = highestPar < MOST_LABELS || par % 5 === 0;
  const title = t('why-chart-bar', { par, boards });
  const bar = el('div', { title }, isLabelled && el('span', {}, `${par}`));
  return setVariables(bar, { share: boards / most, colour: tileColour(par + 1, highestPar + 1) });
}

/** @type {(listed: number, boards: number, par: number) => string} */
const nameHardest = (listed, boards, par) =>
  listed < boards
    ? t('why-chart-some-hardest', { listed, boards, par })
    : t('why-chart-hardest', { boards, par });

/** @param {number[]} tiles */
const createLink = (tiles) =>
  el('li', {}, el('a', { href: linkToGame(`numbers=${tiles}`), dir: 'ltr' }, tiles.join(' ')));

/** @type {(boards: number, par: number) => HTMLElement} */
const createTableRow = (boards, par) =>
  el('tr', {}, el('td', {}, `${par}`), el('td', {}, boards.toLocaleString(pageLocale())));
