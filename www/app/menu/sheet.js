// The one dialog, which shows the menu and each of its screens in turn.

import { ChevronLeft, X } from 'lucide';
import { el, fill, icon, setAttribute, setShown, setText } from '../../dom/elements.js';
import { track } from '../../engine/pending.js';
import { guardAgainstDoubleTap } from '../../player/double-tap-guard.js';
import { onPlayElsewhere } from '../../store/journal.js';
import { t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';
import { addSheetEntry } from '../address.js';
import { redirectNotices } from '../notices.js';
import '../../styles/sheets.css';

/** @import { Attributes } from '../../dom/elements.js' */
/** @import { Games, Opening } from '../games.js' */

/**
 * @typedef {object} Screen
 * @property {(choice?: string) => string} title
 * @property {(body: HTMLElement, context: ScreenContext) => unknown} draw puts in what it has at once, and
 *   the rest as it arrives
 * @property {(context: ScreenContext) => HTMLElement} [corner] a button for the heading's far corner
 *
 * @typedef {object} ScreenContext what a screen is handed
 * @property {Games} games
 * @property {AbortSignal} signal aborts when the player leaves the screen
 * @property {string} [choice] what to show first
 * @property {(message: string, share?: number | 'waiting') => void} showMessage
 * @property {(opening: Opening, beforeShowing?: () => void) => Promise<void>} play
 * @property {(update: () => Promise<unknown>) => Promise<unknown>} follow runs `update` now, and
 *   again whenever another tab may have changed the history
 * @property {(name: string, choice?: string) => Attributes} leadsTo what makes a button lead to a screen
 */

/** A screen whose figures come this quickly appears whole. */
const WHOLE_MILLISECONDS = 250;
const SLOW_MILLISECONDS = 150;

/**
 * @param {Record<string, Screen>} screens by name
 * @param {Games} games
 * @param {() => void} focusGame
 */
export function createSheet(screens, games, focusGame) {
  const title = el('h2', { id: 'sheet-title', tabindex: -1 });
  const back = el(
    'button',
    { class: 'round back', 'aria-label': t('back'), onclick: goBack },
    icon(ChevronLeft),
  );
  const closer = el(
    'button',
    { class: 'round', 'aria-label': t('close'), onclick: close },
    icon(X),
  );
  const heading = el('div', { class: 'sheet-top' });
  const notices = el('div', { class: 'notices', 'aria-live': 'assertive' });
  const feedback = el('p', { class: 'feedback', role: 'alert' });
  const progress = el('progress', { 'aria-label': t('working'), hidden: true });
  let body = el('div', { class: 'sheet-body' });
  const foot = el('div', { class: 'sheet-foot' }, feedback, progress);
  /** @type {HTMLDialogElement} */
  const dialog = el(
    'dialog',
    {
      id: 'sheet',
      'aria-labelledby': 'sheet-title',
      onclose: () => dialog.open || tidyUp(),
      onclick: (/** @type {Event} */ { target }) => target === dialog && close(),
    },
    el('div', { class: 'sheet' }, heading, notices, body, foot),
  );
  document.body.append(dialog);
  // The play screen does not load the regular weight, so load it before a sheet needs it.
  document.fonts.load('1em Outfit').catch(() => undefined);

  /** @type {{ name: string, choice?: string }[]} the screens that Back leads through */
  let stack = [];
  let currentScreen = new AbortController();
  /** @type {(() => Promise<unknown>) | undefined} fills the open screen from the history */
  let update;
  /** Counts the messages, so that a wait's message is taken down only if none came after it. */
  let messageCount = 0;

  /**
   * The page's status region cannot be heard from a modal dialog, so this has a line of its own.
   * @type {ScreenContext['showMessage']}
   */
  function showMessage(message, share) {
    messageCount++;
    if (share === undefined || progress.hidden) fill(feedback, message && el('span', {}, message));
    setShown(progress, share !== undefined);
    setAttribute(progress, 'value', share === 'waiting' ? undefined : share);
  }

  /** @type {(name: string, choice?: string) => Promise<void>} */
  async function open(name, choice) {
    // Ignore a second tap while the screen that the first one opened is still being filled.
    if (stack.at(-1)?.name === name && !currentScreen.signal.aborted) return;
    stack = [...(dialog.open ? stack : []), { name, choice }];
    await draw();
  }

  async function goBack() {
    // Back stays on show until the screen before has been filled, and may be tapped again.
    if (stack.length < 2) return;
    const previous = stack.pop()?.name;
    await draw();
    /** @type {HTMLElement | null} */ (
      dialog.querySelector(`[data-screen="${previous}"]`)
    )?.focus();
  }

  async function draw() {
    const { name, choice } = stack[stack.length - 1];
    const screen = screens[name];
    currentScreen.abort();
    update = undefined;
    const { signal } = (currentScreen = new AbortController());
    /** @type {ScreenContext} */
    const context = {
      games,
      signal,
      choice,
      showMessage,
      play,
      follow: (given) => (update = given)(),
      leadsTo: (name, choice) => ({ 'data-screen': name, onclick: () => open(name, choice) }),
    };
    // A long screen scrolls, and the keyboard must be able to scroll it.
    const fresh = el('div', {
      class: 'sheet-body',
      tabindex: 0,
      role: 'group',
      'aria-label': screen.title(choice),
    });
    showMessage('');
    let countAtWait = messageCount;
    let isWhole = false;
    const drawing = (async () => screen.draw(fresh, context))()
      .then(() => signal.aborted || (messageCount === countAtWait && showMessage('')))
      .catch((error) => signal.aborted || showMessage(reasonFor(error)))
      .finally(() => (isWhole = true));
    await Promise.race([
      track(drawing),
      new Promise((show) => setTimeout(show, WHOLE_MILLISECONDS)),
    ]);
    if (signal.aborted) return;
    if (!isWhole && messageCount === countAtWait) {
      showMessage(t('reading-history'), 'waiting');
      countAtWait = messageCount;
    }

    setText(title, screen.title(choice));
    const isFirst = stack.length === 1;
    fill(heading, isFirst ? closer : back, title, isFirst ? screen.corner?.(context) : closer);
    body.replaceWith(fresh);
    body = fresh;
    guardAgainstDoubleTap();
    if (!dialog.open) {
      addSheetEntry();
      dialog.showModal();
      redirectNotices(notices);
    }
    title.focus();
  }

  async function refresh() {
    if (!dialog.open || !update || document.hidden) return;
    const controls = () => [...body.querySelectorAll('button, a, input, select')];
    const focused = controls().findIndex((control) => control === document.activeElement);
    await track(update()).catch((error) => showMessage(reasonFor(error)));
    // The control that had the focus may have been made anew.
    if (focused >= 0 && !dialog.contains(document.activeElement)) {
      /** @type {HTMLElement} */ (controls()[focused] ?? body).focus();
    }
  }
  onPlayElsewhere(refresh);
  document.addEventListener('visibilitychange', refresh);

  function tidyUp() {
    currentScreen.abort();
    stack = [];
    redirectNotices();
  }

  /** Closes the sheet, and says whether it was open. */
  function close() {
    const wasOpen = dialog.open;
    if (wasOpen) guardAgainstDoubleTap();
    dialog.close();
    tidyUp();
    return wasOpen;
  }

  /**
   * Opens a game and leaves the sheet, or stays and says why not. Leaving first drops the request.
   * @type {ScreenContext['play']}
   */
  async function play(opening, first) {
    const { signal: dismissed } = currentScreen;
    const showWait = () => {
      showMessage('');
      showMessage(t('getting-puzzle'), 'waiting');
    };
    const slow = setTimeout(() => dismissed.aborted || showWait(), SLOW_MILLISECONDS);
    const beforeShowing = () => {
      first?.();
      close();
    };
    try {
      if (await games.open(opening, { dismissed, beforeShowing })) focusGame();
    } catch (error) {
      showMessage(reasonFor(error));
    } finally {
      clearTimeout(slow);
    }
  }

  return {
    open,
    close,
    /** @param {string[]} names of the screens that are out of date */
    redraw: (...names) => dialog.open && names.includes(stack[stack.length - 1].name) && draw(),
  };
}
