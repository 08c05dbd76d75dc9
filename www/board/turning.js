// A reversal of one unbroken row of numbers, as a card that turns over. The middle tiles share an
// element, so the browser moves two layers, however long the row is.

import { createMotion, MOTION_MILLISECONDS } from './motion.js';

/** @import { MoveInfo } from '../engine/rules.js' */

/**
 * @param {HTMLElement} first the first tile
 * @param {HTMLElement} middle holds all but the end tiles
 * @param {HTMLElement} last the last tile
 * @param {number} size
 */
export function createTurning(first, middle, last, size) {
  const parts = [
    { element: first, from: 0, width: 1 },
    { element: middle, from: 1, width: size - 2 },
    { element: last, from: size - 1, width: 1 },
  ];

  /** @param {MoveInfo[]} moves just one */
  function animationsOf([move]) {
    const axis = (move.from + move.to + 1) / 2;
    const turned = parts.filter(({ from }) => from >= move.from && from <= move.to);
    return turned.map(({ element, from, width }) => {
      // Mirrored about the axis, a part stands where its tiles came from.
      const shift = (200 * (axis - from - width / 2)) / width;
      const transform = [`translateX(${shift}%) scaleX(-1)`, 'translateX(0) scaleX(1)'];
      const timing = { duration: MOTION_MILLISECONDS, easing: 'cubic-bezier(.3,0,.2,1)' };
      return new Animation(new KeyframeEffect(element, { transform }, timing));
    });
  }

  return createMotion(animationsOf).play;
}
