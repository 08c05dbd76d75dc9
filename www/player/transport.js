// The bar that takes over from the moves: playback's controls, or the end of a one-move exercise.

import { Pause, Play, StepForward } from 'lucide';
import { el, fill, icon, setShown, setText } from '../dom/elements.js';

/** @import { Game } from '../game/game.js' */
/** @import { Commands } from './player.js' */

/** @param {Commands} commands */
export function createTransport(commands) {
  const pause = el('button', { class: 'primary', onclick: commands.togglePause });
  const step = el('button', { onclick: commands.step }, icon(StepForward), 'Step');
  const takeOver = el('button', { onclick: commands.takeOver });
  const playback = el(
    'div',
    { class: 'row', role: 'group', 'aria-label': 'Playback' },
    pause,
    step,
    takeOver,
  );
  const next = el('button', { class: 'primary', onclick: commands.next });
  const retry = el('button', { onclick: commands.undo }, 'Try another move');
  const exercise = el('div', { class: 'row' }, retry, next);
  const element = el('div', { class: 'transport' }, playback, exercise);

  return {
    element,
    focus: () => [pause, next, retry].find((button) => !button.closest('[hidden]'))?.focus(),

    /**
     * Draws it, and says whether it shows.
     * @type {(game: Game, nextStep?: string) => boolean}
     */
    draw({ about, snapshot, playback: { state } }, nextStep) {
      const isAnswered = about.practice?.isOneMove === true && !snapshot.canMove && !snapshot.win;
      const [name, shape] = state === 'playing' ? ['Pause', Pause] : ['Play', Play];
      if (pause.textContent !== name) fill(pause, icon(shape), name);
      setText(takeOver, about.replay ? 'Try it yourself' : 'Take over');
      setText(next, nextStep ?? '');
      setShown(next, nextStep);
      setShown(playback, state);
      setShown(exercise, isAnswered);
      setShown(element, state || isAnswered);
      return !element.hidden;
    },
  };
}
