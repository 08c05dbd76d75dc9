import { el, fill, setVariables } from '../../dom/elements.js';
import { sentences, title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { t } from '../../text/catalogue.js';
import { today, writeDay } from '../days.js';
import { backupSection } from './backup.js';
import { lineChart } from './chart.js';
import { allLevels, countStars } from './levels.js';
import { dropdown, figures } from './parts.js';

/** @import { Progress } from '../../engine/history.js' */
/** @import { Screen } from './sheet.js' */

/** @type {Screen} */
export const statistics = {
  title: () => t('statistics'),
  async draw(body, visit) {
    const results = el('div', { class: 'stack' });
    const backup = backupSection(visit, drawResults);
    body.append(...(visit.choice === 'backup' ? [backup, results] : [results, backup]));

    async function drawResults() {
      const summary = await (await currentHistory()).summary(today());
      const { groups, streak, bestStreak, bands } = summary;
      const detail = el('div', { class: 'stack' });
      const drawGroup = () =>
        fill(detail, ...groupParts(groups[Number(filter.select.value)], bands));
      const filter = dropdown(
        t('stats-show'),
        groups.map((group, index) => [index, groupName(group)]),
        0,
        drawGroup,
      );
      drawGroup();
      const { won, total } = countStars(allLevels(), summary.stars);
      fill(
        results,
        figures([
          [t('stats-wins'), groups[0].wins],
          [t('streak'), streak],
          [t('stats-best-streak'), bestStreak],
          [t('stats-stars'), t('stats-of', { won, total })],
        ]),
        filter.element,
        detail,
      );
    }
    await drawResults();
  },
};

/** @param {Progress} progress */
function groupName({ group, kind = 'numbers', size, wins }) {
  const names = {
    all: t('stats-all'),
    levels: t('levels'),
    daily: t('stats-daily', { kind }),
    size: title({ kind, size: size ?? 0 }),
  };
  return `${names[group]} (${wins})`;
}

/** @type {(progress: Progress, bands: number[]) => Element[]} */
function groupParts({ group, overPar, helped, unproved, trend }, bands) {
  const names = bands.map((least, index) => {
    if (least === 0) return t('stats-on-par');
    return index + 1 < bands.length
      ? t('stats-band', { least, most: bands[index + 1] - 1 })
      : t('stats-last-band', { least });
  });
  const counts = [...overPar, helped, unproved];
  const bars = [...names, t('stats-helped'), ...(unproved ? [t('stats-unproved')] : [])].map(
    (name, index) =>
      setVariables(el('div', {}, el('dt', {}, name), el('dd', {}, `${counts[index]}`)), {
        share: counts[index] / Math.max(1, ...counts),
      }),
  );
  const about = group === 'all' ? t('trend-about-all') : t('trend-about');
  return [
    el('h3', {}, t('stats-bands')),
    el('dl', { class: 'bars card' }, ...bars),
    el('p', { class: 'small' }, t('stats-daily-once')),
    el('h3', {}, t('trend')),
    ...(trend.length > 1
      ? [trendChart(trend), el('p', { class: 'small' }, sentences(about, latest(trend)))]
      : [el('p', { class: 'card small' }, sentences(t('trend-empty'), about))]),
  ];
}

/** @param {Progress['trend']} trend */
function latest(trend) {
  const { wins, percentOver } = trend[trend.length - 1];
  return percentOver
    ? t('trend-over', { wins, percent: percentOver })
    : t('trend-on-par', { wins });
}

/** @param {Progress['trend']} trend */
function trendChart(trend) {
  /** @param {number} index */
  const date = (index) =>
    writeDay(trend[index].day, { day: 'numeric', month: 'short', year: 'numeric' });
  const values = trend.map(({ percentOver }) => percentOver);
  return lineChart({
    description: t('trend-values', { values: values.join(', ') }),
    values,
    write: (percent) => (percent ? t('trend-percent', { percent }) : t('trend-par')),
    ends: [date(0), date(trend.length - 1)],
  });
}
