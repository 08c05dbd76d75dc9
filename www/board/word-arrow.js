// Draws a word move over its row as an arrow, and has a hand act a gesture out.

import { fill, svg } from '../dom/elements.js';
import { actOut, createFinger } from './finger.js';
import { mayAnimate } from './motion.js';

/** @import { MoveInfo } from '../engine/rules.js' */
/** @import { createRow } from './row.js' */

/** In pixels. A letter that is lifted any higher would cover the goal. */
const LIFT = 24;

/** @type {(x: number, y: number) => string} */
const at = (x, y) => `translate(${x}px, ${y}px)`;

/** @param {ReturnType<typeof createRow>} row */
export function createWordArrow(row) {
  const picture = svg('svg', { class: 'word-arrow', 'aria-hidden': 'true' });
  const finger = createFinger();
  /** @type {Animation[]} */
  let acting = [];
  row.element.append(picture, finger);

  /** @param {number} index of a letter. Gives the middle of its top edge, and its size. */
  function topOf(index) {
    const frame = row.element.getBoundingClientRect();
    const { x, y, width, height } = row.buttons[index].getBoundingClientRect();
    return { x: x - frame.x + width / 2, y: y - frame.y, width, height };
  }

  function clear() {
    for (const animation of acting) animation.cancel();
    fill(picture);
  }

  /** @type {(move: MoveInfo, actsOut: boolean) => void} */
  function show(move, actsOut) {
    const [from, to] = [move.from, move.to].map(topOf);
    // An inserted letter goes in beyond the one that now holds its place.
    const onwards = Math.sign(move.to - move.from) * (row.element.dir === 'rtl' ? -1 : 1);
    if (move.kind === 'insert') to.x += 0.42 * to.width * onwards;

    const top = Math.min(from.y, to.y) - 38;
    /** @type {(end: { x: number, y: number }) => string} */
    const head = ({ x, y }) => `M${x - 6} ${y - 13}l6 8 6-8`;
    const curve = `M${from.x} ${from.y - 5}C${from.x} ${top} ${to.x} ${top} ${to.x} ${to.y - 5}`;
    fill(
      picture,
      svg('path', { d: curve + head(to) + (move.kind === 'insert' ? '' : head(from)) }),
    );
    const depth = move.kind === 'reverse' ? row.slots[0].offsetHeight - 22 : 0.7 * to.height;
    const places = [from, to, to].map(({ x, y }) => at(x, y + depth));
    if (actsOut && mayAnimate()) acting = [actOut(finger, places)];
  }

  /** @param {number} index of a letter to lift and put back, which suggests no move */
  function lift(index) {
    if (!mayAnimate()) return;
    const { x, y, width, height } = topOf(index);
    const inwards = x < row.element.offsetWidth / 2 ? width : -width;
    /** @type {(left: number, top: number) => string[]} */
    const path = (left, top) =>
      [0, 1, 0].map((away) => at(left + away * inwards, top - away * LIFT));
    acting = [
      actOut(finger, path(x, y + 0.7 * height)),
      actOut(row.faces[index], path(0, 0), false),
    ];
  }

  return { clear, show, lift };
}
