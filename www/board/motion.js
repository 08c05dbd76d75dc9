// Move animations. The faces already stand in their new places, and fly in from their old ones.

/** @import { MoveInfo } from '../engine/rules.js' */

export const MOTION_MILLISECONDS = 260;
/** The two halves of a sine wave, which is how a turning range looks from the front. */
const [SPEED_UP, SLOW_DOWN] = ['cubic-bezier(.12,0,.39,0)', 'cubic-bezier(.61,1,.88,1)'];
/** Across wrapped rows, only a range's ends fly. More would be a blur, and slow on a phone. */
const FLYING_FROM_EACH_END = 1;
/** Enough for the three reversals. */
const MOVES_KEPT = 3;

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
export const mayAnimate = () => !reducedMotion.matches;

/** @param {(move: MoveInfo) => Animation[]} animationsOf */
export function createMotion(animationsOf) {
  /** @type {Map<string, Animation[]>} by move, since replaying one costs less than making it */
  const kept = new Map();
  /** @type {Animation[]} */
  let running = [];

  return {
    /** Call when the tiles are resized. */
    forget: () => kept.clear(),

    /**
     * Call before the page changes, when measuring costs no extra layout. Input never waits for
     * an animation: the next change cuts it short.
     * @param {MoveInfo} [move]
     */
    play(move) {
      for (const animation of running) animation.cancel();
      running = [];
      if (!move || !mayAnimate()) return;
      const key = `${move.kind} ${move.from} ${move.to}`;
      running = kept.get(key) ?? animationsOf(move);
      kept.set(key, running);
      if (kept.size > MOVES_KEPT) kept.delete([...kept.keys()][0]);
      for (const animation of running) animation.play();
    },
  };
}

/**
 * @param {MoveInfo} move
 * @param {HTMLElement[]} faces
 * @param {DOMRect[]} boxes
 */
export function flights(move, faces, boxes) {
  const [low, high] = [Math.min(move.from, move.to), Math.max(move.from, move.to)];
  const isWrapped = boxes[high].y > boxes[low].y;

  const animations = [];
  for (let index = low; index <= high; index++) {
    const source = move.sources[index];
    if (source === index && move.kind !== 'reverse') continue;
    if (isWrapped && Math.min(index - low, high - index) >= FLYING_FROM_EACH_END) continue;
    const [x, y] = [boxes[source].x - boxes[index].x, boxes[source].y - boxes[index].y];
    const { lift, scale } = halfway(move, source, (index - source) / (high - low || 1));
    const rise = lift * boxes[index].width;
    const frames = [
      { transform: `translate(${x}px, ${y}px) scale(1)`, easing: SPEED_UP },
      { transform: `translate(${x / 2}px, ${y / 2 - rise}px) scale(${scale})`, easing: SLOW_DOWN },
      { transform: 'translate(0) scale(1)' },
    ];
    animations.push(new Animation(new KeyframeEffect(faces[index], frames, MOTION_MILLISECONDS)));
  }
  return animations;
}

/**
 * How a face looks halfway: its height above the row, in tile widths, and its scale.
 * @param {MoveInfo} move
 * @param {number} source the index that it comes from
 * @param {number} share of the range that it crosses, from -1 to 1
 */
function halfway({ kind, from }, source, share) {
  if (kind === 'swap') return { lift: 0.7 * share, scale: '1' };
  if (kind === 'insert') return { lift: source === from ? 1.1 : 0, scale: '1' };
  // A range that turns over is seen edge on, with its near end larger.
  return { lift: 0.2 * share, scale: `0.25, ${1 + 0.1 * share}` };
}
