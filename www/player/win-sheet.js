// After a win: the stars, the moves against par, and one main button.

import { ArrowRight, Flame, Link, Share2, Star } from 'lucide';
import { el, fill, icon, setAttribute, setShown, setText } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { sentences, yesOrNo } from './wording.js';

/** @import { IconNode } from 'lucide' */
/** @import { Outcome, Snapshot } from '../engine/rules.js' */
/** @import { Game } from '../game/game.js' */
/** @import { Commands, Offers } from './commands.js' */
/** @typedef {{ label: string, shape?: IconNode, run: () => unknown }} Action */
/** @typedef {{ homework?: { afterWin: Action[], more?: Action } }} HomeworkOffers */

/** @param {number} won */
export const starRow = (won) =>
  [1, 2, 3].map((star) => el('span', { class: star <= won ? 'star won' : 'star' }, icon(Star)));

/** @param {Commands} commands */
export function createWinSheet(commands) {
  const stars = el('p', { id: 'stars', role: 'img', hidden: true });
  const result = el('p', { id: 'verdict' });
  const figures = el('div', { class: 'daily-figures' });
  /** @type {Action[]} */
  let actions = [];
  const buttons = ['primary', 'second'].map((kind, index) =>
    el('button', { class: kind, onclick: () => actions[index].run() }),
  );
  const review = el('button', { class: 'plain', onclick: commands.review });
  const again = el('button', { class: 'plain', onclick: commands.again }, t('play-again'));
  const lesser = el('div', { class: 'row lesser' }, review, again);
  const body = el('div', { id: 'win', hidden: true }, result, figures, ...buttons, lesser);
  /** @type {{ game: Game, stars?: number } | undefined} */
  let drawn;

  /** @type {(game: Game, offers: Offers & HomeworkOffers) => Action[]} the main one first */
  function actionsAfter({ about, snapshot }, { nextStep, isEmbedded, homework }) {
    if (homework) return homework.afterWin;
    const next = nextStep ? [{ label: nextStep, shape: ArrowRight, run: commands.next }] : [];
    const challenge = { label: t('challenge'), shape: Share2, run: commands.challenge };
    const handIn = { label: t('copy-replay'), shape: Link, run: commands.handIn };
    if (isEmbedded || !about.helpAllowed) return [handIn, ...next];
    if (about.lesson) return next;
    return about.daily !== undefined || snapshot.beat ? [challenge, ...next] : [...next, challenge];
  }

  /** @param {Offers['daily']} daily */
  function drawFigures(daily) {
    setShown(figures, daily);
    if (!daily) return;
    const { streak: count, minutesToNext } = daily;
    const hours = Math.floor(minutesToNext / 60);
    const wait = hours ? t('hours', { hours }) : t('minutes', { minutes: minutesToNext });
    fill(
      figures,
      count > 0 &&
        el('p', {}, el('b', {}, icon(Flame), `${count}`), ' ', t('days-in-a-row', { count })),
      el('p', {}, el('b', {}, wait), ' ', t('to-next-daily')),
    );
  }

  return {
    stars,
    body,
    lesser,
    focus: () => (actions.length ? buttons[0] : again).focus(),

    /** @type {(game: Game) => string} how the win on the sheet stands, for the ear */
    spoken({ snapshot: { win } }) {
      const count = win?.stars;
      return sentences(result.textContent, count && t('win-stars-spoken', { stars: count }));
    },

    /** @type {(run: () => unknown, label: string) => void} says on its button that it is done */
    confirm(run, label) {
      const button = buttons[actions.findIndex((action) => action.run === run)];
      if (button) setText(button.children[1], label);
    },

    /** @type {(game: Game, offers: Offers) => void} */
    draw(game, offers) {
      const { snapshot } = game;
      const { win } = snapshot;
      setShown(body, win);
      setShown(stars, win?.stars);
      if (!win) return;
      const isNew = drawn?.game !== game;
      if (isNew || drawn?.stars !== win.stars) fill(stars, ...starRow(win.stars ?? 0));
      drawn = { game, stars: win.stars };
      setAttribute(stars, 'aria-label', t('stars-of-three', { stars: win.stars ?? 0 }));
      setText(result, verdict(snapshot, win));
      drawFigures(offers.daily);

      const before = actions;
      actions = actionsAfter(game, offers);
      buttons.forEach((button, index) => {
        const { label, shape } = actions[index] ?? {};
        setShown(button, label);
        if (!shape || (!isNew && label === before[index]?.label)) return;
        fill(button, icon(shape), el('span', {}, label));
        button.classList.toggle('onward', shape === ArrowRight);
      });
      const count = win.moves - (win.par ?? win.moves);
      setShown(review, snapshot.canReview && count > 0);
      setText(review, t('where-moves-went', { count }));
    },
  };
}

/**
 * How a won game compares with par, and with a friend's count.
 * @type {(snapshot: Snapshot, win: Outcome) => string}
 */
function verdict({ best, beat, helped }, { moves, par }) {
  const help = yesOrNo(helped);
  const byPar =
    par === undefined
      ? sentences(
          helped && t('win-helped'),
          best ? t('win-unproved', { length: best.length }) : t('win-no-par'),
        )
      : moves === par
        ? t('win-on-par', { help })
        : t('win-over-par', { over: moves - par, par, help });
  return sentences(byPar, beat && againstFriend(beat - moves));
}

/** @param {number} lead */
function againstFriend(lead) {
  if (lead === 0) return t('win-tied-friend');
  return lead > 0
    ? t('win-beat-friend', { count: lead })
    : t('win-lost-to-friend', { count: -lead });
}
