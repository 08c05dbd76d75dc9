// The one dialog, which shows the menu and each of its screens in turn.

import { ChevronLeft, X } from 'lucide';
import { el, fill, icon, setAttribute, setShown, setText } from '../../dom/elements.js';
import { reasonFor } from '../../game/game.js';
import { settle } from '../../player/settle.js';
import { placeSheet } from '../address.js';
import { redirectNotices } from '../notices.js';
import { player } from '../play-screen.js';
import { open } from '../table.js';
import '../../styles/sheets.css';

/** @import { Source } from '../table.js' */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {(body: HTMLElement, visit: Visit) => unknown} draw puts in what it has at once, and
 *   the rest as it arrives
 * @property {() => HTMLElement} [corner] a button for the heading's far corner
 *
 * @typedef {object} Visit
 * @property {AbortSignal} left ends when the player leaves the screen
 * @property {string} [choice] what to show first
 */

/** A screen whose figures come this quickly appears whole. */
const WHOLE_MILLISECONDS = 250;

const title = el('h2', { id: 'sheet-title', tabindex: -1 });
const back = el(
  'button',
  { class: 'round', 'aria-label': 'Back', onclick: goBack },
  icon(ChevronLeft),
);
const close = el('button', { class: 'round', 'aria-label': 'Close', onclick: closeSheet }, icon(X));
const heading = el('div', { class: 'sheet-top' });
const notices = el('div', { class: 'notices', 'aria-live': 'assertive' });
const feedback = el('p', { class: 'feedback', role: 'alert' });
const progress = el('progress', { 'aria-label': 'Working', hidden: true });
let body = el('div', { class: 'sheet-body' });
/** @type {HTMLDialogElement} */
const dialog = el(
  'dialog',
  {
    'aria-labelledby': 'sheet-title',
    onclose: () => dialog.open || tidyUp(),
    onclick: (/** @type {Event} */ { target }) => target === dialog && closeSheet(),
  },
  el(
    'div',
    { class: 'sheet' },
    heading,
    notices,
    body,
    el('div', { class: 'sheet-foot' }, feedback, progress),
  ),
);
document.body.append(dialog);
// The play screen has no use for the regular weight, which would otherwise come as a sheet opens.
document.fonts.load('1em Outfit').catch(() => undefined);

/** @type {{ screen: Screen, choice?: string, opener?: string }[]} */
let trail = [];
let visit = new AbortController();

/**
 * The page's status region cannot be heard from a modal dialog, so this has a line of its own.
 * @param {string} message
 * @param {number | 'waiting'} [share] of some work, to show its progress
 */
export function tell(message, share) {
  if (share === undefined || feedback.textContent !== message)
    fill(feedback, message && el('span', {}, message));
  setShown(progress, share !== undefined);
  setAttribute(progress, 'value', share === 'waiting' ? undefined : share);
}

/** @type {(screen: Screen, choice?: string) => Promise<void>} */
export async function showScreen(screen, choice) {
  // A second tap, while the first one's screen is still being filled.
  if (trail.at(-1)?.screen === screen && !visit.signal.aborted) return;
  const opener = document.activeElement?.getAttribute('data-screen') ?? undefined;
  trail = [...(dialog.open ? trail : []), { screen, choice, opener }];
  await draw();
}

async function goBack() {
  const opener = trail.pop()?.opener;
  await draw();
  /** @type {HTMLElement | null} */ (dialog.querySelector(`[data-screen="${opener}"]`))?.focus();
}

/** @param {(screen: Screen) => boolean} isStale */
export function redrawIf(isStale) {
  if (dialog.open && isStale(trail[trail.length - 1].screen)) draw();
}

async function draw() {
  const { screen, choice } = trail[trail.length - 1];
  visit.abort();
  const { signal: left } = (visit = new AbortController());
  // A long screen scrolls, and the keyboard must be able to scroll it.
  const fresh = el('div', {
    class: 'sheet-body',
    tabindex: 0,
    role: 'group',
    'aria-label': screen.title,
  });
  tell('');
  let isWhole = false;
  const drawing = (async () => screen.draw(fresh, { left, choice }))()
    .then(() => left.aborted || (feedback.textContent === READING && tell('')))
    .catch((error) => left.aborted || tell(reasonFor(error)))
    .finally(() => (isWhole = true));
  await Promise.race([drawing, new Promise((show) => setTimeout(show, WHOLE_MILLISECONDS))]);
  if (left.aborted) return;
  if (!isWhole && !feedback.textContent) tell(READING, 'waiting');

  setText(title, screen.title);
  const isFirst = trail.length === 1;
  fill(heading, isFirst ? close : back, title, isFirst ? screen.corner?.() : close);
  body.replaceWith(fresh);
  body = fresh;
  settle();
  if (!dialog.open) {
    placeSheet();
    dialog.showModal();
    redirectNotices(notices);
  }
  title.focus();
}

const READING = 'Reading your history…';

function tidyUp() {
  visit.abort();
  trail = [];
  redirectNotices();
}

/** Closes the sheet, and says whether it was open. */
export function closeSheet() {
  const wasOpen = dialog.open;
  if (wasOpen) settle();
  dialog.close();
  tidyUp();
  return wasOpen;
}

/**
 * Opens a game and leaves the sheet, or stays and says why not. Leaving first drops the request.
 * @param {Source} source
 */
export async function play(source) {
  const { signal: dismissed } = visit;
  const slow = setTimeout(() => dismissed.aborted || tell('Getting the puzzle…', 'waiting'), 150);
  try {
    if (await open(source, { dismissed, beforeShowing: closeSheet })) player.focus();
  } catch (error) {
    tell(reasonFor(error));
  } finally {
    clearTimeout(slow);
  }
}
