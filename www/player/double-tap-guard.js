// The second half of a double tap, or a second Enter, must not land on a screen that has only
// just appeared.

const MILLISECONDS = 400;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
const { classList } = document.documentElement;

/** Call as the screen changes. The style sheet then ignores pointers, and the listener below keys. */
export function guardAgainstDoubleTap() {
  // The browser tests set this, apart from the guard's own, so that they need not wait.
  if ('NO_DOUBLE_TAP_GUARD' in window) return;
  classList.add('ignores-taps');
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove('ignores-taps'), MILLISECONDS);
}

addEventListener(
  'click',
  (event) => {
    // Enter in a text box clicks its form's button, and nobody types that fast by accident.
    const isTyped = document.activeElement?.matches('input:not([type])');
    if (!classList.contains('ignores-taps') || !event.isTrusted || isTyped) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
