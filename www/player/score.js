// The count against par, the clock, and the search that the player can stop.

import { el, setAttribute, setShown, setText, setVariables, unseen } from '../dom/elements.js';
import { now } from '../game/game.js';
import { duration, parText } from './wording.js';

/** @import { Game } from '../game/game.js' */

/** A longer par is one unbroken bar. */
const MOST_SEGMENTS = 14;
const TICK_MILLISECONDS = 100;

/** @param {() => void} onSearch */
export function createScore(onSearch) {
  const [before, moves, after] = [unseen(''), el('b'), unseen('')];
  const filled = el('i');
  const meter = el('span', { class: 'meter' }, filled);
  const [par, beforeTag, tag] = [el('span', { class: 'par' }), unseen(''), el('small')];
  const score = el('p', { id: 'score' }, before, moves, after, meter, par, beforeTag, tag);
  const clock = el('p', { id: 'clock', role: 'timer' });
  const button = el('button', { id: 'search', onclick: onSearch });
  const progress = el('progress', { 'aria-label': 'Search time used' });
  const element = el(
    'div',
    { class: 'score' },
    score,
    clock,
    el('div', { class: 'search' }, button, progress),
  );
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let ticking;
  let segments = 0;

  /** @param {Game} game */
  function drawClock({ about, snapshot: { clockStarted, win } }) {
    clearInterval(ticking);
    setShown(clock, about.timed);
    if (!about.timed) return;
    const tick = () =>
      setText(clock, duration(win?.time ?? Math.max(0, now() - (clockStarted ?? Infinity))));
    tick();
    if (clockStarted !== undefined && !win) ticking = setInterval(tick, TICK_MILLISECONDS);
  }

  /** @param {Game} game */
  function draw(game) {
    const { about, snapshot, searches } = game;
    const { best, helped } = snapshot;
    const claim =
      about.replay?.helped === undefined ? '' : about.replay.helped ? 'Helped' : 'No help';
    const help = about.replay ? claim : helped ? 'Helped' : about.helpAllowed ? '' : 'No help';
    const noun = about.replay
      ? `of ${snapshot.movesInAll}`
      : snapshot.moves === 1
        ? 'move'
        : 'moves';
    setText(before, about.replay ? 'Move ' : '');
    setText(moves, `${snapshot.moves}`);
    setText(after, ` ${noun}${best ? ' · ' : ''}`);
    setText(par, best ? parText(best) : '');
    setText(beforeTag, help && ' · ');
    setText(tag, help);
    score.classList.toggle('unproved', best?.proved === false);
    score.classList.toggle('long', snapshot.moves > 999);

    const length = best?.length ?? Infinity;
    filled.style.transform = `scaleX(${Math.min(1, snapshot.moves / length)})`;
    meter.classList.toggle('over', snapshot.moves > length);
    const wanted = length > MOST_SEGMENTS ? 1 : length;
    if (segments !== wanted) setVariables(meter, { segments: (segments = wanted) });

    drawClock(game);
    setShown(button, searches.shown || (searches.canSearchLonger && !best?.proved));
    setText(button, searches.shown ? 'Stop search' : 'Search longer');
    setShown(progress, searches.shown);
    setAttribute(progress, 'value', searches.shown?.progress ?? 0);
  }

  return { element, draw };
}
