// Following a finger or a mouse round the ring.

import { trackDrags } from './drag.js';

/** @import { createRingPicture } from './ring-picture.js' */

/**
 * In radii from the ring's centre. A drag nearer than the first is cutting across the ring, and one
 * beyond the second has left it.
 */
const NEAREST = 0.4;
const FARTHEST = 1.9;
/**
 * Added before rounding down, so that a tile dropped halfway between two others goes between them,
 * and one dropped on another goes past it.
 */
const LEAN = 0.35;

/**
 * Where a pointer is: in which slot, with a fraction, and how many radii from the middle.
 * @type {(picture: ReturnType<typeof createRingPicture>) => (event: MouseEvent) => { slot: number, radii: number }}
 */
export function locator({ element, tiles, radius }) {
  const box = element.getBoundingClientRect();
  return ({ clientX, clientY }) => {
    const x = clientX - box.x - box.width / 2;
    const y = clientY - box.y - box.height / 2;
    return {
      slot: (tiles.length * Math.atan2(x, -y)) / (2 * Math.PI) - 0.5,
      radii: Math.hypot(x, y) / ((box.width * radius) / 100),
    };
  };
}

/** @type {(slots: number, size: number) => number} */
export const shortWay = (slots, size) => slots - size * Math.round(slots / size);

/**
 * How many whole places a drag of `turn` slots moves a tile, or the gap if there is no tile.
 * @type {(tile: number | undefined, turn: number, size: number) => number}
 */
export function placesIn(tile, turn, size) {
  const places = tile ? Math.min(size - 2, Math.floor(Math.abs(turn) + LEAN)) : Math.abs(turn);
  return Math.sign(turn) * Math.round(Math.min(size, places)) || 0;
}

/**
 * @param {ReturnType<typeof createRingPicture>} picture
 * @param {object} hand
 * @param {(tile: number | undefined) => number | undefined} hand.lift gives the slot that a tile or
 *   the gap starts from, unless nothing may move
 * @param {(places: number) => void} hand.hover
 * @param {(isDropped: boolean) => void} hand.release
 */
export function trackRingDrags(picture, hand) {
  const size = picture.tiles.length;
  return trackDrags(picture.element, (press) => {
    const part = /** @type {HTMLElement} */ (press.target);
    const tile = picture.tiles.indexOf(part) + 1 || undefined;
    const from = tile || part === picture.grip ? hand.lift(tile) : undefined;
    if (from === undefined) return undefined;
    const locate = locator(picture);
    let turn = 0;
    picture.element.classList.add('dragging');
    picture.element.classList.toggle('by-gap', !tile);
    return {
      move(event) {
        const { slot, radii } = locate(event);
        const rounds = radii < NEAREST ? 0 : turn;
        turn = rounds + shortWay(slot - from - rounds, size);
        const isAway = radii > FARTHEST || radii < NEAREST;
        hand.hover(isAway ? 0 : placesIn(tile, turn, size));
        if (tile) picture.place(part, slot, Math.min(radii, FARTHEST));
        else if (!isAway) picture.placeGap(slot + 0.5);
      },
      end(isDropped) {
        picture.element.classList.remove('dragging');
        hand.release(isDropped);
      },
    };
  });
}
