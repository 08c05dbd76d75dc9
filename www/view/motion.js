// Move animations. The faces already stand in their new places, and fly in from their old ones.

import { tileButtons, tileFaces } from './board.js';

/** @import { MoveInfo } from '../wasm/page.js' */

const MILLISECONDS = 260;
/** The two halves of a sine wave, which is how a turning range looks from the front. */
const [SPEED_UP, SLOW_DOWN] = ['cubic-bezier(.12,0,.39,0)', 'cubic-bezier(.61,1,.88,1)'];

/** Across wrapped rows, more flying tiles than this are a blur, and slow on a phone. */
const FLYING_FROM_EACH_END = 3;

/** Enough for the three reversals. */
const MOVES_KEPT = 3;

/** @type {Map<string, Animation[]>} by move, since replaying one costs less than making it */
const kept = new Map();
/** @type {Animation[]} */
let running = [];

/** Call when the tiles are replaced, resized or mirrored. */
export const forgetMotions = () => kept.clear();

/**
 * The animations of a move. Call before the page changes, when measuring costs no extra layout.
 * @param {MoveInfo} move
 */
export function motionOf(move) {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return [];
  const motion = kept.get(move.text) ?? flights(move);
  kept.set(move.text, motion);
  if (kept.size > MOVES_KEPT) kept.delete([...kept.keys()][0]);
  return motion;
}

/**
 * Input never waits for an animation: the next change cuts it short.
 * @param {Animation[]} motion
 */
export function playMotion(motion) {
  for (const animation of running) animation.cancel();
  for (const animation of motion) animation.play();
  running = motion;
}

/** @param {MoveInfo} move */
function flights(move) {
  const faces = tileFaces();
  const boxes = tileButtons().map((button) => button.getBoundingClientRect());
  const [low, high] = [Math.min(move.from, move.to), Math.max(move.from, move.to)];
  const isWrapped = boxes[high].y > boxes[low].y;

  const animations = [];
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
    animations.push(new Animation(new KeyframeEffect(faces[index], frames, MILLISECONDS)));
  }
  return animations;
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
