// More: the controls that are seldom needed. It stands in the dock, and after a win in its sheet.

import {
  ArrowLeft,
  ChartLine,
  CircleDashed,
  Eye,
  Footprints,
  Keyboard,
  Link,
  Share2,
  Shuffle,
  Volume2,
  Music,
} from 'lucide';
import { el, fill, icon, setAttribute, setShown, setText } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { iconButton } from './dock.js';
import { guardAgainstDoubleTap } from './double-tap-guard.js';

/** @import { Game } from '../game/game.js' */
/** @import { Commands, Offers } from './commands.js' */
/** @import { Action, HomeworkOffers } from './win-sheet.js' */

/**
 * @param {Commands} commands
 * @param {HTMLElement} button
 */
export function createMore(commands, button) {
  /** @type {typeof iconButton} */
  function item(shape, name, run, key) {
    const onclick = () => {
      setOpen(false);
      // The list covered the board, so a second tap would otherwise play a move.
      guardAgainstDoubleTap();
      button.focus();
      run();
    };
    return iconButton(shape, name, onclick, key);
  }

  /** @type {Action | undefined} */
  let ofHomework;
  const items = {
    solution: item(Footprints, t('show-solution'), commands.solution),
    reveal: item(Eye, t('reveal-word'), commands.reveal),
    review: item(ChartLine, t('review'), commands.review),
    read: item(Volume2, t('read-row'), commands.read, 'W'),
    readRing: item(CircleDashed, t('read-ring'), commands.readRing, 'R'),
    type: item(Keyboard, t('type-a-move'), commands.type, 'T'),
    sound: item(Music, t('sound'), commands.sound),
    challenge: item(Share2, t('challenge'), commands.shareResult),
    share: item(Link, t('share'), commands.share),
    random: item(Shuffle, '', commands.random),
    previous: item(ArrowLeft, t('previous-game'), commands.previous),
    homework: item([], '', () => ofHomework?.run()),
  };
  const list = el(
    'div',
    { id: 'more', class: 'card', role: 'group', 'aria-label': t('more') },
    ...Object.values(items),
  );
  setAttribute(button, 'aria-controls', 'more');
  setOpen(false);

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    setShown(list, isOpen);
    setAttribute(button, 'aria-expanded', `${isOpen}`);
    const screen = button.closest('#game');
    screen?.classList.toggle('more-open', isOpen);
    // The list leaves slivers of the boards' buttons showing, too small to aim at.
    for (const board of screen?.querySelectorAll('.board, #ring') ?? []) {
      board.toggleAttribute('inert', isOpen);
    }
  }

  for (const leaving of ['pointerdown', 'focusin']) {
    addEventListener(leaving, ({ target }) => {
      const isInside = [list, button].some(
        (part) => target instanceof Node && part.contains(target),
      );
      if (!list.hidden && !isInside) setOpen(false);
    });
  }

  return {
    list,
    toggle: () => setOpen(Boolean(list.hidden)),
    close: () => setOpen(false),

    /** Closes it as Escape does, and says whether it was open. */
    dismiss() {
      if (list.hidden) return false;
      setOpen(false);
      button.focus();
      return true;
    },

    /** @type {(game: Game, view: Offers & HomeworkOffers & { showsRing: boolean, hasSound: boolean }) => void} */
    draw({ about, snapshot }, { showsRing, hasSound, hasPrevious, isEmbedded, homework }) {
      const { canMove, canReview, goal, win } = snapshot;
      const hasHelp = about.helpAllowed && canMove;
      setShown(items.solution, hasHelp);
      setShown(items.reveal, hasHelp && about.kind === 'word' && goal === undefined);
      setShown(items.review, canReview);
      setShown(items.read, !win);
      setShown(items.readRing, showsRing && !win);
      setShown(items.type, canMove);
      setAttribute(items.sound, 'aria-pressed', `${hasSound}`);
      setShown(items.challenge, win && !homework && !about.climb);
      // A homework has its own ways to the next puzzle, and its own link to send.
      setShown(items.share, !homework);
      setShown(items.random, !isEmbedded && !homework);
      setShown(items.previous, hasPrevious && !homework);
      ofHomework = homework?.more;
      setShown(items.homework, ofHomework);
      if (ofHomework?.shape) {
        fill(items.homework, icon(ofHomework.shape), el('span', {}, ofHomework.label));
      }
      setText(items.random.children[1], t('random', { kind: about.kind }));
    },
  };
}
