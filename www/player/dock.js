// The one row of controls under the board.

import { CircleDashed, Ellipsis, Lightbulb, Redo2, RotateCcw, Undo2 } from 'lucide';
import { el, icon, setAttribute, setShown, setVariables } from '../dom/elements.js';
import { t } from '../text/catalogue.js';

/** @import { IconNode } from 'lucide' */
/** @import { Game } from '../game/game.js' */
/** @import { Commands } from './commands.js' */

/** @type {(shape: IconNode, name: string, onclick: () => unknown, key?: string) => HTMLButtonElement} */
export const iconButton = (shape, name, onclick, key) =>
  el(
    'button',
    { class: 'plain', 'data-shortcut': key, onclick },
    icon(shape),
    el('span', {}, name),
  );

/** @param {Commands} commands */
export function createDock(commands) {
  const undo = iconButton(Undo2, t('undo'), commands.undo, 'U');
  const redo = iconButton(Redo2, t('redo'), commands.redo, 'Y');
  const restart = iconButton(RotateCcw, t('restart'), commands.restart);
  const hint = iconButton(Lightbulb, t('hint'), commands.hint, 'H');
  const ring = iconButton(CircleDashed, t('ring'), commands.ring);
  const more = iconButton(Ellipsis, t('more'), commands.more);
  setAttribute(more, 'aria-expanded', 'false');
  const element = el('div', { class: 'dock' }, undo, redo, restart, hint, ring, more);
  let layout = '';

  /**
   * Redo always has a place. While it is away, the others spread over that place by a transform,
   * so that its coming lays nothing out again and Undo never moves.
   * @type {(hasHint: boolean, hasRing: boolean, showsRedo: boolean) => void}
   */
  function arrange(hasHint, hasRing, showsRedo) {
    const wanted = `${[hasHint, hasRing, showsRedo]}`;
    if (layout === wanted) return;
    layout = wanted;
    setShown(hint, hasHint);
    setShown(ring, hasRing);
    redo.classList.toggle('away', !showsRedo);
    const buttons = [undo, redo, restart, hint, ring, more].filter((button) => !button.hidden);
    const last = buttons.length - 1;
    buttons.forEach((shown, index) => {
      setVariables(shown, { shift: showsRedo || index < 2 ? 0 : (index - last) / (last - 1) });
    });
  }

  return {
    element,
    more,

    /** @type {(game: Game, view: { showsRing: boolean, hasJustRedone: boolean }) => void} */
    draw({ about, snapshot }, { showsRing, hasJustRedone }) {
      // Redo stays after the last redo, because one tap too many would otherwise land on Restart.
      const showsRedo = snapshot.canRedo || hasJustRedone;
      arrange(about.helpAllowed && !about.replay, snapshot.ring !== undefined, showsRedo);
      // `aria-disabled` keeps these focusable, so the keyboard's focus is never lost.
      setAttribute(undo, 'aria-disabled', `${!snapshot.canUndo}`);
      setAttribute(redo, 'aria-disabled', `${!snapshot.canRedo}`);
      setAttribute(restart, 'aria-disabled', `${!snapshot.canRestart}`);
      setAttribute(ring, 'aria-pressed', `${showsRing}`);
      setShown(element, !snapshot.win);
    },
  };
}
