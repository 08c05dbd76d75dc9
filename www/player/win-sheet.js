// After a win: the stars, the moves against par, the tries, and one main button.

import { ArrowRight, Link, RotateCcw, Share2, Star } from 'lucide';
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
  const tries = el('div', { class: 'win-tries' });
  /** @type {Action[]} */
  let actions = [];
  const buttons = ['primary', 'plain', 'plain'].map((kind, index) =>
    el('button', { class: kind, onclick: () => actions[index].run() }),
  );
  const review = el('button', { class: 'plain', onclick: commands.review }, t('show-me-why'));
  const lesser = el('div', { class: 'row lesser' }, ...buttons.slice(1), review);
  const body = el('div', { id: 'win', hidden: true }, result, tries, buttons[0], lesser);
  /** @type {{ game: Game, stars?: number } | undefined} */
  let drawn;

  /** @type {(game: Game, win: Outcome, offers: Offers & HomeworkOffers) => (Action | false)[]} the main one first */
  function actionsAfter({ about, snapshot, session }, win, { nextStep, isEmbedded, homework }) {
    const isOnPar = win.moves === win.par;
    const again = {
      label: isOnPar ? t('play-again') : t('try-again'),
      shape: RotateCcw,
      run: commands.again,
    };
    const next = nextStep !== undefined && {
      label: nextStep,
      shape: ArrowRight,
      run: commands.next,
    };
    /** @param {string} label */
    const share = (label) => ({ label, shape: Share2, run: commands.shareResult });
    if (snapshot.lives === 0)
      return [share(t('climb-share')), next, { ...again, label: t('climb-again') }];
    if (snapshot.lives) return [next && { ...next, shape: isOnPar ? ArrowRight : RotateCcw }];

    const copyReplay = (isEmbedded || !about.helpAllowed) && {
      label: t('copy-replay'),
      shape: Link,
      run: commands.copyReplay,
    };
    const sendBack =
      snapshot.beat !== undefined && win.moves <= snapshot.beat && share(t('send-back'));
    const isOwnPuzzle = !about.lesson && about.daily === undefined && !copyReplay;
    const challenge = isOwnPuzzle && !sendBack && isOnPar && share(t('challenge'));
    const onward =
      homework?.afterWin ??
      (about.friendsWord ? [next, sendBack] : [sendBack, copyReplay, next, challenge]);
    const hasBeatenFriend = win.moves < (snapshot.beat ?? 0);
    const isDailyOver = about.daily !== undefined && !session.hasDailyTryLeft();
    const [first, second] = onward.filter(Boolean);
    if (isOnPar) return [first, second, again];
    return hasBeatenFriend || isDailyOver ? [first, again, second] : [again, first, second];
  }

  return {
    stars,
    body,
    lesser,
    tries,
    focus: () => buttons[0].focus(),

    /** @type {(game: Game) => string} how the win on the sheet stands, for the ear */
    spoken({ snapshot: { win } }) {
      const count = win?.stars;
      return sentences(result.textContent, count && t('win-stars-spoken', { stars: count }));
    },

    /** @type {(run: () => unknown, label: string) => void} says on its button that it is done */
    confirm(run, label) {
      const button = buttons[actions.findIndex((action) => action.run === run)];
      if (button?.lastElementChild) setText(button.lastElementChild, label);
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
      setText(result, sentences(verdict(snapshot, win), standing(game, offers)));

      const before = actions;
      actions = actionsAfter(game, win, offers).filter((action) => typeof action === 'object');
      buttons.forEach((button, index) => {
        const { label, shape } = actions[index] ?? {};
        setShown(button, label);
        if (!shape || (!isNew && label === before[index]?.label)) return;
        fill(button, index === 0 && icon(shape), el('span', {}, label));
        button.classList.toggle('onward', shape === ArrowRight);
      });
      setShown(review, snapshot.canReview && win.moves > (win.par ?? win.moves));
    },
  };
}

/**
 * What the win means for a climb, or for a result that an earlier try holds.
 * @type {(game: Game, offers: Offers) => string | false}
 */
function standing({ about, snapshot: { lives, climbed: count = 0 }, session }, { bestClimb }) {
  if (lives === 0)
    return sentences(t('climb-over', { count }), bestClimb && t('climb-best', { best: bestClimb }));
  if (lives) return t('climb-lives-left', { lives });
  const tries = session.tries();
  const [own, best] = [tries.find((one) => one.isOnScreen), tries.find((one) => one.isResult)];
  if (!own || !best || own === best || about.lesson) return false;
  return own.counts
    ? t('result-stays', { count: best.moves })
    : t('result-is-final', { count: best.moves });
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
