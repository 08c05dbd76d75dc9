// Draws a word move over its row: an arrow, and for a new gesture a finger that acts it out.

import { el, fill, svg } from '../dom/elements.js';
import { mayAnimate } from './motion.js';

/** @import { MoveInfo } from '../engine/rules.js' */
/** @import { createRow } from './row.js' */

const ACTING = { duration: 2400, delay: 500, iterations: 2 };

/** @param {ReturnType<typeof createRow>} row */
export function createWordArrow(row) {
  const picture = svg('svg', { class: 'word-arrow', 'aria-hidden': 'true' });
  const finger = el('span', { class: 'finger' });
  /** @type {Animation | undefined} */
  let acting;
  row.element.append(picture, finger);

  /**
   * @param {MoveInfo} [move]
   * @param {boolean} [actsOut]
   */
  return (move, actsOut) => {
    acting?.cancel();
    if (!move) return void fill(picture);
    const [frame, boxes] = [row.element.getBoundingClientRect(), row.measure()];
    const { width, height } = boxes[0];
    const [from, to] = [move.from, move.to].map((index) => ({
      x: boxes[index].x - frame.x + width / 2,
      y: boxes[index].y - frame.y,
    }));
    // An inserted letter goes in beyond the one that now holds its place.
    const onwards = Math.sign(move.to - move.from) * (row.element.dir === 'rtl' ? -1 : 1);
    if (move.kind === 'insert') to.x += 0.42 * width * onwards;

    const top = Math.min(from.y, to.y) - 38;
    /** @type {(at: { x: number, y: number }) => string} */
    const head = ({ x, y }) => `M${x - 6} ${y - 13}l6 8 6-8`;
    const curve = `M${from.x} ${from.y - 5}C${from.x} ${top} ${to.x} ${top} ${to.x} ${to.y - 5}`;
    fill(
      picture,
      svg('path', { d: curve + head(to) + (move.kind === 'insert' ? '' : head(from)) }),
    );
    if (!actsOut || !mayAnimate()) return undefined;

    const depth = move.kind === 'reverse' ? row.slots[0].offsetHeight - 22 : height / 2;
    /** @type {(at: { x: number, y: number }, scale: number) => string} */
    const place = ({ x, y }, scale) => `translate(${x}px, ${y + depth}px) scale(${scale})`;
    const frames = [
      { offset: 0, opacity: 0, transform: place(from, 1.5) },
      { offset: 0.2, opacity: 1, transform: place(from, 1), easing: 'ease-in-out' },
      { offset: 0.7, opacity: 1, transform: place(to, 1) },
      { offset: 0.9, opacity: 0, transform: place(to, 1.5) },
      { offset: 1, opacity: 0, transform: place(to, 1.5) },
    ];
    acting = finger.animate(frames, ACTING);
    return acting;
  };
}
