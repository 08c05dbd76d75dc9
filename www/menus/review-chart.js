import { byId, makeSvg } from '../view/dom.js';

/** @import { Stage } from '../../pkg/solver.js' */

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 310, 20, 112];
/** Beyond this, marks would hide the line. */
const MOST_MARKS = 120;

/**
 * A diamond follows each move that lost ground, and a hollow dot is an estimate.
 * @param {Stage[]} stages
 */
export function drawChart(stages) {
  const moves = stages.length - 1;
  const farthest = stages.reduce((most, stage) => Math.max(most, stage.distance), 1);
  const points = stages.map(({ distance }, index) => [
    LEFT + ((RIGHT - LEFT) * index) / moves,
    BOTTOM - ((BOTTOM - TOP) * distance) / farthest,
  ]);
  const marks = (moves > MOST_MARKS ? [] : points).map(([x, y], index) =>
    stages[index - 1]?.better
      ? makeSvg('path', { class: 'loss', d: `M${x} ${y - 5}l5 5-5 5-5-5z` })
      : makeSvg('circle', {
          class: stages[index].proved ? 'exact' : 'estimate',
          cx: x,
          cy: y,
          r: 2.5,
        }),
  );
  /** @type {(text: string | number, x: number, y: number, anchor: string) => Element} */
  const label = (text, x, y, anchor) => makeSvg('text', { x, y, 'text-anchor': anchor }, `${text}`);

  const chart = byId('review-chart');
  chart.ariaLabel = 'Distance to the goal by move. The list below gives the same figures.';
  chart.replaceChildren(
    makeSvg('path', { class: 'axes', d: `M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}` }),
    makeSvg('polyline', { points: points.join(' ') }),
    ...marks,
    label('Distance to the goal', LEFT, 10, 'start'),
    label(farthest, LEFT - 7, TOP + 4, 'end'),
    label(0, LEFT - 7, BOTTOM + 4, 'end'),
    label('Start', LEFT, BOTTOM + 16, 'start'),
    label(`Move ${moves}`, RIGHT, BOTTOM + 16, 'end'),
  );
}
