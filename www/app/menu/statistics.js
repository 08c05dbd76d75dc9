import { el, fill, setVariables } from '../../dom/elements.js';
import { title } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { t } from '../../text/catalogue.js';
import { today } from '../days.js';
import { backupSection } from './backup.js';
import { allLevels, countStars } from './levels.js';
import { dropdown, figures } from './parts.js';

/** @import { GroupTotals } from '../../engine/history.js' */
/** @import { Screen } from './sheet.js' */

/** @type {Screen} */
export const statistics = {
  title: () => t('statistics'),
  async draw(body, context) {
    const results = el('div', { class: 'stack' });
    const backup = backupSection(context, drawResults);
    body.append(...(context.choice === 'backup' ? [backup, results] : [results, backup]));

    async function drawResults() {
      const summary = await (await currentHistory()).summary(today());
      const { groups, streak, bestStreak, bands, dailiesByTry, dailyStars, bestClimb } = summary;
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
      const { won } = countStars(allLevels(), summary.stars);
      fill(
        results,
        figures([
          [t('stats-wins'), groups[0].wins],
          [t('stats-dailies'), dailiesByTry.reduce((sum, count) => sum + count)],
          [t('stats-stars'), won + dailyStars],
          [t('streak'), streak],
          [t('stats-best-streak'), bestStreak],
          [t('stats-best-climb'), bestClimb],
        ]),
        el('h3', {}, t('stats-by-try')),
        barChart(
          dailiesByTry.map((count, index) => [
            index + 1 < dailiesByTry.length
              ? t('try-number', { number: index + 1 })
              : t('stats-no-par'),
            count,
          ]),
        ),
        filter.element,
        detail,
      );
    }
    await context.follow(drawResults);
  },
};

/** @param {GroupTotals} totals */
function groupName({ group, kind = 'numbers', size, wins }) {
  const names = {
    all: t('stats-all'),
    levels: t('levels'),
    climbs: t('climb'),
    daily: t('stats-daily', { kind }),
    size: title({ kind, size: size ?? 0 }),
  };
  return `${names[group]} (${wins})`;
}

/** @type {(totals: GroupTotals, bands: number[]) => Element[]} */
function groupParts({ overPar, helped, unproved }, bands) {
  const names = bands.map((least, index) => {
    if (least === 0) return t('stats-on-par');
    return index + 1 < bands.length
      ? t('stats-band', { least, most: bands[index + 1] - 1 })
      : t('stats-last-band', { least });
  });
  const counts = [...overPar, helped, unproved];
  const shown = [...names, t('stats-helped'), ...(unproved ? [t('stats-unproved')] : [])];
  return [
    el('h3', {}, t('stats-bands')),
    barChart(shown.map((name, index) => [name, counts[index]])),
    el('p', { class: 'small' }, t('stats-daily-once')),
  ];
}

/** @param {[string, number][]} rows each a name and its count */
function barChart(rows) {
  const most = Math.max(1, ...rows.map(([, count]) => count));
  const bars = rows.map(([name, count]) =>
    setVariables(el('div', {}, el('dt', {}, name), el('dd', {}, `${count}`)), {
      share: count / most,
    }),
  );
  return el('dl', { class: 'bars card' }, ...bars);
}
