// Against the clock: random boards of one size.

import { el, fill } from '../../dom/elements.js';
import { sizesToDeal } from '../../engine/rules.js';
import { duration } from '../../player/wording.js';
import { currentHistory } from '../../store/history.js';
import { changeSettings, settings } from '../../store/settings.js';
import { t } from '../../text/catalogue.js';
import { race } from '../openings.js';
import { askTwice, dropdown, figures } from './parts.js';

/** @import { Times } from '../../engine/history.js' */
/** @import { Screen } from './sheet.js' */

/** @param {{ time?: number }} [timing] */
function timeText(timing) {
  if (!timing) return t('race-none');
  return timing.time === undefined ? t('race-left') : duration(timing.time);
}

/** @type {Screen} */
export const clock = {
  title: () => t('against-the-clock'),
  async draw(body, { games, play, tell }) {
    /** @type {Times[]} */
    let times = [];
    const sizes = sizesToDeal('numbers').map(
      (each) => /** @type {[number, number]} */ ([each, each]),
    );
    const size = dropdown(t('tiles'), sizes, settings().clockSize, () => {
      changeSettings({ clockSize: Number(size.select.value) });
      drawTimes();
    });
    const onclick = () => play(race(Number(size.select.value)));
    const start = el('button', { class: 'primary', onclick }, t('race-start'));
    const results = el('div', { class: 'stack' });
    body.append(
      el('div', { class: 'card stack' }, el('p', {}, t('race-rules')), size.element, start),
      results,
    );

    async function fetchTimes() {
      times = await (await currentHistory()).times(games.current().about.attempt);
      drawTimes();
    }

    /** @param {Times['recent'][number]} past */
    function raceRow(past) {
      const time = timeText(past);
      const words = {
        label: t('strike-out'),
        name: t('strike-out-name', { time }),
        again: t('strike-out-again'),
      };
      const strike = askTwice(words, tell, async () => {
        const isStored = await (await currentHistory()).strikeOut(past.save);
        await fetchTimes();
        body.focus();
        tell(isStored ? t('struck-out') : t('not-stored'));
      });
      return el('li', { class: 'field' }, el('b', {}, time), strike);
    }

    function drawTimes() {
      const own = times.find((each) => each.size === Number(size.select.value));
      const rows = [...(own?.recent ?? [])].reverse().map(raceRow);
      fill(
        results,
        figures([
          [t('race-best'), timeText(own?.best === undefined ? undefined : { time: own.best })],
          [t('race-average', { count: 5 }), timeText(own?.ofFive)],
          [t('race-average', { count: 12 }), timeText(own?.ofTwelve)],
        ]),
        el(
          'p',
          { class: 'small' },
          t('race-count', { count: own?.count ?? 0 }),
          ' ',
          t('race-averages'),
        ),
        rows.length > 0 &&
          el('ol', { class: 'card stack', 'aria-label': t('race-latest') }, ...rows),
      );
    }

    await fetchTimes();
  },
};
