// Against the clock: random boards of one size.

import { el, fill } from '../../dom/elements.js';
import { sizesToDeal } from '../../engine/rules.js';
import { count, duration } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { changeSettings, settings } from '../../store/settings.js';
import { race } from '../deals.js';
import { lineChart } from './chart.js';
import { dropdown, figures } from './parts.js';
import { play } from './sheet.js';

/** @import { Times } from '../../engine/history.js' */
/** @import { Screen } from './sheet.js' */

/** @type {Screen} */
export const clock = {
  title: 'Against the clock',
  async draw(body) {
    /** @type {Times[]} */
    let times = [];
    const size = dropdown(
      'Tiles',
      sizesToDeal(false).map((each) => [each, each]),
      settings().clockSize,
      () => {
        changeSettings({ clockSize: Number(size.select.value) });
        drawTimes();
      },
    );
    const start = el(
      'button',
      { class: 'primary', onclick: () => play(race(Number(size.select.value))) },
      'Start',
    );
    const rules =
      'Random boards, with no help. The clock starts with your first move and never pauses.';
    const results = el('div', { class: 'stack' });
    body.append(
      el('div', { class: 'card stack' }, el('p', {}, rules), size.element, start),
      results,
    );

    function drawTimes() {
      const own = times.find((each) => each.size === Number(size.select.value));
      /** @param {number} [time] */
      const write = (time) => (time === undefined ? 'None yet' : duration(time));
      const chart =
        own &&
        lineChart({
          description: `Your latest times, earliest first: ${own.recent.map(duration).join(', ')}.`,
          values: own.recent,
          write: (time) => `${Math.round(time / 1000)} s`,
          ends: [own.recent.length > 1 ? `${own.recent.length - 1} before` : '', 'Latest'],
        });
      fill(
        results,
        figures({
          Best: write(own?.best),
          'Average of 5': write(own?.ofFive),
          'Average of 12': write(own?.ofTwelve),
        }),
        chart,
        el(
          'p',
          { class: 'small' },
          `${count(own?.count ?? 0, 'board')} so far. An average is of your latest times, without their best and worst.`,
        ),
      );
    }

    times = await (await currentHistory()).times();
    drawTimes();
  },
};
