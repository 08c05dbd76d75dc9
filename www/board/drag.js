// Follows one drag at a time, by mouse, touch or pen.

/** A press that moves less than this many pixels is a tap. */
const SLOP = 9;
/**
 * A click this soon after a release belongs to the drag. Event times are compared, so it does not
 * matter how late the click is handled.
 */
const CLICK_MILLISECONDS = 100;

/**
 * @typedef {object} Drag
 * @property {(event: PointerEvent) => void} move
 * @property {(isDropped: boolean) => void} end not dropped if it was cancelled
 */

/**
 * The style sheet could use `:has()`, but that would be matched again after every move.
 * @param {boolean} isDragging
 */
const markPage = (isDragging) => document.documentElement.classList.toggle('in-drag', isDragging);

/**
 * Escape, a second finger and the browser's own gestures all cancel a drag.
 * @param {HTMLElement | SVGElement} element
 * @param {(press: PointerEvent) => Drag | undefined} begin called once a press has moved
 */
export function trackDrags(element, begin) {
  /** @type {{ press: PointerEvent, listening: AbortController, hasMoved: boolean, drag?: Drag } | undefined} */
  let held;
  let ignoresClicksUntil = 0;

  /** @param {boolean} isDropped */
  function finish(isDropped) {
    const drag = held?.drag;
    if (held) held.drag = undefined;
    if (drag) markPage(false);
    drag?.end(isDropped);
  }

  function letGo() {
    finish(false);
    held?.listening.abort();
    held = undefined;
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (event.pointerId !== held?.press.pointerId) return;
    const { press } = held;
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (!held.hasMoved && distance >= SLOP) {
      held.hasMoved = true;
      held.drag = begin(press);
      markPage(held.drag !== undefined);
    }
    held.drag?.move(event);
  }

  /** @param {PointerEvent} event */
  function onUp(event) {
    if (event.pointerId !== held?.press.pointerId) return;
    if (held.hasMoved) ignoresClicksUntil = event.timeStamp + CLICK_MILLISECONDS;
    finish(true);
    letGo();
  }

  /** @param {PointerEvent} press */
  function onPress(press) {
    if (!press.isPrimary || press.button !== 0) return;
    letGo();
    ignoresClicksUntil = 0;
    held = { press, listening: new AbortController(), hasMoved: false };
    const options = { signal: held.listening.signal, capture: true };
    addEventListener('pointermove', onMove, options);
    addEventListener('pointerup', onUp, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && finish(false), options);
    // The board must stay where the drag measured it.
    addEventListener('wheel', (event) => event.preventDefault(), { ...options, passive: false });
    addEventListener('scroll', () => finish(false), options);
    addEventListener('blur', letGo, { signal: options.signal });
    for (const other of ['pointerdown', 'pointercancel', 'contextmenu']) {
      addEventListener(other, letGo, options);
    }
  }

  element.addEventListener('pointerdown', /** @type {EventListener} */ (onPress));
  element.addEventListener(
    'click',
    (event) => event.timeStamp < ignoresClicksUntil && event.stopPropagation(),
    { capture: true },
  );
  return { cancel: () => finish(false), destroy: letGo };
}
