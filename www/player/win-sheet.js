// After a win: the stars, how each move did, and one next step.

import { ArrowRight, ChartLine, Link, RotateCcw, Share2, Star } from 'lucide';
import { el, fill, icon, setAttribute, setShown, setText } from '../dom/elements.js';
import { duration, ground, groundText, verdict } from './wording.js';

/** @import { Game } from '../game/game.js' */
/** @import { Commands } from './player.js' */

/** A longer game has the sentence alone. */
const MOST_SQUARES = 60;

/** @param {number} won */
export const starRow = (won) =>
  [1, 2, 3].map((star) => el('span', { class: star <= won ? 'star won' : 'star' }, icon(Star)));

/** @param {Commands} commands */
export function createWinSheet(commands) {
  const stars = el('p', { id: 'stars', role: 'img' });
  const [result, losses] = [el('span', { id: 'verdict' }), el('span')];
  const strip = el('p', { class: 'strip', 'aria-hidden': 'true' });
  const nextName = el('span');
  const next = el(
    'button',
    { id: 'next', class: 'primary', onclick: commands.next },
    nextName,
    icon(ArrowRight),
  );
  const review = el(
    'button',
    { class: 'plain', onclick: commands.review },
    icon(ChartLine),
    'Review',
  );
  const again = el(
    'button',
    { class: 'plain', onclick: commands.again },
    icon(RotateCcw),
    'Play again',
  );
  const share = el('button', { class: 'plain', onclick: commands.share }, icon(Share2), 'Share');
  const handIn = el('button', { class: 'hand-in', onclick: commands.handIn });
  const body = el(
    'div',
    { id: 'win' },
    el('p', { class: 'verdict' }, result, ' ', losses),
    strip,
    handIn,
    next,
    el('div', { class: 'row' }, review, again, share),
  );
  /** @type {Game | undefined} */
  let wonGame;

  /** @param {string} name */
  const nameHandIn = (name) => fill(handIn, icon(Link), name);

  return {
    stars,
    body,
    focus: () => (next.hidden ? again : next).focus(),
    showCopied: () => nameHandIn('Replay link copied'),

    /** @type {(game: Game, view: { nextStep?: string, isSetWork: boolean }) => void} */
    draw(game, { nextStep, isSetWork }) {
      const { about, snapshot, stages } = game;
      const { win } = snapshot;
      setShown(body, win);
      setShown(stars, win && !about.practice);
      if (!win) return;
      // Until par is proved there are none to give, but they keep their room.
      const name =
        win.stars === undefined ? 'No stars until par is proved' : `${win.stars} of 3 stars`;
      if (wonGame !== game || stars.getAttribute('aria-label') !== name)
        fill(stars, ...starRow(win.stars ?? 0));
      if (wonGame !== game) nameHandIn('Copy replay link');
      wonGame = game;
      setAttribute(stars, 'aria-label', name);

      const time = win.time === undefined ? '' : `Your time is ${duration(win.time)}. `;
      setText(result, time + verdict(snapshot));
      setText(losses, stages ? groundText(stages) : '');
      const squares =
        snapshot.moves > MOST_SQUARES
          ? []
          : stages
            ? ground(stages)
            : Array(snapshot.moves).fill('unknown');
      fill(strip, ...squares.map((mark) => el('i', { class: mark })));
      setText(nextName, nextStep ?? '');
      setShown(next, nextStep);
      setShown(review, win.canReview);
      setShown(share, !about.practice);
      setShown(handIn, isSetWork);
    },
  };
}
