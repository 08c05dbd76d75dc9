// After a win: the moves that lost ground and why, with the rest folded away.

import { el, fill } from '../../dom/elements.js';
import { Session } from '../../engine/rules.js';
import { solver } from '../../engine/solver.js';
import { reasonFor } from '../../game/game.js';
import { count } from '../../player/wording.js';
import { fromLink, game } from '../table.js';
import { lineChart } from './chart.js';
import { pagedList, thumbnail } from './parts.js';
import { play, tell } from './sheet.js';

/** @import { Stage } from '../../engine/solver.js' */
/** @import { Screen } from './sheet.js' */

const MILLISECONDS = 15000;

/** @type {Screen} */
export const review = {
  title: 'Review',
  draw(body, { left }) {
    const stopper = new AbortController();
    left.addEventListener('abort', () => stopper.abort());
    const stop = el('button', { onclick: () => stopper.abort() }, 'Stop search');
    body.append(stop);
    let isOver = false;
    /** @param {number} share */
    const onProgress = (share) => isOver || left.aborted || tell('Reviewing…', share);
    onProgress(0);
    game.searches.settlePar();

    return solver
      .review(game.about.start, game.session.played(), {
        milliseconds: MILLISECONDS,
        stop: stopper.signal,
        onProgress,
      })
      .finally(() => (isOver = true))
      .then(async (stages) => {
        if (left.aborted) return;
        const wasOnStop = document.activeElement === stop;
        fill(body, ...(await reviewParts(stages)));
        if (wasOnStop) body.focus();
        tell(summary(stages));
      })
      .catch((error) => left.aborted || tell(reasonFor(error)));
  },
};

/** @param {Stage[]} stages */
function summary(stages) {
  const losses = stages.filter((stage) => stage.better).length;
  const text = losses ? `${count(losses, 'move')} lost ground.` : 'No move lost ground.';
  if (stages.every((stage) => stage.proved)) return text;
  return `${losses ? text : ''} Some distances are estimates, and only a proved loss is marked.`;
}

/** @param {Stage} stage */
const distance = ({ distance, proved }) => (proved ? `${distance}` : `${distance} (estimate)`);

/** @param {Stage[]} stages */
async function reviewParts(stages) {
  const moves = stages.slice(0, -1).map((stage, index) => ({ ...stage, index }));
  const losses = moves.filter(({ better }) => better);
  /** @param {(typeof moves)[number]} move */
  const line = (move) =>
    el(
      'p',
      {},
      el('b', {}, `Move ${move.index + 1}: ${move.played}.`),
      ` Distance ${distance(move)} to ${distance(stages[move.index + 1])}.`,
    );

  const lost = await pagedList(
    (skip, most) => losses.slice(skip, skip + most),
    (move) =>
      el(
        'li',
        { class: 'card stack loss' },
        move.link && thumbnail(game.about.kind, new Session(move.link, 1).snapshot().tiles),
        line(move),
        el('p', {}, `Lost ground: ${move.better} was better. ${move.why ?? ''}`),
        el(
          'div',
          { class: 'row' },
          el(
            'button',
            { onclick: () => play(fromLink(`${move.link}&practice=moment`)) },
            'Try this moment again',
          ),
          el(
            'button',
            { class: 'plain', onclick: () => playOnFrom(move.index) },
            'Play on from here',
          ),
        ),
      ),
  );
  const all = await pagedList(
    (skip, most) => moves.slice(skip, skip + most),
    (move) =>
      el(
        'li',
        {},
        line(move),
        move.better && el('p', { class: 'small' }, `${move.better} was better.`),
      ),
  );
  const chart = lineChart({
    description: 'Distance to the goal by move. The list of every move gives the same figures.',
    values: stages.map((stage) => stage.distance),
    write: String,
    ends: ['Start', `Move ${moves.length}`],
    markOf: (index) =>
      stages[index - 1]?.better ? 'loss' : stages[index].proved ? undefined : 'estimate',
  });
  return [
    el('h3', {}, 'Distance to the goal'),
    chart,
    losses.length > 0 && lost.element,
    losses.length > 0 &&
      el(
        'p',
        { class: 'small' },
        'Playing on from a move begins a new attempt, which counts as helped.',
      ),
    el('details', { class: 'card' }, el('summary', {}, 'Every move'), all.element),
  ];
}

/** @param {number} moves how many to keep */
function playOnFrom(moves) {
  const { save, about, session } = game;
  play(() => {
    // The won game stays as it is, so the new attempt starts from a copy. An exercise has no save.
    const copy = save ? Session.resume(save, undefined) : new Session(about.address, 1);
    if (!save) copy.play(session.played());
    copy.goBackTo(moves);
    return copy;
  });
}
