// Move animations. The faces already stand in their new places, and fly in from their old ones.

/** @import { MoveInfo } from '../wasm/page.js' */

const MILLISECONDS = 260;
/** The two halves of a sine wave, which is how a turning range looks from the front. */
const [SPEED_UP, SLOW_DOWN] = ['cubic-bezier(.12,0,.39,0)', 'cubic-bezier(.61,1,.88,1)'];

/** Across wrapped rows, more flying tiles than this are a blur, and slow on a phone. */
const FLYING_FROM_EACH_END = 4;

/** @type {Animation[]} */
const running = [];

/** Input never waits for an animation: the next change cuts it short. */
export function stopMotion() {
  for (const animation of running.splice(0)) animation.cancel();
}

/**
 * @param {HTMLElement[]} faces
 * @param {DOMRect[]} boxes where each position is on screen
 * @param {MoveInfo} move
 */
export function animateMove(faces, boxes, move) {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const [low, high] = [Math.min(move.from, move.to), Math.max(move.from, move.to)];
  const isWrapped = boxes[high].y > boxes[low].y;

  for (let index = low; index <= high; index++) {
    const source = move.sources[index];
    if (source === index && move.kind !== 'reverse') continue;
    if (isWrapped && Math.min(index - low, high - index) >= FLYING_FROM_EACH_END) continue;
    const [x, y] = [boxes[source].x - boxes[index].x, boxes[source].y - boxes[index].y];
    const { lift, scale } = halfway(move, source, (index - source) / (high - low || 1));
    const rise = lift * boxes[index].height;
    const frames = [
      { transform: `translate(${x}px, ${y}px) scale(1)`, easing: SPEED_UP },
      { transform: `translate(${x / 2}px, ${y / 2 - rise}px) scale(${scale})`, easing: SLOW_DOWN },
      { transform: 'translate(0) scale(1)' },
    ];
    running.push(faces[index].animate(frames, MILLISECONDS));
  }
}

/**
 * How a face looks halfway: its height above the row, in tiles, and its scale.
 * @param {MoveInfo} move
 * @param {number} source the index that it comes from
 * @param {number} share of the range that it crosses, from -1 to 1
 */
function halfway({ kind, from }, source, share) {
  if (kind === 'swap') return { lift: 0.6 * share, scale: '1' };
  if (kind === 'insert') return { lift: source === from ? 0.9 : 0, scale: '1' };
  // A range that turns over is seen edge on, with its near end larger.
  return { lift: 0.22 * share, scale: `0.25, ${1 + 0.15 * share}` };
}
