// The one row of controls under the board, and the rest of them under More.

import {
  ArrowLeft,
  CircleDashed,
  Ellipsis,
  Eye,
  Footprints,
  Keyboard,
  Lightbulb,
  Redo2,
  RotateCcw,
  Share2,
  Shuffle,
  Undo2,
  Volume2,
} from 'lucide';
import { el, icon, setAttribute, setShown, setText, setVariables } from '../dom/elements.js';
import { settle } from './settle.js';

/** @import { IconNode } from 'lucide' */
/** @import { Game } from '../game/game.js' */
/** @import { Commands } from './player.js' */

/** @param {Commands} commands */
export function createDock(commands) {
  /** @type {(shape: IconNode, name: string, onclick: () => unknown, key?: string) => HTMLButtonElement} */
  const button = (shape, name, onclick, key) =>
    el(
      'button',
      { class: 'plain', 'data-shortcut': key, onclick },
      icon(shape),
      el('span', {}, name),
    );
  /** @type {typeof button} */
  const item = (shape, name, run, key) =>
    button(
      shape,
      name,
      () => {
        setOpen(false);
        // The list lay over the board.
        settle();
        more.focus();
        run();
      },
      key,
    );

  const undo = button(Undo2, 'Undo', commands.undo, 'U');
  const redo = button(Redo2, 'Redo', commands.redo, 'Y');
  const restart = button(RotateCcw, 'Restart', commands.restart);
  const hint = button(Lightbulb, 'Hint', commands.hint, 'H');
  const ring = button(CircleDashed, 'Ring', commands.ring);
  const more = button(Ellipsis, 'More', () => setOpen(Boolean(list.hidden)));
  const items = {
    solution: item(Footprints, 'Show solution', commands.solution),
    reveal: item(Eye, 'Reveal word', commands.reveal),
    read: item(Volume2, 'Read row', commands.read, 'W'),
    type: item(Keyboard, 'Type a move', commands.type, 'T'),
    share: item(Share2, 'Share', commands.share),
    random: item(Shuffle, '', commands.random),
    previous: item(ArrowLeft, 'Previous game', commands.previous),
  };
  const list = el(
    'div',
    { id: 'more', class: 'card', role: 'group', 'aria-label': 'More' },
    ...Object.values(items),
  );
  const element = el('div', { class: 'dock' }, undo, redo, restart, hint, ring, more, list);
  setAttribute(more, 'aria-controls', 'more');
  setOpen(false);

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    setShown(list, isOpen);
    setAttribute(more, 'aria-expanded', `${isOpen}`);
    element.closest('#game')?.classList.toggle('more-open', isOpen);
  }

  for (const leaving of ['pointerdown', 'focusin']) {
    addEventListener(leaving, ({ target }) => {
      const isInside = [list, more].some((part) => target instanceof Node && part.contains(target));
      if (!list.hidden && !isInside) setOpen(false);
    });
  }

  let layout = '';

  /**
   * Redo always has a place. While it is away, the others spread over that place by a transform,
   * so that its coming lays nothing out again and Undo never moves.
   * @param {HTMLElement[]} buttons
   * @param {boolean} showsRedo
   */
  function arrange(buttons, showsRedo) {
    const wanted = `${buttons.map((shown) => shown.textContent)} ${showsRedo}`;
    if (layout === wanted) return;
    layout = wanted;
    for (const optional of [hint, ring]) setShown(optional, buttons.includes(optional));
    redo.classList.toggle('away', !showsRedo);
    const last = buttons.length - 1;
    buttons.forEach((shown, index) => {
      setVariables(shown, { shift: showsRedo || index < 2 ? 0 : (index - last) / (last - 1) });
    });
  }

  return {
    element,
    close: () => setOpen(false),

    /** Closes More as Escape does, and says whether it was open. */
    dismiss() {
      if (list.hidden) return false;
      setOpen(false);
      more.focus();
      return true;
    },

    /** @type {(game: Game, view: { showsRing: boolean, hasJustRedone: boolean, canLeave: boolean, hasPrevious: boolean }) => void} */
    draw({ about, snapshot }, { showsRing, hasJustRedone, canLeave, hasPrevious }) {
      const [isWord, hasHelp] = [about.kind === 'word', about.helpAllowed && !about.replay];
      // After the last redo it stays, or one tap too many would land on Restart.
      const buttons = [
        undo,
        redo,
        restart,
        ...(hasHelp ? [hint] : []),
        ...(isWord ? [] : [ring]),
        more,
      ];
      arrange(buttons, snapshot.canRedo || hasJustRedone);
      // These stay focusable, so that focus is never dropped.
      setAttribute(undo, 'aria-disabled', `${!snapshot.canUndo}`);
      setAttribute(redo, 'aria-disabled', `${!snapshot.canRedo}`);
      setAttribute(restart, 'aria-disabled', `${!snapshot.canRestart}`);
      setAttribute(ring, 'aria-pressed', `${showsRing}`);
      setShown(element, !snapshot.win);

      setShown(items.solution, hasHelp && !about.practice?.isOneMove);
      setShown(items.reveal, hasHelp && isWord && snapshot.goal === undefined);
      setShown(items.type, !about.replay);
      setShown(items.random, canLeave);
      setShown(items.previous, hasPrevious);
      setText(items.random.children[1], isWord ? 'Random word' : 'Random board');
    },
  };
}
