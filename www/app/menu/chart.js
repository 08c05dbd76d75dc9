// A line chart. Its caller gives the same figures in words.

import { svg } from '../../dom/elements.js';

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 310, 12, 112];

/**
 * @param {object} chart
 * @param {string} chart.description
 * @param {number[]} chart.values from 0 up
 * @param {(value: number) => string} chart.write a value on the axis
 * @param {[string, string]} chart.ends what the first and last values are
 */
export function lineChart({ description, values, write, ends }) {
  const highest = values.reduce((most, value) => Math.max(most, value), 1);
  const points = values.map((value, index) => [
    LEFT + (RIGHT - LEFT) * (values.length > 1 ? index / (values.length - 1) : 0.5),
    BOTTOM - ((BOTTOM - TOP) * value) / highest,
  ]);
  const marks = points.map(([cx, cy]) => svg('circle', { cx, cy, r: 3 }));
  /** @type {(text: string, x: number, y: number, anchor: string) => Element} */
  const label = (text, x, y, anchor) => svg('text', { x, y, 'text-anchor': anchor }, text);

  return svg(
    'svg',
    {
      class: 'chart card',
      viewBox: '0 0 320 134',
      role: 'img',
      'aria-label': description,
      direction: 'ltr',
    },
    svg('path', { class: 'axes', d: `M${LEFT} ${TOP}H${RIGHT}M${LEFT} ${BOTTOM}H${RIGHT}` }),
    svg('path', { class: 'area', d: `M${points[0][0]} ${BOTTOM}L${points.join(' ')}V${BOTTOM}z` }),
    svg('polyline', { points: points.join(' ') }),
    ...marks,
    label(write(highest), LEFT - 8, TOP + 4, 'end'),
    label(write(0), LEFT - 8, BOTTOM + 4, 'end'),
    label(ends[0], LEFT, BOTTOM + 18, 'start'),
    label(ends[1], RIGHT, BOTTOM + 18, 'end'),
  );
}
