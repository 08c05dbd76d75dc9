// The bar that takes over from the moves while a replay or a solution is shown.

import { Pause, Play, StepBack, StepForward } from 'lucide';
import { el, fill, icon, setShown, setText } from '../dom/elements.js';
import { t } from '../text/catalogue.js';

/** @import { Game } from '../game/game.js' */
/** @import { Commands } from './commands.js' */

/** @param {Commands} commands */
export function createPlaybackBar(commands) {
  const pause = el('button', { class: 'primary', onclick: commands.togglePause });
  const takeOver = el('button', { onclick: commands.takeOver });
  const element = el(
    'div',
    { class: 'transport row', role: 'group', 'aria-label': t('playback'), hidden: true },
    el(
      'button',
      { class: 'step-back', 'aria-label': t('step-back'), onclick: commands.undo },
      icon(StepBack),
    ),
    pause,
    el('button', { onclick: commands.step }, icon(StepForward), t('step')),
    takeOver,
  );
  /** @type {Game['playback']['state']} */
  let drawn;

  return {
    element,
    focus: () => pause.focus(),

    /** @param {Game} game */
    draw({ about, playback: { state } }) {
      setShown(element, state);
      setText(takeOver, about.replay ? t('try-it-yourself') : t('take-over'));
      if (state === drawn) return;
      drawn = state;
      fill(pause, ...(state === 'playing' ? [icon(Pause), t('pause')] : [icon(Play), t('play')]));
    },
  };
}
