// Shows slides full screen. The keys that a clicker sends move through them.

import { ChevronLeft, ChevronRight, X } from 'lucide';
import { el, fill, icon, setAttribute, setText } from '../../dom/elements.js';
import { t } from '../../text/catalogue.js';
import { reasonFor } from '../../text/reason.js';

/** @import { Child } from '../../dom/elements.js' */
/** @typedef {{ title: Child, task?: string, content: Child[] }} Slide */

/**
 * @param {(() => Slide | Promise<Slide>)[]} makers a slide is made once, so a board stays as it was left
 * @param {number} [first]
 */
export function present(makers, first = 0) {
  /** @type {Promise<HTMLElement>[]} */
  const made = [];
  let current = first;
  const opener = /** @type {HTMLElement} */ (document.activeElement);
  const dialog = el('dialog', { class: 'projector', 'aria-label': t('present') });
  const [stage, count] = [el('div', { class: 'slide-stage' }), el('span')];
  const back = el(
    'button',
    { onclick: () => show(current - 1) },
    icon(ChevronLeft),
    t('present-back'),
  );
  const next = el(
    'button',
    { onclick: () => show(current + 1) },
    t('present-next'),
    icon(ChevronRight),
  );
  const close = el('button', { onclick: () => dialog.close() }, icon(X), t('present-close'));
  const steps = makers.length > 1 ? [back, count, next] : [];
  const screen = el(
    'div',
    { class: 'projector-screen' },
    stage,
    el('div', { class: 'slide-controls' }, ...steps, close),
  );
  dialog.append(screen);

  /** @param {number} index */
  async function show(index) {
    if (!(index in makers)) return;
    current = index;
    setText(count, t('teacher-progress', { done: index + 1, total: makers.length }));
    setAttribute(back, 'aria-disabled', `${index === 0}`);
    setAttribute(next, 'aria-disabled', `${index === makers.length - 1}`);
    const slide = await (made[index] ??= draw(makers[index]));
    if (current !== index) return;
    fill(stage, slide);
    slide.querySelector('h2')?.focus();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const forward = document.dir === 'rtl' ? -1 : 1;
    const isOnControl = document.activeElement?.matches('button, a, input');
    /** @type {Record<string, number | false>} */
    const targets = {
      PageDown: current + 1,
      PageUp: current - 1,
      ArrowDown: current + 1,
      ArrowUp: current - 1,
      ArrowRight: current + forward,
      ArrowLeft: current - forward,
      ' ': !isOnControl && current + 1,
      Home: 0,
      End: makers.length - 1,
    };
    const target = targets[event.key];
    const isForRadio = event.key.startsWith('Arrow') && document.activeElement?.matches('input');
    if (typeof target !== 'number' || isForRadio || event.altKey || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    show(target);
  }

  // A slide that is replaced drops the focus, so the keys are heard on the whole document.
  document.addEventListener('keydown', onKey);
  // In full screen, the browser takes Escape for itself.
  screen.addEventListener('fullscreenchange', () => document.fullscreenElement || dialog.close());
  dialog.addEventListener('close', async () => {
    document.removeEventListener('keydown', onKey);
    // The page takes no focus until it has left full screen.
    if (document.fullscreenElement) await document.exitFullscreen();
    dialog.remove();
    opener.focus();
  });
  document.body.append(dialog);
  dialog.showModal();
  // An iPhone has no full screen, and a browser may refuse it. The dialog fills the window anyway.
  screen.requestFullscreen?.().catch(() => undefined);
  show(first);
}

/** @param {() => Slide | Promise<Slide>} make */
async function draw(make) {
  /** @type {(thrown: unknown) => Slide} */
  const failed = (thrown) => ({ title: reasonFor(thrown), content: [] });
  const { title, task, content } = await Promise.resolve().then(make).catch(failed);
  return el(
    'section',
    { class: 'slide' },
    el('h2', { tabindex: -1 }, title),
    task && el('p', { class: 'slide-task' }, task),
    el('div', { class: 'slide-content' }, ...content),
  );
}
