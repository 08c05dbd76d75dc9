// After a win: distance to the goal by move, as a chart and as a list.

import { goBackTo } from '../play/moves.js';
import { settlePar } from '../play/search.js';
import { ask } from '../solver/client.js';
import { state } from '../state.js';
import { byId, make } from '../view/dom.js';
import { count, reason } from '../view/wording.js';
import { card, dialogNamed, fillInPages, returnToBoard, tell } from './dialog.js';
import { drawChart } from './review-chart.js';

/** @import { Stage } from '../../pkg/solver.js' */

const MILLISECONDS = 15000;

/** @type {AbortController | undefined} */
let latest;

export function showReview() {
  const [stopper, dialog, turn] = [new AbortController(), dialogNamed('review'), state.turn.signal];
  latest = stopper;
  dialog.onclose = byId('review-stop').onclick = () => stopper.abort();
  // Another tab may change the game under an open review.
  turn.addEventListener('abort', () => dialog.close());
  byId('review-wait').hidden = false;
  byId('review-result').hidden = true;

  /** @param {number} share */
  const onProgress = (share) => byId('review-progress').setAttribute('value', `${share}`);
  onProgress(0);
  settlePar();
  const options = { milliseconds: MILLISECONDS, stop: stopper.signal, onProgress };
  ask('review', [state.game.start, state.session.played()], options).then(
    (stages) => latest === stopper && !turn.aborted && drawReview(stages),
    (error) => tell('review', reason(error)),
  );
}

/** @param {Stage} stage */
const distance = ({ distance, proved }) => (proved ? `${distance}` : `${distance} (estimate)`);

/** @param {Stage[]} stages */
function drawReview(stages) {
  const wasOnStop = document.activeElement === byId('review-stop');
  byId('review-wait').hidden = true;
  byId('review-result').hidden = false;
  drawChart(stages);
  fillInPages(byId('review-moves'), byId('review-more'), stages.slice(0, -1), (stage, index) => {
    const change = `Distance ${distance(stage)} to ${distance(stages[index + 1])}.`;
    const loss = stage.better ? ` Lost ground: ${stage.better} was better.` : '';
    const button = card(`Move ${index + 1}: ${stage.played}.`, change + loss, () => {
      returnToBoard('review');
      goBackTo(index);
    });
    return make('li', { className: stage.better ? 'loss' : '' }, button);
  });
  if (wasOnStop) byId('review-moves').querySelector('button')?.focus();

  const losses = stages.filter((stage) => stage.better).length;
  const isExact = stages.every((stage) => stage.proved);
  const summary = losses ? `${count(losses, 'move')} lost ground.` : 'No move lost ground.';
  const caveat = 'Some distances are estimates, and only a proved loss is marked.';
  tell('review', isExact ? summary : `${losses ? summary : ''} ${caveat}`);
}
