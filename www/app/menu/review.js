// After a game: the three choices that cost most, with the rest folded away.

import { el, fill } from '../../dom/elements.js';
import { solver } from '../../engine/solver.js';
import { choiceCard, trailsCard } from '../../review/choice-card.js';
import { squareRow } from '../../review/tries.js';
import { say, t } from '../../text/catalogue.js';
import { keepReview } from '../address.js';
import { today } from '../days.js';
import { pagedList } from './parts.js';

/** @import { Choice } from '../../engine/solver.js' */
/** @import { Screen } from './sheet.js' */

const MILLISECONDS = 15000;

/** @type {Screen} */
export const review = {
  title: () => t('review'),
  async draw(body, { games, signal, showMessage, play }) {
    const game = games.current();
    const stopper = new AbortController();
    signal.addEventListener('abort', () => stopper.abort());
    const stop = el('button', { onclick: () => stopper.abort() }, t('search-stop'));
    body.append(stop);
    let isOver = false;
    /** @param {number} share */
    const onProgress = (share) => isOver || signal.aborted || showMessage(t('reviewing'), share);
    onProgress(0);
    game.searches.finishParSearch();
    const options = { milliseconds: MILLISECONDS, stop: stopper.signal, onProgress };
    const { choices, squares, trails } = await solver
      .review(game.review(), options)
      .finally(() => (isOver = true));
    if (signal.aborted) return;

    /** @param {Choice} choice */
    function card(choice) {
      async function onclick() {
        const session = game.session.playOnFrom(choice.after, today());
        session.follow(...choice.best);
        await play(() => ({ session }), keepReview);
        if (games.current().session === session)
          games.current().showAdvice(choice.ring !== undefined);
      }
      return choiceCard(choice, el('button', { onclick }, t('review-play-on')));
    }
    const costliest = choices.filter(({ isCostliest }) => isCostliest);
    const all = await pagedList((skip, most) => choices.slice(skip, skip + most), choiceLine);
    const hasRing = game.about.ring !== false || choices.some(({ ring }) => ring);
    const wasOnStop = document.activeElement === stop;
    fill(
      body,
      el('p', { class: 'small', id: 'review-summary', role: 'alert' }, summary(choices, costliest)),
      squares && el('p', { class: 'card' }, squareRow(squares)),
      hasRing &&
        trails.length > 0 &&
        trailsCard(trails, game.snapshot.movesInAll, choices[0].best[1]),
      ...costliest.map(card),
      costliest.length > 0 && el('p', { class: 'small' }, t('review-is-help')),
      el('details', { class: 'card' }, el('summary', {}, t('review-every-move')), all.element),
    );
    if (wasOnStop) body.focus();
    showMessage('');
  },
};

/** @type {(choices: Choice[], costliest: Choice[]) => string} */
function summary(choices, costliest) {
  const cost = costliest.reduce((sum, choice) => sum + choice.cost, 0);
  const isProved = choices.every(({ isEstimate }) => !isEstimate);
  if (cost === 0) return isProved ? t('review-perfect') : t('review-nothing-proved');
  const isAll = choices.every((choice) => choice.cost === 0 || choice.isCostliest);
  return isAll && isProved
    ? t('review-cost', { count: costliest.length, cost })
    : t('review-cost-most');
}

/** @param {Choice} choice */
function choiceLine({ done, cost, isEstimate }) {
  const bound = isEstimate ? 'least' : 'exact';
  return el(
    'li',
    {},
    say(done.text),
    ' ',
    cost > 0 && el('b', {}, t('review-extra', { cost, bound })),
  );
}
