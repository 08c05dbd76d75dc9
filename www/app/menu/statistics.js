import { el, fill, setVariables } from '../../dom/elements.js';
import { count, title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { today, writeDay } from '../days.js';
import { backupSection } from './backup.js';
import { lineChart } from './chart.js';
import { allLevels, countStars } from './levels.js';
import { dropdown, figures } from './parts.js';

/** @import { Progress } from '../../engine/history.js' */
/** @import { Screen } from './sheet.js' */

/** @type {Screen} */
export const statistics = {
  title: 'Statistics',
  async draw(body, { choice }) {
    const results = el('div', { class: 'stack' });
    const backup = backupSection(drawResults);
    body.append(...(choice === 'backup' ? [backup, results] : [results, backup]));

    async function drawResults() {
      const summary = await (await currentHistory()).summary(today());
      const { groups, streak, bestStreak, bands } = summary;
      const detail = el('div', { class: 'stack' });
      const drawGroup = () =>
        fill(detail, ...groupParts(groups[Number(filter.select.value)], bands));
      const filter = dropdown(
        'Show',
        groups.map((group, index) => [index, groupName(group)]),
        0,
        drawGroup,
      );
      drawGroup();
      const stars = `${countStars(summary)} of ${3 * allLevels().length}`;
      fill(
        results,
        figures({ Wins: groups[0].wins, Streak: streak, 'Best streak': bestStreak, Stars: stars }),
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
    all: 'All games',
    levels: 'Levels',
    daily: `Daily ${kind}`,
    size: title({ kind, size }),
  };
  return `${names[group]} (${wins})`;
}

/** @type {(progress: Progress, bands: number[]) => Element[]} */
function groupParts({ group, overPar, helped, unproved, trend }, bands) {
  const names = bands.map((least, index) => {
    if (least === 0) return 'On par';
    return index + 1 < bands.length
      ? `${least} to ${bands[index + 1] - 1} over`
      : `${least} or more`;
  });
  const counts = [...overPar, helped, unproved];
  const bars = [...names, 'With help', ...(unproved ? ['Par not proved'] : [])].map((name, index) =>
    setVariables(el('div', {}, el('dt', {}, name), el('dd', {}, `${counts[index]}`)), {
      share: counts[index] / Math.max(1, ...counts),
    }),
  );
  const about = `It shows unaided wins${group === 'all' ? ', apart from the levels' : ''}.`;
  return [
    el('h3', {}, 'Wins by moves over par'),
    el('dl', { class: 'bars card' }, ...bars),
    el('p', { class: 'small' }, 'A daily counts once, by its first win.'),
    el('h3', {}, 'How near par, over time'),
    ...(trend.length > 1
      ? [trendChart(trend), el('p', { class: 'small' }, `${about} ${latest(trend)}`)]
      : [el('p', { class: 'card small' }, `The chart begins with your second win. ${about}`)]),
  ];
}

/** @param {Progress['trend']} trend */
function latest(trend) {
  const { wins, percentOver } = trend[trend.length - 1];
  const games = wins === 1 ? 'Your last one was' : `Your last ${count(wins, 'win')} were`;
  return `${games} ${percentOver ? `${percentOver}% over` : 'on'} par.`;
}

/** @param {Progress['trend']} trend */
function trendChart(trend) {
  /** @param {number} index */
  const date = (index) =>
    writeDay(trend[index].day, { day: 'numeric', month: 'short', year: 'numeric' });
  const values = trend.map(({ percentOver }) => percentOver);
  return lineChart({
    description: `Percent over par, earliest first: ${values.join(', ')}.`,
    values,
    write: (percent) => (percent ? `+${percent}%` : 'Par'),
    ends: [date(0), date(trend.length - 1)],
  });
}
