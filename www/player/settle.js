// The second half of a double tap, or a second Enter, must not land on a screen that has only
// just appeared.

const MILLISECONDS = 400;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
const { classList } = document.documentElement;

/** Call as the screen changes. The style sheet turns pointers away, and this turns keys away. */
export function settle() {
  classList.add('settling');
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove('settling'), MILLISECONDS);
}

addEventListener(
  'click',
  (event) => {
    // Enter in a text box clicks its form's button, and nobody types that fast by accident.
    const isTyped = document.activeElement?.matches('input:not([type])');
    if (!classList.contains('settling') || !event.isTrusted || isTyped) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
