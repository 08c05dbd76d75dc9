// The celebration of par.

import { mayAnimate } from '../board/motion.js';
import { tileColour } from '../board/ramp.js';
import { el, setVariables } from '../dom/elements.js';

const PIECES = 28;

/** @param {HTMLElement} board from whose middle it bursts */
export function throwConfetti(board) {
  if (!mayAnimate()) return;
  const pieces = Array.from({ length: PIECES }, (_, index) =>
    setVariables(el('i'), {
      angle: `${(360 * index) / PIECES}deg`,
      reach: 0.55 + 0.45 * Math.random(),
      colour: tileColour(index + 1, PIECES),
    }),
  );
  const { x, y, width, height } = board.getBoundingClientRect();
  /** @type {HTMLElement} */
  const burst = el('div', { class: 'confetti', onanimationend: () => burst.remove() }, ...pieces);
  document.body.append(setVariables(burst, { x: `${x + width / 2}px`, y: `${y + height / 2}px` }));
}
