// A row of tile buttons. Buttons belong to positions and only their faces move, so focus stays put.

import { el, setVariables } from '../dom/elements.js';
import { t } from '../text/catalogue.js';
import { createMotion, flights, runThrough } from './motion.js';

/** Tile widths in rem. A row wraps if its tiles would be too narrow, and then uses wider ones. */
const NARROWEST_DIGIT = 1.1;
const NARROWEST_TILE = 1.5;
const WRAPPED_TILE = 2.2;
/** The smallest touch target, in pixels. A row under the ring uses this width. */
const COMPACT_TILE = 24;

/**
 * @param {object} options
 * @param {number} options.size
 * @param {HTMLElement} options.board the element that is told the row's measures
 * @param {(index: number) => void} options.onTap
 * @param {(index?: number) => void} options.onPoint by a mouse or the keyboard, or at no tile
 * @param {() => void} [options.onFit]
 */
export function createRow({ size, board, onTap, onPoint, onFit }) {
  const faces = Array.from({ length: size }, () => el('span', { class: 'face', translate: 'no' }));
  const buttons = faces.map((face, index) => {
    const button = el(
      'button',
      { tabindex: index === 0 ? 0 : -1, onclick: () => onTap(index) },
      face,
    );
    watchPointing(button, (isPointed) => onPoint(isPointed ? index : undefined));
    button.addEventListener('focus', () => setTabStop(index));
    button.addEventListener('keydown', (event) => onArrow(event, index));
    return button;
  });
  const slots = buttons.map((button, index) =>
    setVariables(el('div', { class: 'slot' }, button), { index }),
  );
  const element = el(
    'div',
    { id: 'tiles', role: 'toolbar', 'aria-label': t('tiles'), dir: 'ltr' },
    ...slots,
  );
  const measure = () => buttons.map((button) => button.getBoundingClientRect());
  const motion = createMotion((moves) =>
    moves.length === 1 ? flights(moves[0], faces, measure()) : runThrough(moves, faces, measure()),
  );
  let tabStop = 0;
  let columns = size;
  let fitted = '';

  // The ruler has no height, so fitting the row to it never resizes it again.
  const ruler = el('div', { class: 'ruler' });
  const observer = new ResizeObserver(([{ contentRect }]) => fit(contentRect.width));
  observer.observe(ruler);
  board.append(ruler);
  setVariables(board, { size, columns });
  addEventListener('resize', motion.forget);

  /** @param {number} width */
  function fit(width) {
    const isCompact = board.classList.contains('compact');
    if (width === 0 || fitted === `${width} ${isCompact}`) return;
    fitted = `${width} ${isCompact}`;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    // With under ten tiles every number has one digit, so the tiles may be narrower.
    const narrowest = (size < 10 ? NARROWEST_DIGIT : NARROWEST_TILE) * rem;
    const wraps = size * (isCompact ? COMPACT_TILE : narrowest) > width;
    const wrapped = isCompact ? COMPACT_TILE : WRAPPED_TILE * rem;
    const rows = wraps ? Math.ceil(size / Math.max(1, Math.floor(width / wrapped))) : 1;
    columns = Math.ceil(size / rows);
    board.classList.toggle('wrapped', wraps);
    setVariables(board, { columns, rows, tile: `${width / columns}px` });
    motion.forget();
    onFit?.();
  }

  /** @param {number} index */
  function setTabStop(index) {
    buttons[tabStop].tabIndex = -1;
    buttons[index].tabIndex = 0;
    tabStop = index;
  }

  /** @type {(event: KeyboardEvent, index: number) => void} */
  function onArrow(event, index) {
    const rightwards = element.dir === 'rtl' ? -1 : 1;
    const isLastRow = Math.floor(index / columns) === Math.floor((size - 1) / columns);
    const above = index < columns ? index : index - columns;
    const below = isLastRow ? index : Math.min(index + columns, size - 1);
    /** @type {Record<string, number>} */
    const targets = {
      ArrowLeft: index - rightwards,
      ArrowRight: index + rightwards,
      ArrowUp: columns === size ? index - 1 : above,
      ArrowDown: columns === size ? index + 1 : below,
      Home: 0,
      End: size - 1,
    };
    if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    buttons[(targets[event.key] + size) % size].focus();
  }

  return {
    element,
    slots,
    buttons,
    faces,
    measure,
    animate: motion.play,
    /** Call once the row is on the page. The observer alone would fit it late, and shift it. */
    fit: () => fit(ruler.getBoundingClientRect().width),
    focus: () => buttons[tabStop].focus({ preventScroll: true }),

    /** @type {(name: string, isMarked: (index: number) => boolean) => void} */
    mark: (name, isMarked) =>
      slots.forEach((slot, index) => slot.classList.toggle(name, isMarked(index))),

    destroy() {
      observer.disconnect();
      removeEventListener('resize', motion.forget);
    },
  };
}

/**
 * Reports when a mouse or the keyboard comes to a button, and when it leaves. A finger does not
 * hover, and its preview would stay behind after the tap.
 * @param {HTMLElement} button
 * @param {(isPointed: boolean) => void} onChange
 */
export function watchPointing(button, onChange) {
  button.addEventListener(
    'pointerenter',
    (event) => event.pointerType === 'touch' || onChange(true),
  );
  button.addEventListener('focus', () => button.matches(':focus-visible') && onChange(true));
  for (const leaving of ['pointerleave', 'blur']) {
    button.addEventListener(leaving, () => onChange(false));
  }
}

/** @type {(move: { from: number, to: number } | undefined) => (index: number) => boolean} */
export const isWithin = (move) => (index) =>
  move !== undefined && (index - move.from) * (index - move.to) <= 0;
